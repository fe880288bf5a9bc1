//! Why an action on the saved deck was refused.

use std::io;

use cards::{BridgeError, DealError, Deck, DeleteError, DrawError, NoSuchPlayer};

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum DeckError {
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
