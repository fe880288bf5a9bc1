//! Building a deck from piles that were kept somewhere.

use super::{Deck, Piles};
use crate::{Card, Pack, PlayerCount};

/// Why [`Deck::restore`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// A card is missing, or is there too often.
    #[error("{card} is there {found} times instead of {expected}")]
    Miscount {
        /// The first such card in index order.
        card: Card,
        /// How often the piles hold it.
        found: usize,
        /// How often the pack does.
        expected: usize,
    },
    /// There are more hands than [`PlayerCount::MAX`].
    #[error("there are more than {} hands", PlayerCount::MAX)]
    TooManyHands,
}

impl Deck {
    /// A deck that lies in these piles.
    ///
    /// # Errors
    ///
    /// The piles do not hold exactly the cards of the pack, or there are too many hands.
    pub fn restore(pack: Pack, piles: Piles) -> Result<Self, RestoreError> {
        let Piles { stock, hands, drawn, deleted } = &piles;
        if hands.len() > PlayerCount::MAX.get() {
            return Err(RestoreError::TooManyHands);
        }
        let mut counts = [0; Card::COUNT];
        for card in hands.iter().chain([stock, drawn, deleted]).flatten() {
            counts[card.index()] += 1;
        }
        for (card, found) in Card::ALL.into_iter().zip(counts) {
            let expected = pack.count(card);
            if found != expected {
                return Err(RestoreError::Miscount { card, found, expected });
            }
        }
        Ok(Self { pack, piles })
    }
}
