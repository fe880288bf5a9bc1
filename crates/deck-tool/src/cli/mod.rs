//! The command line. Its help texts are in `messages`.

mod arrange;
mod pages;
mod unused;
pub mod values;

use std::path::PathBuf;

use cards::{
    CardCount, Game, Pack, PackCount, Player, PlayerCount, Ranking, Seat, Seed, SortBy, Viewer,
};
use clap::{ArgGroup, Args, Parser, Subcommand};
use encoding_rs::Encoding;
use plumbing::{CommonFlags, ManualCommand, number, one_of};
use values::{encoding, games, orders, player, seat, trump};

use crate::{
    boards::heading::HeadingFlags,
    convert::flags::ConvertFlags,
    deck::{
        action::{OrderRequest, Start, Trump},
        usage::UsageError,
    },
    formats::Format,
    generate::flags::GenerateFlags,
    messages::{self, help, pages::formats_help},
    odds::flags::OddsFlags,
    seal::flags::{SealFlags, VerifyFlags},
    terms::setup::Setup,
};

pub use values::viewer;

#[derive(Parser, Debug)]
#[command(name = "deck-tool", version, about = help().about, before_help = help().examples)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[arg(long, global = true, value_name = "FILE", help = help().deck, display_order = 90)]
    pub deck: Option<PathBuf>,

    #[arg(long, global = true, value_parser = one_of(&Format::ALL, Format::name))]
    #[arg(help = formats_help(&Format::ALL), display_order = 89)]
    pub format: Option<Format>,

    #[arg(long = "as", global = true, value_name = "P", value_parser = viewer)]
    #[arg(help = help().viewer, display_order = 92)]
    pub viewer: Option<Viewer>,

    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(Subcommand, Debug)]
pub enum Command {
    #[command(about = help().shuffle)]
    Shuffle {
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().seed)]
        seed: Option<Seed>,
        #[arg(long, help = help().remaining)]
        remaining: bool,
        #[command(flatten)]
        force: ForceFlag,
    },
    #[command(about = help().deal, before_help = help().deal_examples)]
    Deal {
        #[command(flatten)]
        deal: DealFlags,
        #[arg(long, help = help().deal_shuffle)]
        shuffle: bool,
        #[command(flatten)]
        force: ForceFlag,
    },
    #[command(about = help().delete, before_help = help().delete_examples)]
    Delete(DeleteFlags),
    #[command(about = help().sort, before_help = help().sort_examples)]
    Sort(SortFlags),
    #[command(about = help().new)]
    New {
        #[command(flatten)]
        pack: PackFlags,
        #[command(flatten)]
        order: OrderFlags,
        #[command(flatten)]
        force: ForceFlag,
    },
    #[command(about = help().show)]
    Show {
        #[arg(long, value_name = "P", value_parser = player, help = help().show_player)]
        player: Option<Player>,
    },
    #[command(about = help().move_cards, before_help = help().move_examples)]
    #[command(override_usage = "deck-tool move [OPTIONS] --to <PLACE> [CARD]...")]
    Move(MoveFlags),
    #[command(about = help().cut)]
    Cut {
        #[arg(value_name = "N", help = help().cut_count)]
        cards: Option<CardCount>,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "cards", help = help().random_seed)]
        seed: Option<Seed>,
    },
    #[command(about = help().draw)]
    Draw {
        #[arg(value_name = "N", default_value = "1", help = help().draw_count)]
        count: CardCount,
        #[arg(long, value_name = "P", value_parser = player, help = help().draw_player)]
        player: Option<Player>,
    },
    #[command(about = help().undo)]
    Undo,
    #[command(about = help().play, before_help = help().play_examples)]
    Play(PlayFlags),
    #[command(about = help().interactive)]
    Interactive,
    #[command(about = messages::generate::help().generate, before_help = messages::generate::help().generate_examples)]
    Generate(GenerateFlags),
    #[command(about = messages::convert::help().convert, before_help = messages::convert::help().convert_examples)]
    Convert(ConvertFlags),
    #[command(about = messages::odds::help().odds, before_help = messages::odds::help().odds_examples)]
    Odds(OddsFlags),
    #[command(about = messages::seal::help().seal, before_help = messages::seal::help().seal_examples)]
    Seal(SealFlags),
    #[command(about = messages::seal::help().verify, before_help = messages::seal::help().seal_examples)]
    Verify(VerifyFlags),
    #[command(flatten)]
    Manual(ManualCommand),
}

impl Command {
    /// Whether it may spoil a hand that is under way.
    pub const fn is_forced(&self) -> bool {
        match self {
            Self::New { force, .. }
            | Self::Shuffle { force, .. }
            | Self::Deal { force, .. }
            | Self::Play(PlayFlags { force, .. }) => force.force,
            _ => false,
        }
    }
}

#[derive(Args, Debug)]
pub struct ForceFlag {
    #[arg(long, help = help().force_hand)]
    force: bool,
}

#[derive(Args, Debug)]
pub struct PlayFlags {
    #[arg(value_name = "GAME", value_parser = games(), help = help().play_game)]
    game: Option<Game>,
    #[arg(long, value_name = "N", requires = "game", help = help().play_players)]
    players: Option<PlayerCount>,
    #[arg(long, value_name = "N", requires = "game", help = help().play_cards)]
    cards: Option<CardCount>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "game", help = help().seed)]
    seed: Option<Seed>,
    #[command(flatten)]
    force: ForceFlag,
}

impl PlayFlags {
    pub fn start(self) -> Option<Start> {
        let Self { game, players, cards, seed, .. } = self;
        Some(Start::Game { game: game?, players, cards, seed })
    }
}

#[derive(Args, Debug)]
pub struct PackFlags {
    #[arg(long, value_name = "NAME", value_parser = games(), help = help().game)]
    game: Option<Game>,
    #[arg(long, help = help().no_jokers)]
    no_jokers: bool,
    #[arg(long, conflicts_with = "no_jokers", help = help().jokers)]
    jokers: bool,
    #[arg(long, value_name = "LIST", help = help().pack_faces)]
    faces: Option<String>,
    #[arg(long, value_name = "N", help = help().packs)]
    packs: Option<PackCount>,
}

impl PackFlags {
    pub fn setup(&self) -> Result<Setup, UsageError> {
        let faces = self.faces.as_deref().map(str::parse::<Pack>).transpose()?;
        if self.no_jokers && faces.is_some_and(Pack::has_jokers) {
            return Err(UsageError::JokersBothWays);
        }
        let jokers = (self.jokers || self.no_jokers).then_some(self.jokers);
        Ok(Setup { game: self.game, faces, jokers, packs: self.packs, ..Setup::default() })
    }
}

#[derive(Args, Debug)]
pub struct OrderFlags {
    #[arg(long, value_name = "ORDER", value_parser = orders(), help = help().order)]
    order: Option<Ranking>,
    #[arg(long, value_name = "SUIT", value_parser = trump, help = help().trump)]
    trump: Option<Trump>,
}

impl OrderFlags {
    pub const fn request(&self) -> OrderRequest {
        OrderRequest { order: self.order, trump: self.trump }
    }
}

#[derive(Args, Debug)]
pub struct DealFlags {
    #[arg(long, value_name = "N", help = help().players_in_deal)]
    pub players: Option<PlayerCount>,
    #[arg(long, value_name = "N", help = help().cards_each)]
    pub cards: Option<CardCount>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().seed)]
    pub seed: Option<Seed>,
    #[arg(long, value_name = "BY", value_parser = one_of(&SortBy::ALL, SortBy::name))]
    #[arg(help = help().deal_sort)]
    pub sort: Option<SortBy>,
    #[command(flatten)]
    pub order: OrderFlags,
}

#[derive(Args, Debug)]
pub struct DeleteFlags {
    #[arg(value_name = "CARD", help = help().delete_cards)]
    pub cards: Vec<String>,
    #[arg(long, group = "scope", help = help().delete_stock)]
    pub stock: bool,
    #[arg(long, group = "scope", value_name = "P", value_parser = player, help = help().delete_player)]
    pub player: Option<Player>,
    #[arg(long, group = "scope", help = help().delete_round)]
    pub round: bool,
    #[arg(long, value_name = "FACES", conflicts_with_all = ["cards", "round"], help = help().move_faces)]
    pub faces: Option<String>,
}

#[derive(Args, Debug)]
#[command(group(ArgGroup::new("which")), group(ArgGroup::new("facing")))]
#[command(group(ArgGroup::new("any").required(true).multiple(true)))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct MoveFlags {
    #[arg(value_name = "CARD", groups = ["which", "any"], help = help().move_named)]
    pub cards: Vec<String>,
    #[arg(long, value_name = "FACES", groups = ["which", "any"], help = help().move_faces)]
    pub faces: Option<String>,
    #[arg(long, value_name = "N", groups = ["which", "any"], help = help().top)]
    pub top: Option<CardCount>,
    #[arg(long, value_name = "N", groups = ["which", "any"], help = help().bottom)]
    pub bottom: Option<CardCount>,
    #[arg(long, value_name = "N", groups = ["which", "any"], help = help().random)]
    pub random: Option<CardCount>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().random_seed)]
    #[arg(requires = "random", conflicts_with_all = ["cards", "faces", "top", "bottom", "all"])]
    pub seed: Option<Seed>,
    #[arg(long, groups = ["which", "any"], help = help().all)]
    pub all: bool,
    #[arg(long, value_name = "N", value_parser = number(0..=usize::MAX), help = help().keep)]
    #[arg(requires = "all", conflicts_with_all = ["cards", "faces", "top", "bottom", "random"])]
    pub keep: Option<usize>,
    #[arg(long, value_name = "PLACE", requires = "which", help = help().from)]
    pub from: Option<String>,
    #[arg(long, value_name = "PLACE", help = help().to)]
    pub to: String,
    #[arg(long, help = help().under)]
    pub under: bool,
    #[arg(long, groups = ["facing", "any"], help = help().face_down)]
    pub face_down: bool,
    #[arg(long, groups = ["facing", "any"], help = help().face_up)]
    pub face_up: bool,
}

#[derive(Args, Debug)]
pub struct SortFlags {
    #[arg(value_name = "CARD", group = "given_cards", help = help().sort_cards)]
    pub cards: Vec<String>,
    #[arg(long, value_name = "FILE", group = "given_cards", help = help().input)]
    pub input: Option<PathBuf>,
    #[arg(long, value_parser = one_of(&SortBy::ALL, SortBy::name), default_value = "face")]
    #[arg(help = help().by)]
    pub by: SortBy,
    #[command(flatten)]
    pub order: OrderFlags,
    #[arg(long, help = help().reverse)]
    pub reverse: bool,
    #[arg(long, value_name = "P", value_parser = player, conflicts_with = "given_cards")]
    #[arg(help = help().sort_player)]
    pub player: Option<Player>,
    #[arg(long, value_name = "N", requires = "given_cards", help = help().sort_packs)]
    pub packs: Option<PackCount>,
    #[arg(long, value_name = "SEAT", value_parser = seat, requires = "given_cards")]
    #[arg(help = messages::generate::help().seat)]
    pub seat: Option<Seat>,
    #[command(flatten)]
    pub encoding: EncodingFlag,
    #[command(flatten)]
    pub heading: HeadingFlags,
}

#[derive(Args, Debug)]
pub struct EncodingFlag {
    #[arg(id = "encoding", long, value_name = "NAME", value_parser = encoding, help = help().encoding)]
    pub given: Option<&'static Encoding>,
}
