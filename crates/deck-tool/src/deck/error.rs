//! Why an action on the saved deck was refused.

use std::io;

use cards::{BridgeError, CutError, DealError, Deck, MoveError, NoSuchPlayer};

use super::turns::error::TurnError;

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum DeckError {
    Deal(#[from] DealError),
    Move(MoveError),
    /// The same errors, from a command that has other flags to suggest.
    Delete(MoveError),
    Cut(#[from] CutError),
    NoSuchPlayer(#[from] NoSuchPlayer),
    Turn(#[from] TurnError),
    /// A hand is under way, and the action would spoil it.
    UnderWay,
    EmptyDeck,
    NothingToUndo,
    /// Another command changed the deck while a question about it was open.
    ChangedMeanwhile,
    /// The change was saved, but could not be shown.
    SavedButNotShown(io::Error),
    /// The hands do not fit a bridge format.
    NotBridge(#[from] BridgeError),
    SeveralPacksInBridge,
}

impl DeckError {
    /// Refuses a deck whose every card is deleted.
    pub fn if_empty(deck: &Deck) -> Result<(), Self> {
        if deck.is_empty() { Err(Self::EmptyDeck) } else { Ok(()) }
    }
}
