//! What can be wrong with an input.

use std::{
    io,
    path::{Path, PathBuf},
};

use cards::{BridgeError, Card, NotationError, PackCount};

use super::Format;

#[derive(Debug)]
pub struct InputError {
    /// Counted from 1, where the fault is in one place.
    pub line: Option<usize>,
    pub fault: InputFault,
}

/// Why a format cannot hold the deals that the flags ask for.
#[derive(Debug)]
pub enum FormatError {
    StockInBridge,
    NeverBridge,
    /// The deals are not four full hands of bridge, and so cannot be analysed.
    NeverFull,
    NoPlaceForAnalysis(Format),
    /// The output has this extension, which names no format.
    UnknownExtension(String),
    /// Only a hand record can show one seat alone.
    SeatNeedsRecord,
    LayoutNeedsPage,
    /// Deals for this many players cannot be rotated.
    NotFourToRotate(usize),
}

/// An [`InputError`] in a named file, or with the path `-` in standard input.
#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub error: InputError,
}

impl FileError {
    pub fn unreadable(path: &Path, cause: io::Error) -> Self {
        Self { path: path.to_owned(), error: InputFault::Unreadable(cause).anywhere() }
    }
}

#[derive(Debug)]
pub enum InputFault {
    Unreadable(io::Error),
    Binary,
    /// Some bytes are not UTF-8, or not in the encoding that was named.
    Undecodable,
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
    /// A seat has two hands in one deal.
    SeatTwice(String),
    /// Hands side by side, which are not the three rows of a compass.
    BadDiagram,
    BadDeal(BridgeError),
    /// The deal is good, but does not fit the `pbn` or `line` format.
    NotBridge(BridgeError),
    /// The board of this name has no four full hands, and so cannot be analysed.
    NotFull(String),
    /// A deal with this many hands cannot be rotated.
    NotFourToRotate(usize),
    BadLinDeal(BridgeError),
    /// The value of `md` is cut off, or has a bar in it.
    BrokenLinDeal,
    /// The calls, cards and comments of a board are too long to keep in memory.
    LongLinBoard,
    LinkWithoutDeal,
    /// A tag of PBN with this name is broken, or stands inside the value of another.
    BrokenTag(&'static str),
    /// A deal in another format than the rest of the file.
    SecondFormat,
    /// The comment that opens here runs over a board, up to the end of a later comment.
    CommentOverBoard,
    /// This is no value for a board's number, dealer or vulnerability.
    UnknownValue(&'static str, String),
    /// A board has two different values for this.
    GivenTwice(&'static str),
    /// This face or suit stands beside the card, and is not its own.
    Contradiction(Card, String),
    /// New numbers would give this board another dealer, though it may have been turned for this one.
    DealerWouldChange,
    /// The flags give a board another dealer than its auction does.
    DealerAgainstAuction,
    NothingToRepeat,
    OpenComment,
    /// A game of PBN is too long to keep in memory.
    LongGame,
    BadJson,
    LongJson,
    JsonWithoutHands,
    /// A face and a suit, given apart, that make no card.
    BadFaceOrSuit(String, String),
    /// A row has a face and a suit in cells of their own, and no header says so.
    NoHeader,
    /// A header has no column for the card, nor for both its face and its suit.
    NoCardColumn,
    OpenQuote,
    RowWithoutCard,
    ExtraCell(String),
    RepeatedColumn(String),
    BadPlace(String),
    /// The rows of this deal do not stand together.
    ScatteredDeal(String),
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
