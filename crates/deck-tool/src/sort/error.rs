//! What can be wrong with the arguments of `sort`.

use plumbing::{Exit, Failure, Message, OutputStyle, truncate_escaped};

use crate::formats::InputFault;

#[derive(Debug)]
pub enum SortError {
    TypedCards(InputFault),
    /// This stands among the cards, as in `sort suit`.
    NeedsBy(String),
    EncodingWithoutFile,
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
            Self::EncodingWithoutFile => style.say(
                "--encoding is for a file: add --input",
                "--encoding 只用于文件：请加上 --input",
            ),
            Self::NeedsBy(by) => {
                let by = truncate_escaped(by);
                style.say(
                    format!("'{by}' is no card.\nDid you mean `--by {by}`?"),
                    format!("「{by}」不是牌。\n是不是想用 --by {by}？"),
                )
            }
        }
    }
}
