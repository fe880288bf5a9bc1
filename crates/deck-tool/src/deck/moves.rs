//! The commands `move` and `delete`.

use cards::{CardCount, Place, Player, Seed, Source};
use clap::{ArgGroup, Args};
use plumbing::{Error, help, number};

use super::{
    action::{Action, MoveRequest, Which},
    flags::{DeckCommand, Request},
    turns::piles,
    usage::UsageError,
};
use crate::values::{player, random_seed_help};

#[derive(Args, Debug)]
#[command(group(ArgGroup::new("which")), group(ArgGroup::new("facing")))]
#[command(group(ArgGroup::new("any").required(true).multiple(true)))]
#[command(override_usage = help(
    "deck-tool move [OPTIONS] --to <PLACE> [CARD]...",
    "deck-tool move [OPTIONS] --to <PLACE> [牌名]...",
))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
#[command(about = help(
    "Move cards between hands, piles and the stock",
    "在手牌、牌堆和余牌之间移动牌",
))]
#[command(before_help = move_examples())]
#[command(aliases = ["移牌", "移动"])]
pub struct MoveFlags {
    #[arg(value_name = help("CARD", "牌名"), groups = ["which", "any"])]
    #[arg(help = help("Cards by name, or by position in --from", "牌名，或 --from 里的位置"))]
    cards: Vec<String>,
    #[arg(long, value_name = "FACES", groups = ["which", "any"])]
    #[arg(help = faces_help())]
    #[arg(help_heading = which_heading())]
    faces: Vec<String>,
    #[arg(long, value_name = "N", groups = ["which", "any"])]
    #[arg(help = help("The top N cards", "最上面的 N 张"))]
    #[arg(help_heading = which_heading())]
    top: Option<CardCount>,
    #[arg(long, value_name = "N", groups = ["which", "any"])]
    #[arg(help = help("The bottom N cards", "最下面的 N 张"))]
    #[arg(help_heading = which_heading())]
    bottom: Option<CardCount>,
    #[arg(long, value_name = "N", groups = ["which", "any"])]
    #[arg(help = help("N cards at random", "随机抽 N 张"))]
    #[arg(help_heading = which_heading())]
    random: Option<CardCount>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = random_seed_help())]
    #[arg(requires = "random", conflicts_with_all = ["cards", "faces", "top", "bottom", "all"])]
    #[arg(help_heading = which_heading())]
    seed: Option<Seed>,
    #[arg(long, groups = ["which", "any"], help = help("All the cards", "所有的牌"))]
    #[arg(help_heading = which_heading())]
    all: bool,
    #[arg(long, value_name = "N", value_parser = number(0..=usize::MAX))]
    #[arg(help = help("Leave the top N", "留下最上面的 N 张"))]
    #[arg(requires = "all", conflicts_with_all = ["cards", "faces", "top", "bottom", "random"])]
    #[arg(help_heading = which_heading())]
    keep: Option<usize>,
    #[arg(long, value_name = "PLACE", requires = "which")]
    #[arg(help = help(
        "A place, or hands for every hand (default: the stock; for a name, \
         anywhere)",
        "从哪里拿；hands 是所有手牌（默认余牌；写牌名时不限）",
    ))]
    #[arg(help_heading = places_heading())]
    from: Option<String>,
    #[arg(long, value_name = "PLACE")]
    #[arg(help = help(
        "Where the cards go, one at a time, each on top",
        "放到哪里，一张一张放在最上面",
    ))]
    #[arg(help_heading = places_heading())]
    to: String,
    #[arg(long, help = help("Put each card beneath instead", "改为放在最下面"))]
    #[arg(help_heading = places_heading())]
    under: bool,
    #[arg(long, groups = ["facing", "any"])]
    #[arg(help = help(
        "Keep this pile face down, also after it empties",
        "这个牌堆背面朝上，清空之后也是",
    ))]
    #[arg(help_heading = places_heading())]
    face_down: bool,
    #[arg(long, groups = ["facing", "any"])]
    #[arg(help = help("Turn this pile face up", "把这个牌堆翻开"))]
    #[arg(help_heading = places_heading())]
    face_up: bool,
}

impl DeckCommand for MoveFlags {
    fn request(self) -> Result<Request, Error> {
        let to = place(&self.to)?;
        let face_down = (self.face_down || self.face_up).then_some(self.face_down);
        if face_down.is_some() && !matches!(to, Place::Pile(_)) {
            return Err(UsageError::NotAPile.into());
        }
        let cards = named(&self.cards, &self.faces)?
            .or(self.top.map(Which::Top))
            .or(self.bottom.map(Which::Bottom))
            .or(self.random.map(|count| Which::Random(count, self.seed)))
            .or(self.all.then(|| Which::AllBut(self.keep.unwrap_or(0))));
        let from = self.from.as_deref().map_or(Ok(Source::Anywhere), source)?;
        Ok(Request::Do(Action::Move(MoveRequest { cards, from, to, under: self.under, face_down })))
    }
}

fn which_heading() -> &'static str {
    help("Which cards", "拿哪几张")
}

fn places_heading() -> &'static str {
    help("From where, and to where", "从哪里到哪里")
}

#[derive(Args, Debug)]
#[command(about = help("Delete cards by position or by name", "按位置或牌名删牌"))]
#[command(before_help = delete_examples())]
#[command(aliases = ["删牌", "删除"])]
pub struct DeleteFlags {
    #[arg(value_name = help("CARD", "牌名"))]
    #[arg(help = help(
        "Positions such as 5 or 13-17, or names such as S-Q; with none, you are \
         asked",
        "位置（如 5 或 13-17）或牌名（如 黑桃Q）；不写则会询问",
    ))]
    cards: Vec<String>,
    #[arg(long, group = "scope", help = help("Delete from the stock", "从余牌里删"))]
    stock: bool,
    #[arg(long, group = "scope", value_name = "P", value_parser = player)]
    #[arg(help = help("Delete from this player's hand", "从这位玩家的手牌里删"))]
    player: Option<Player>,
    #[arg(long, group = "scope")]
    #[arg(help = help("Delete one card from each player who holds any", "还有牌的玩家每人删一张"))]
    round: bool,
    #[arg(long, value_name = "FACES", conflicts_with_all = ["cards", "round"])]
    #[arg(help = faces_help())]
    faces: Vec<String>,
}

impl DeckCommand for DeleteFlags {
    fn request(self) -> Result<Request, Error> {
        let from = match self.player {
            Some(player) => Some(Source::Place(Place::Hand(player))),
            None if self.stock => Some(Source::Place(Place::Stock)),
            None => self.round.then_some(Source::Round),
        };
        Ok(match named(&self.cards, &self.faces)? {
            Some(cards) => {
                Request::Do(Action::Delete { from: from.unwrap_or(Source::Anywhere), cards })
            }
            None => Request::AskWhichToDelete(from),
        })
    }
}

/// A place, or `hands`.
pub fn source(name: &str) -> Result<Source, UsageError> {
    let is_hands = matches!(cards::fold(name).trim(), "hands" | "所有手牌");
    Ok(if is_hands { Source::Hands } else { Source::Place(place(name)?) })
}

/// A place, by any name that the tables give it.
pub fn place(name: &str) -> Result<Place, UsageError> {
    Ok(piles::from_chinese(name.trim()).parse()?)
}

fn named(cards: &[String], faces: &[String]) -> Result<Option<Which>, UsageError> {
    Ok(if !faces.is_empty() {
        Some(Which::Ranks(cards::parse_ranks(&faces.join(" ")).map_err(UsageError::BadFaces)?))
    } else if !cards.is_empty() {
        Some(Which::Picks(cards::parse_picks(cards)?))
    } else {
        None
    })
}

fn move_examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool move Qs 2h --to discard             These cards, wherever they are
  deck-tool move 1 4 7 --from 1 --to 2          Pass three cards
  deck-tool move --top 3 --to flop              From the stock to a new pile
  deck-tool move --top 1 --to burn --face-down
  deck-tool move --all --from hands --to discard

A place is stock, drawn, deleted, a player's number, or any name for a pile.",
        "\
示例:
  deck-tool move 黑桃Q 红桃2 --to 弃牌          这两张牌，不论在哪里
  deck-tool move 1 4 7 --from 1 --to 2          传三张牌
  deck-tool move --top 3 --to 底牌 --face-down   从余牌扣下三张
  deck-tool move --all --from hands --to 弃牌   收走所有手牌

位置可以是 stock、drawn、deleted、玩家编号，或任意起名的牌堆。",
    )
}

fn delete_examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool delete 5 7               The 5th and 7th cards of the stock
  deck-tool delete Qs \"big joker\"    These cards, wherever they are
  deck-tool delete --player 2 1      Player 2's first card
  deck-tool delete --round 1 1 1 1   Every player's first card",
        "\
示例:
  deck-tool delete 5 7               余牌的第 5 张和第 7 张
  deck-tool delete 黑桃Q 大王        这两张牌，不论在哪里
  deck-tool delete --player 2 1      玩家 2 的第 1 张
  deck-tool delete --round 1 1 1 1   每位玩家的第 1 张",
    )
}

fn faces_help() -> &'static str {
    help(
        "Cards by face, the lowest suit first, such as 33344",
        "按点数拿牌，先拿最小的花色，如 33344 或王炸",
    )
}
