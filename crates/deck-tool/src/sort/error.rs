//! What can be wrong with the arguments of `sort`.

use cards::SortBy;
use plumbing::{Exit, Failure, Message, OutputStyle};

use crate::formats::InputFault;

#[derive(Debug)]
pub enum SortError {
    TypedCards(InputFault),
    /// This stands among the cards, as in `sort suit`.
    NeedsBy(SortBy),
}

impl Failure for SortError {
    fn exit(&self) -> Exit {
        Exit::Usage
    }
}

impl Message for SortError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::TypedCards(fault) => fault.words(style),
            Self::NeedsBy(by) => {
                let by = by.name();
                style.say(
                    format!("'{by}' is no card.\nDid you mean `--by {by}`?"),
                    format!("「{by}」不是牌。\n是不是想用 --by {by}？"),
                )
            }
        }
    }
}
