//! Why a seal cannot be made or opened, and how a board can differ from it.

use std::path::PathBuf;

use cards::Card;
use plumbing::{ContentError, Exit, Failure, StoreError};

use crate::{
    boards::destination::OutputError,
    formats::{FileError, InputFault},
    terms::error::TermsError,
};

#[derive(Debug, derive_more::From)]
pub enum SealError {
    EmptySource,
    /// Nothing tells whether the deals have jokers.
    NoPack,
    EmptyValue,
    BadFingerprint,
    #[from]
    Store(StoreError),
    #[from]
    Unreadable(FileError),
    #[from]
    Unwritable(OutputError),
    Exists(PathBuf),
    NoSeal(PathBuf),
    BadSeal(PathBuf, ContentError),
    InvisibleLetter(char),
    /// The search for a board failed.
    #[from]
    Search(TermsError),
    /// A seal is asked to hold a second `--where`.
    SecondWhere,
    /// A seal is asked to hold `--values`, or a condition that needs them or those of a game.
    Values,
    /// The same for wild cards.
    Wild,
    /// The condition asks for `tricks`, which would make the boards depend on the solver.
    Tricks,
    /// The seal has terms that `seal` would have refused.
    Undealable,
    /// A bridge format was asked for, and the seal's deals are not bridge deals.
    NotBridge,
    /// The deal on this line has a card more often than the seal's pack does.
    TooManyCopies(Option<usize>, Card),
    /// The file of boards has text that is no cards, as our formats for people do.
    NotReadBack(FileError),
    /// The seal or its secret was saved again in another encoding.
    NotUtf8(PathBuf),
    /// Text from this line on holds a deal that was not compared.
    DealInUnusedText(usize),
    NoSecret(PathBuf),
    DamagedSecret(PathBuf),
    WrongSecret(PathBuf),
    /// The seal has this fingerprint, and not the one that was given.
    WrongSeal(String),
    /// The board with this name, which starts on this line if the file has it.
    Board {
        name: String,
        line: Option<usize>,
        mismatch: Mismatch,
    },
}

impl SealError {
    /// An error in a file of boards, without advice to change what the seal has fixed.
    pub fn in_boards(file: FileError) -> Self {
        match file.error.fault {
            InputFault::TooManyCopies { card, .. } => Self::TooManyCopies(file.error.line, card),
            InputFault::Notation(_) | InputFault::BadDiagram | InputFault::NoCardColumn => {
                Self::NotReadBack(file)
            }
            _ => Self::Unreadable(file),
        }
    }
}

impl Failure for SealError {
    fn exit(&self) -> Exit {
        let is_usage = matches!(
            self,
            Self::EmptySource
                | Self::NoPack
                | Self::SecondWhere
                | Self::Values
                | Self::Wild
                | Self::Tricks
                | Self::EmptyValue
                | Self::NotBridge
                | Self::InvisibleLetter(_)
                | Self::BadFingerprint
        );
        if is_usage { Exit::Usage } else { Exit::Refused }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Mismatch {
    Cards,
    /// The cards of the first board that is compared, which any slip in the value changes.
    FirstCards,
    Stock,
    Dealer,
    Vulnerability,
    Missing,
    Extra,
}
