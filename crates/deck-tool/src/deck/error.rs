//! Why an action on the saved deck was refused.

use std::io;

use cards::{BridgeError, CutError, DealError, Deck, MoveError, NoSuchPlayer, Shortage};
use plumbing::{NoEntropy, StoreError};

use super::turns::error::TurnError;
use crate::prompt::Stop;

#[derive(Debug, derive_more::From)]
pub enum DeckError {
    #[from]
    Deal(DealError),
    Move(MoveError),
    /// The same errors, from a command that has other flags to suggest.
    Delete(MoveError),
    #[from]
    Cut(CutError),
    #[from]
    NoSuchPlayer(NoSuchPlayer),
    #[from]
    Turn(TurnError),
    /// A hand is under way, and the action would spoil it.
    UnderWay,
    /// The user was asked whether to go on all the same, and said no.
    Declined,
    #[from]
    Store(StoreError),
    #[from]
    NoEntropy(NoEntropy),
    /// The whole deck has too few cards for a hand.
    PackTooSmall(Shortage),
    EmptyDeck,
    NothingToUndo,
    /// Another command changed the deck while a question about it was open.
    ChangedMeanwhile,
    /// The change was saved, but could not be shown.
    SavedButNotShown(io::Error),
    /// The hands do not fit a bridge format.
    #[from]
    NotBridge(BridgeError),
    SeveralPacksInBridge,
}

impl DeckError {
    /// Refuses a deck whose every card is deleted.
    pub fn if_empty(deck: &Deck) -> Result<(), Self> {
        if deck.is_empty() { Err(Self::EmptyDeck) } else { Ok(()) }
    }
}

/// A menu goes on after a refusal, but not if the deck cannot be saved.
impl From<DeckError> for Stop {
    fn from(error: DeckError) -> Self {
        if matches!(error, DeckError::Store(_) | DeckError::NoEntropy(_)) {
            Self::Failed(error.into())
        } else {
            Self::Refused(error.into())
        }
    }
}
