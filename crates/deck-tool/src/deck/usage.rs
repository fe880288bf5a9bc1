//! Commands on the saved deck that could never work, whatever it holds. They exit with 2.

use cards::{NotationError, PlaceError};

#[derive(Debug, derive_more::From)]
pub enum UsageError {
    #[from]
    BadPick(NotationError),
    BadFaces(NotationError),
    #[from]
    BadPlace(PlaceError),
    /// Only a named pile can be turned face down or up.
    NotAPile,
    /// `DECK_TOOL_AS` has this value.
    BadViewer(String),
    NothingToDelete,
}
