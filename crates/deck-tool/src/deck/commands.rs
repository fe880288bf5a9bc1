//! The commands on the saved deck, and from their flags to their actions.

use cards::{CardCount, Player, PlayerCount, Seed, SortBy};
use clap::{Args, Subcommand};
use plumbing::{Console, Error, help, one_of};

use super::{
    action::{Action, DealRequest},
    flags::{DeckCommand, ForceFlag, OnDeck, Request},
    moves::{DeleteFlags, MoveFlags},
};
use crate::{
    formats::Format,
    terms::{order::OrderFlags, pack::PackFlags, setup::Purpose},
    values::{order_heading, player, random_seed_help, seed_help, sort_help},
};

#[derive(Subcommand, Debug)]
pub enum DeckCommands {
    New(OnDeck<NewFlags>),
    Show(OnDeck<ShowFlags>),
    Shuffle(OnDeck<ShuffleFlags>),
    Delete(OnDeck<DeleteFlags>),
    Deal(OnDeck<DealFlags>),
    Draw(OnDeck<DrawFlags>),
    Move(OnDeck<MoveFlags>),
    Cut(OnDeck<CutFlags>),
    Undo(OnDeck<UndoFlags>),
}

impl DeckCommands {
    pub fn run(self, console: &Console) -> Result<(), Error> {
        match self {
            Self::New(command) => command.run(console),
            Self::Show(command) => command.run(console),
            Self::Shuffle(command) => command.run(console),
            Self::Delete(command) => command.run(console),
            Self::Deal(command) => command.run(console),
            Self::Draw(command) => command.run(console),
            Self::Move(command) => command.run(console),
            Self::Cut(command) => command.run(console),
            Self::Undo(command) => command.run(console),
        }
    }
}

#[derive(Args, Debug)]
#[command(about = help("Start over with a new deck", "换一副新牌，重新开始"))]
#[command(aliases = ["新牌", "新建", "创建"])]
pub struct NewFlags {
    #[command(flatten)]
    pack: PackFlags,
    #[command(flatten)]
    order: OrderFlags,
    #[command(flatten)]
    force: ForceFlag,
}

impl DeckCommand for NewFlags {
    /// The other formats need hands.
    const FORMATS: &[Format] = &[Format::Table, Format::Text, Format::Json, Format::Csv];

    fn request(self) -> Result<Request, Error> {
        let setup = self.pack.setup()?;
        let ranking = self.order.request().applied_to(setup.order());
        Ok(self.force.request(Action::New {
            game: setup.game,
            pack: setup.pack(Purpose::Dealing),
            ranking,
        }))
    }
}

#[derive(Args, Debug)]
#[command(about = help("Show the deck as it lies", "查看现在的牌"))]
#[command(aliases = ["看牌", "显示", "查看"])]
pub struct ShowFlags {
    #[arg(long, value_name = "P", value_parser = player)]
    #[arg(help = help("Show only this player's hand", "只看这位玩家的手牌"))]
    player: Option<Player>,
}

impl DeckCommand for ShowFlags {
    fn request(self) -> Result<Request, Error> {
        Ok(Request::Do(Action::Show { player: self.player }))
    }
}

#[derive(Args, Debug)]
#[command(about = help("Gather the cards and shuffle them", "收回手牌并洗牌"))]
#[command(aliases = ["洗牌"])]
pub struct ShuffleFlags {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = seed_help())]
    seed: Option<Seed>,
    #[arg(long, help = help("Shuffle only the stock, and leave the hands", "只洗余牌，不动手牌"))]
    remaining: bool,
    #[command(flatten)]
    force: ForceFlag,
}

impl DeckCommand for ShuffleFlags {
    fn request(self) -> Result<Request, Error> {
        Ok(self.force.request(Action::Shuffle { seed: self.seed, remaining: self.remaining }))
    }
}

#[derive(Args, Debug)]
#[command(about = help("Deal from the top of the stock", "从余牌顶上发牌"))]
#[command(before_help = deal_examples())]
#[command(aliases = ["发牌"])]
pub struct DealFlags {
    #[arg(long, value_name = "N")]
    #[arg(help = help(
        "How many players, up to 64 (default: as before, as in the game, or 4)",
        "玩家人数，最多 64（默认沿用现有人数，或按玩法，否则为 4）",
    ))]
    players: Option<PlayerCount>,
    #[arg(long, value_name = "N")]
    #[arg(help = help(
        "How many cards each (default: as in the game, or all there are)",
        "每人几张（默认按玩法，否则全部发完）",
    ))]
    cards: Option<CardCount>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = seed_help())]
    seed: Option<Seed>,
    #[arg(long, value_name = "BY", value_parser = one_of(&SortBy::ALL, SortBy::name))]
    #[arg(help = sort_help())]
    #[arg(help_heading = order_heading())]
    sort: Option<SortBy>,
    #[command(flatten)]
    order: OrderFlags,
    #[arg(long, help = help("Gather and shuffle first", "先收牌、洗牌"))]
    shuffle: bool,
    #[command(flatten)]
    force: ForceFlag,
}

impl DeckCommand for DealFlags {
    fn request(self) -> Result<Request, Error> {
        let Self { players, cards, seed, sort, order, shuffle, force } = self;
        Ok(force.request(Action::Deal(DealRequest {
            players,
            cards,
            shuffle,
            seed,
            sort,
            order: order.request(),
        })))
    }
}

#[derive(Args, Debug)]
#[command(about = help("Turn up cards from the top of the stock", "从余牌顶上摸牌"))]
#[command(aliases = ["摸牌", "抽牌"])]
pub struct DrawFlags {
    #[arg(value_name = help("N", "张数"), default_value = "1")]
    #[arg(help = help("How many cards (default: 1)", "摸几张（默认 1）"))]
    count: CardCount,
    #[arg(long, value_name = "P", value_parser = player)]
    #[arg(help = help("Give them to this player", "摸给这位玩家"))]
    player: Option<Player>,
}

impl DeckCommand for DrawFlags {
    fn request(self) -> Result<Request, Error> {
        Ok(Request::Do(Action::Draw { count: self.count, player: self.player }))
    }
}

#[derive(Args, Debug)]
#[command(about = help(
    "Put the top cards of the stock beneath the rest",
    "切牌：把余牌最上面的几张放到底下",
))]
#[command(aliases = ["切牌"])]
pub struct CutFlags {
    #[arg(value_name = help("N", "张数"))]
    #[arg(help = help("How many cards (default: at random)", "切几张（默认随机）"))]
    cards: Option<CardCount>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "cards")]
    #[arg(help = random_seed_help())]
    seed: Option<Seed>,
}

impl DeckCommand for CutFlags {
    fn request(self) -> Result<Request, Error> {
        Ok(Request::Do(Action::Cut { cards: self.cards, seed: self.seed }))
    }
}

#[derive(Args, Debug)]
#[command(about = help("Take back the last change, up to 100 times", "撤销上一步，最多 100 步"))]
#[command(aliases = ["撤销"])]
pub struct UndoFlags;

impl DeckCommand for UndoFlags {
    fn request(self) -> Result<Request, Error> {
        Ok(Request::Do(Action::Undo))
    }
}

fn deal_examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool deal --shuffle --sort suit   All the cards, to four players
  deck-tool deal --players 6 --cards 2   Two cards each, to six players",
        "\
示例:
  deck-tool deal --shuffle --sort suit   全部发给四家
  deck-tool deal --players 6 --cards 2   六位玩家，每人两张",
    )
}
