//! The words of `convert`.

use std::path::PathBuf;

use indicatif::HumanCount;
use plumbing::{Exit, Failure, Message, OutputStyle, plural};

use crate::{boards::losses::Losses, formats::words::place};

#[derive(Clone, Copy)]
pub enum ConvertMessage<'a> {
    Fitted { found: u64, read: u64 },
    RepeatedBoard(u64),
    MadeFalse(&'a Losses),
}

impl Message for ConvertMessage<'_> {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::Fitted { found, read } => style.say(
                format!("{} of {} fitted.", HumanCount(found), plural(HumanCount(read), "deal")),
                format!("读了 {} 副，{} 副符合条件。", HumanCount(read), HumanCount(found)),
            ),
            Self::RepeatedBoard(number) => style.say(
                format!(
                    "There is more than one board {number}. --first-board 1 numbers them \
                     afresh."
                ),
                format!("第 {number} 副不止一个，可以用 --first-board 1 重新编号。"),
            ),
            Self::MadeFalse(losses) => style.say(
                format!(
                    "Left out of the boards whose seats, dealer or vulnerability changed, where \
                     they could be false: {}.",
                    losses.words(style)
                ),
                format!(
                    "方位、发牌人或局况改变了的牌局里，以下内容可能不再正确，已略去：{}。",
                    losses.words(style)
                ),
            ),
        }
    }
}

#[derive(Debug)]
pub enum ConvertError {
    /// None of so many deals met the condition.
    NoneFit(u64),
    /// This input would be replaced by a file that lacks these details, or that is not read back.
    WouldLose(PathBuf, Option<Losses>),
}

impl Failure for ConvertError {
    fn exit(&self) -> Exit {
        Exit::Refused
    }
}

impl Message for ConvertError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::NoneFit(read) => style.say(
                format!(
                    "no deal meets the condition, so nothing was written ({} read)",
                    HumanCount(*read)
                ),
                format!("读了 {} 副，没有一副符合条件，所以什么也没有写", HumanCount(*read)),
            ),
            Self::WouldLose(path, Some(losses)) => style.say(
                format!(
                    "{} is the output too, and would lose {}. Write to another file.",
                    place(style, path, None),
                    losses.words(style)
                ),
                format!(
                    "{} 同时也是输出文件，覆盖它会丢失：{}。请写到另一个文件。",
                    place(style, path, None),
                    losses.words(style)
                ),
            ),
            Self::WouldLose(path, None) => style.say(
                format!(
                    "{} is the output too, and this format cannot be read back. Write to \
                     another file.",
                    place(style, path, None)
                ),
                format!(
                    "{} 同时也是输出文件，而这种格式不能再读回。请写到另一个文件。",
                    place(style, path, None)
                ),
            ),
        }
    }
}
