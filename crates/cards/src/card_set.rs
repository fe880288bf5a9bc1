//! A set of cards in one machine word.

use std::fmt;

use crate::{Card, Suit};

/// A set of different cards, held in one `u64`.
///
/// ```
/// use cards::{CardSet, parse_cards};
///
/// let mine: CardSet = parse_cards("As Kd")?.into_iter().collect();
/// let aces: CardSet = parse_cards("As Ah Ad Ac")?.into_iter().collect();
/// assert_eq!(mine.intersection(aces).len(), 1);
/// # Ok::<(), cards::NotationError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// The set with no cards.
    pub const EMPTY: Self = Self(0);

    /// Whether the card is in the set.
    pub const fn contains(self, card: Card) -> bool {
        self.0 & (1 << card.index()) != 0
    }

    /// Adds a card, and tells whether it was new.
    pub const fn insert(&mut self, card: Card) -> bool {
        let new = !self.contains(card);
        self.0 |= 1 << card.index();
        new
    }

    /// Takes a card out, and tells whether it was there.
    pub const fn remove(&mut self, card: Card) -> bool {
        let held = self.contains(card);
        self.0 &= !(1 << card.index());
        held
    }

    /// The cards that are in both sets.
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// How many cards the set has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no cards.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cards in index order.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut rest = self.0;
        // Counting them out lets `collect` allocate once.
        (0..self.len()).map(move |_| {
            let card = Card::ALL[rest.trailing_zeros() as usize];
            rest &= rest - 1;
            card
        })
    }

    /// The faces held in one suit: bit 0 for the ace, up to bit 12 for the king.
    pub(crate) const fn faces_in(self, suit: Suit) -> usize {
        (self.0 >> (13 * suit as usize)) as usize & 0x1fff
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | 1 << card.index()))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
