//! Command lines that could never work, whatever the deck or the files hold. They exit with 2.

use cards::{NotationError, PackError, PlaceError};

use crate::formats::InputFault;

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
    StockInBridge,
    NothingToDelete,
    BadHand(InputFault),
    MenuNeedsTables,
    OddsFormat,
    BadDate(String),
    /// The text of this flag has a control character.
    NotOneLine(&'static str),
    NeverBridge,
}
