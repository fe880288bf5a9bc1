//! Why a seal cannot be made or opened, and how a board can differ from it.

use std::path::PathBuf;

use plumbing::{ContentError, StoreError};

use crate::{destination::OutputError, formats::FileError, terms::TermsError};

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum SealError {
    EmptySource,
    EmptyValue,
    BadFingerprint,
    Store(#[from] StoreError),
    Unreadable(#[from] FileError),
    Unwritable(#[from] OutputError),
    Exists(PathBuf),
    NoSeal(PathBuf),
    BadSeal(PathBuf, ContentError),
    InvisibleLetter(char),
    /// The search for a board failed.
    Search(#[from] TermsError),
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
    /// Whether the command line is at fault, and not a file.
    pub const fn is_usage(&self) -> bool {
        matches!(
            self,
            Self::EmptySource | Self::EmptyValue | Self::InvisibleLetter(_) | Self::BadFingerprint
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Mismatch {
    Cards,
    Stock,
    Dealer,
    Vulnerability,
    Missing,
    Extra,
}
