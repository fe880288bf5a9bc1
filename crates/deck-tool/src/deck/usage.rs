//! Commands on the saved deck that could never work, whatever it holds. They exit with 2.

use cards::{NotationError, PackError, PlaceError};

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum UsageError {
    BadPick(#[from] NotationError),
    BadFaces(NotationError),
    BadPlace(#[from] PlaceError),
    BadPack(#[from] PackError),
    JokersBothWays,
    /// Only a named pile can be turned face down or up.
    NotAPile,
    /// `DECK_TOOL_AS` has this value.
    BadViewer(String),
    NothingToDelete,
    MenuNeedsTables,
}
