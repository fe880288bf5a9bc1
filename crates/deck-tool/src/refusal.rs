//! Every reason for which a command is refused.

use std::{io, path::PathBuf};

use cards::{
    BridgeError, DealError, Deck, DeleteError, DrawError, NoSuchPlayer, NotationError, Shortage,
};
use plumbing::{Failure, OutputStyle};

use crate::{
    input::{InputError, InputFault},
    messages::{Message, say},
};

#[derive(Debug, thiserror::Error)]
#[error("{}", say(OutputStyle::PLAIN, Message::Refusal(self)))]
pub enum Refusal {
    Deal(#[from] DealError),
    Draw(#[from] DrawError),
    Delete(#[from] DeleteError),
    NoSuchPlayer(#[from] NoSuchPlayer),
    EmptyDeck,
    NothingToUndo,
    /// Another command changed the deck while a question about it was open.
    ChangedMeanwhile,
    /// The change was saved, but could not be shown.
    SavedButNotShown(io::Error),
    /// The hands do not fit the `pbn` or `line` format.
    NotBridge(#[from] BridgeError),
    SeveralPacksInBridge,
    Input {
        path: PathBuf,
        error: InputError,
    },
    OutputExists(PathBuf),
    Unwritable {
        path: PathBuf,
        cause: io::Error,
    },
    NoThreads(io::Error),
    Usage(#[from] UsageError),
}

/// A command line that is wrong whatever the state.
#[derive(Debug, thiserror::Error)]
#[error("the command line is wrong")]
pub enum UsageError {
    BadPick(#[from] NotationError),
    NothingToDelete,
    BadHand(InputFault),
    MenuNeedsTables,
    PastLastDeal,
    PackTooSmall(#[from] Shortage),
    NeverBridge,
}

impl Refusal {
    pub fn if_empty(deck: &Deck) -> Result<(), Self> {
        if deck.is_empty() { Err(Self::EmptyDeck) } else { Ok(()) }
    }

    pub fn to_failure(&self, style: OutputStyle) -> Failure {
        let text = say(style, Message::Refusal(self));
        if matches!(self, Self::Usage(_)) { Failure::Usage(text) } else { Failure::Refused(text) }
    }
}
