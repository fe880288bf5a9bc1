//! Every way in which a command can fail.

use std::{io, path::PathBuf};

use plumbing::StoreError;

use crate::{
    boards::{
        destination::{OutputError, WriteError},
        losses::Losses,
    },
    deal::HeadingError,
    deck::{error::DeckError, usage::UsageError},
    formats::{FileError, FormatError, InputFault},
    seal::error::SealError,
    terms::{error::TermsError, file_tally::TallyError},
    threads::NoThreads,
};

/// A module's error reaches the user only through this enum, so one without words does not compile.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    Usage(#[from] UsageError),
    Deck(#[from] DeckError),
    Input(#[from] FileError),
    /// A fault in cards that were given on the command line.
    TypedCards(InputFault),
    Heading(#[from] HeadingError),
    Format(#[from] FormatError),
    Output(#[from] OutputError),
    /// `odds` was asked for a format that cannot hold odds.
    OddsFormat,
    Terms(#[from] TermsError),
    Tally(#[from] TallyError),
    /// None of so many deals met the condition of `convert`.
    NoneConverted(u64),
    /// This input would be replaced by a file that lacks these details, or that is not read back.
    WouldLose(PathBuf, Option<Losses>),
    Seal(#[from] SealError),
    /// An error that both programs share, and that `plumbing` puts into words.
    Shared(#[from] anyhow::Error),
}

/// A bare `io::Error` is a failure of standard output. Those of files come with their names.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Shared(error.into())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Shared(error.into())
    }
}

impl From<NoThreads> for Error {
    fn from(error: NoThreads) -> Self {
        Self::Terms(error.into())
    }
}

impl From<WriteError> for Error {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Stream(error) => error.into(),
            WriteError::File(error) => error.into(),
        }
    }
}
