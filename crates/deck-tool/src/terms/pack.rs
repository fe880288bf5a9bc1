//! The flags that choose a pack.

// The library's enums need a wildcard. This fails the checks as soon as that hides a variant.
#![deny(clippy::wildcard_enum_match_arm)]

use cards::{Game, Pack, PackCount, PackError};
use clap::Args;
use plumbing::{Exit, Failure, Message, OutputStyle, help, truncate_escaped};

use super::setup::Setup;
use crate::{text::rank_name, values::games};

#[derive(Args, Debug)]
pub struct PackFlags {
    #[arg(long, value_name = "NAME", value_parser = games())]
    #[arg(help = help(
        "The pack, hands and order of bridge, hearts, poker, crazy-eights, holdem, omaha, \
         blackjack, euchre, doudizhu or guandan",
        "按这种玩法选牌、发牌和排序：斗地主、掼蛋、桥牌、红心大战、扑克、德州扑克、奥马哈、\
         21点、疯狂八点或尤克",
    ))]
    #[arg(help_heading = pack_heading())]
    game: Option<Game>,
    #[arg(long, help = help("Leave the jokers out: 52 cards to a pack", "不要大小王，每副 52 张"))]
    #[arg(help_heading = pack_heading())]
    no_jokers: bool,
    #[arg(long, conflicts_with = "no_jokers")]
    #[arg(help = help("Put the jokers in: 54 cards to a pack", "带大小王，每副 54 张"))]
    #[arg(help_heading = pack_heading())]
    jokers: bool,
    #[arg(long, value_name = "LIST")]
    #[arg(help = help(
        "What a pack holds, such as 9-A or 4-A,jokers",
        "一副牌有哪些点数，如 9-A 或 4-A,jokers",
    ))]
    #[arg(help_heading = pack_heading())]
    faces: Vec<String>,
    #[arg(long, value_name = "N")]
    #[arg(help = help("Use N packs together, up to 16", "用 N 副牌，最多 16 副"))]
    #[arg(help_heading = pack_heading())]
    packs: Option<PackCount>,
}

impl PackFlags {
    pub fn setup(&self) -> Result<Setup, PackFault> {
        let faces = (!self.faces.is_empty()).then(|| self.faces.join(",").parse()).transpose()?;
        if self.no_jokers && faces.is_some_and(Pack::has_jokers) {
            return Err(PackFault::JokersBothWays);
        }
        let jokers = (self.jokers || self.no_jokers).then_some(self.jokers);
        Ok(Setup { game: self.game, faces, jokers, packs: self.packs, ..Setup::default() })
    }
}

fn pack_heading() -> &'static str {
    help("The pack", "用哪些牌")
}

#[derive(Debug, derive_more::From)]
pub enum PackFault {
    #[from]
    BadPack(PackError),
    JokersBothWays,
}

impl Failure for PackFault {
    fn exit(&self) -> Exit {
        Exit::Usage
    }
}

impl Message for PackFault {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::BadPack(PackError::Empty) => style.say(
                "the pack would be empty: list its faces, as in 9-A",
                "这样一张牌也没有，请列出点数，如 9-A",
            ),
            Self::BadPack(PackError::BadItem(item)) => style.say(
                format!(
                    "'{}' is no face, range or 'jokers': write a list like A,2-7,J-K",
                    truncate_escaped(item)
                ),
                format!(
                    "「{}」不是点数、范围或 jokers，请写成 A,2-7,J-K 这样",
                    truncate_escaped(item)
                ),
            ),
            Self::BadPack(PackError::Backwards(item)) => style.say(
                format!(
                    "'{}' runs backwards: a range goes from 2 up to A, so write A,2-5 for the \
                     ace to the five",
                    truncate_escaped(item)
                ),
                format!(
                    "「{}」写反了。范围按 2 到 A 的顺序，A 到 5 请写成 A,2-5",
                    truncate_escaped(item)
                ),
            ),
            Self::BadPack(PackError::Twice(rank)) => style.say(
                format!(
                    "{} is listed twice: for several of each card, use --packs",
                    rank_name(style, *rank)
                ),
                format!("{} 写了两次。每种牌要多张，请用 --packs", rank_name(style, *rank)),
            ),
            Self::BadPack(error) => truncate_escaped(&error.to_string()),
            Self::JokersBothWays => style.say(
                "--faces lists the jokers, and --no-jokers leaves them out: drop one of \
                 the two",
                "--faces 里有大小王，--no-jokers 又不要大小王，请去掉其中一个",
            ),
        }
    }
}
