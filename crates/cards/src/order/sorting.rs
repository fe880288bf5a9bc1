//! Putting cards in order.

use std::cmp::Reverse;

use super::{Order, Ranking, SortBy};
use crate::card::Card;

/// A way to sort cards: high to low, unless [reversed](Sorting::reversed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sorting {
    by: SortBy,
    ranking: Ranking,
    reversed: bool,
    table: SortTable,
}

impl Sorting {
    /// Sorts high to low, in an [`Order`], or in a [`Ranking`] that may have a list or trumps.
    pub fn new(by: SortBy, ranking: impl Into<Ranking>) -> Self {
        let ranking = ranking.into();
        Self { by, ranking, reversed: false, table: SortTable::new(&ranking, by) }
    }

    /// The same, the other way round.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { reversed: !self.reversed, ..self }
    }

    /// What decides first.
    pub const fn by(self) -> SortBy {
        self.by
    }

    /// The order on which the ranking is built.
    pub const fn order(self) -> Order {
        self.ranking.order()
    }

    /// The ranking used.
    pub const fn ranking(self) -> Ranking {
        self.ranking
    }

    /// Whether the lowest card comes first.
    pub const fn is_reversed(self) -> bool {
        self.reversed
    }

    /// Sorts the cards in place.
    pub fn sort(self, cards: &mut [Card]) {
        // Each card sets the bit of its place in a sorted pack. Cards whose places are 5, 0 and 2
        // make 0b100101, and reading the bits from the lowest gives 0, 2 and 5.
        let mut places = cards.iter().fold(0_u64, |places, &card| places | 1 << self.place(card));
        if places.count_ones() as usize != cards.len() {
            // Some card is there twice.
            cards.sort_unstable_by_key(|&card| self.place(card));
            return;
        }
        for card in cards {
            *card = self.table.cards[self.turned(places.trailing_zeros() as u8) as usize];
            // This clears the lowest bit that is set.
            places &= places - 1;
        }
    }

    /// Whether the cards already lie this way.
    pub fn is_sorted(self, cards: &[Card]) -> bool {
        cards.is_sorted_by_key(|&card| self.place(card))
    }

    /// Where the card lies in a sorted pack, from 0.
    pub(crate) fn place(&self, card: Card) -> u8 {
        self.turned(self.table.places[card.index()])
    }

    /// The same place counted from the other end, if the sorting is reversed.
    const fn turned(&self, place: u8) -> u8 {
        if self.reversed { Card::COUNT as u8 - 1 - place } else { place }
    }
}

/// The 54 cards from the highest down, and for each card's index its place among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct SortTable {
    cards: [Card; Card::COUNT],
    places: [u8; Card::COUNT],
}

impl SortTable {
    fn new(ranking: &Ranking, by: SortBy) -> Self {
        let mut cards = Card::ALL;
        cards.sort_unstable_by_key(|&card| Reverse(ranking.height(by, card)));
        let mut places = [0; Card::COUNT];
        for (place, card) in (0..).zip(cards) {
            places[card.index()] = place;
        }
        Self { cards, places }
    }
}
