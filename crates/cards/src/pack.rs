//! Which cards are in play.

use std::iter;

use crate::{Card, PackCount};

/// The cards that a deck starts with: one pack or several, with or without jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pack {
    jokers: bool,
    copies: PackCount,
}

impl Pack {
    /// One pack of 54 cards.
    pub const WITH_JOKERS: Self = Self::new(true, PackCount::ONE);

    /// One pack of 52 cards.
    pub const NO_JOKERS: Self = Self::new(false, PackCount::ONE);

    /// Several packs together.
    pub const fn new(jokers: bool, copies: PackCount) -> Self {
        Self { jokers, copies }
    }

    /// Whether the jokers are in.
    pub const fn has_jokers(self) -> bool {
        self.jokers
    }

    /// How many there are of each card.
    pub const fn copies(self) -> PackCount {
        self.copies
    }

    /// How many cards there are in all.
    pub const fn size(self) -> usize {
        self.distinct().len() * self.copies.get()
    }

    /// All the cards in index order, so the copies of a card lie together.
    pub fn cards(self) -> Vec<Card> {
        let copies = |&card| iter::repeat_n(card, self.copies.get());
        self.distinct().iter().flat_map(copies).collect()
    }

    /// How many copies there are of this card.
    pub(crate) const fn count(self, card: Card) -> usize {
        if card.index() < self.distinct().len() { self.copies.get() } else { 0 }
    }

    const fn distinct(self) -> &'static [Card] {
        if self.jokers { &Card::ALL } else { &Card::SUITED }
    }
}
