//! Building a deck from piles that were kept somewhere.

use super::{Deck, Piles};
use crate::{
    card::{Card, Pack},
    numbers::PlayerCount,
};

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
    /// A named pile is empty or is there twice, or there are more than [`Deck::MAX_PILES`].
    #[error("a pile is empty or repeated, or there are too many")]
    BadPiles,
}

impl Deck {
    /// A deck that lies in these piles.
    ///
    /// # Errors
    ///
    /// The piles do not hold exactly the cards of the pack, there are too many hands, or a named pile
    /// is not valid.
    pub fn restore(pack: Pack, mut piles: Piles) -> Result<Self, RestoreError> {
        piles.face_down.sort();
        piles.face_down.dedup();
        let Piles { stock, hands, drawn, deleted, named, .. } = &piles;
        let is_bad = |(index, (name, cards)): (usize, &(_, Vec<Card>))| {
            cards.is_empty() || named[..index].iter().any(|(earlier, _)| earlier == name)
        };
        if named.len() > Self::MAX_PILES || named.iter().enumerate().any(is_bad) {
            return Err(RestoreError::BadPiles);
        }
        if hands.len() > PlayerCount::MAX.get() {
            return Err(RestoreError::TooManyHands);
        }
        let mut counts = [0; Card::COUNT];
        let named_piles = named.iter().map(|(_, cards)| cards);
        for card in hands.iter().chain([stock, drawn, deleted]).chain(named_piles).flatten() {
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
