//! Command lines that could never work, whatever the deck or the files hold. They exit with 2.

use cards::{NotationError, Shortage};

use crate::formats::InputFault;

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum UsageError {
    BadPick(#[from] NotationError),
    NothingToDelete,
    BadHand(InputFault),
    MenuNeedsTables,
    PastLastDeal,
    PackTooSmall(#[from] Shortage),
    NeverBridge,
}
