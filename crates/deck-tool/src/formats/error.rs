//! What can be wrong with an input.

use std::{io, path::PathBuf};

use cards::{BridgeError, Card, NotationError, PackCount};

#[derive(Debug)]
pub struct InputError {
    /// Counted from 1, where the fault is in one place.
    pub line: Option<usize>,
    pub fault: InputFault,
}

/// An [`InputError`] in a named file, or with the path `-` in standard input.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub struct FileError {
    pub path: PathBuf,
    pub error: InputError,
}

#[derive(Debug)]
pub enum InputFault {
    Unreadable(io::Error),
    Binary,
    LongLine,
    NoCards,
    Notation(NotationError),
    TooManyCopies {
        token: String,
        card: Card,
        packs: PackCount,
    },
    TooManyHands,
    /// What stands before a colon is cards, which would be lost if it were taken for a label.
    CardsAsLabel(String),
    BadDeal(BridgeError),
    /// The deal is good, but does not fit the `pbn` or `line` format.
    NotBridge(BridgeError),
    BadDealTag,
    NothingToRepeat,
    OpenComment,
    BadJson,
    LongJson,
    JsonWithoutHands,
    OpenQuote,
    RowWithoutCard,
    ExtraCell(String),
    RepeatedColumn(String),
    BadPlace(String),
    /// The rows of this deal do not stand together.
    ScatteredDeal(u64),
    BadDealNumber(String),
}

impl InputFault {
    pub const fn at(self, line: usize) -> InputError {
        InputError { line: Some(line), fault: self }
    }

    pub const fn anywhere(self) -> InputError {
        InputError { line: None, fault: self }
    }
}
