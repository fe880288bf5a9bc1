//! Putting cards in order.

use std::str::FromStr;

use crate::{Card, Order, UnknownName};

/// What decides first when sorting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SortBy {
    /// The face, then the suit.
    #[default]
    Face,
    /// The suit, then the face.
    Suit,
}

impl SortBy {
    /// Both ways to sort.
    pub const ALL: [Self; 2] = [Self::Face, Self::Suit];

    /// The name that `FromStr` reads: `face` or `suit`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Face => "face",
            Self::Suit => "suit",
        }
    }
}

impl FromStr for SortBy {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.into_iter().find(|by| by.name() == name);
        found.ok_or(UnknownName { expected: "face or suit" })
    }
}

/// A way to sort cards: high to low, unless [reversed](Sorting::reversed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sorting {
    by: SortBy,
    order: Order,
    reversed: bool,
}

impl Sorting {
    /// Sorts high to low.
    pub const fn new(by: SortBy, order: Order) -> Self {
        Self { by, order, reversed: false }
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

    /// The ranking used.
    pub const fn order(self) -> Order {
        self.order
    }

    /// Whether the lowest card comes first.
    pub const fn is_reversed(self) -> bool {
        self.reversed
    }

    /// Sorts the cards in place.
    pub fn sort(self, cards: &mut [Card]) {
        let mut places = cards.iter().fold(0_u64, |places, &card| places | 1 << self.place(card));
        if places.count_ones() as usize != cards.len() {
            // Some card is there twice.
            cards.sort_unstable_by_key(|&card| self.place(card));
            return;
        }
        // The bits are in order already, so nothing needs comparing.
        for card in cards {
            *card = self.table().cards[self.turned(places.trailing_zeros() as u8) as usize];
            places &= places - 1;
        }
    }

    /// Whether the cards already lie this way.
    pub fn is_sorted(self, cards: &[Card]) -> bool {
        cards.is_sorted_by_key(|&card| self.place(card))
    }

    /// Where the card lies in a sorted pack, from 0.
    pub(crate) fn place(self, card: Card) -> u8 {
        self.turned(self.table().places[card.index()])
    }

    /// The same place counted from the other end, if the sorting is reversed.
    const fn turned(self, place: u8) -> u8 {
        if self.reversed { Card::COUNT as u8 - 1 - place } else { place }
    }

    fn table(self) -> &'static SortTable {
        &TABLES[self.order as usize][self.by as usize]
    }
}

/// The 54 cards from the highest down, and for each card's index its place among them.
struct SortTable {
    cards: [Card; Card::COUNT],
    places: [u8; Card::COUNT],
}

/// A ladder for each order and each way to sort. They are worked out by the compiler.
static TABLES: [[SortTable; 2]; Order::ALL.len()] =
    [tables(Order::AceHigh), tables(Order::AceLow), tables(Order::DouDizhu)];

const fn tables(order: Order) -> [SortTable; 2] {
    [table(order, SortBy::Face), table(order, SortBy::Suit)]
}

const fn table(order: Order, by: SortBy) -> SortTable {
    let mut table = SortTable { cards: Card::ALL, places: [0; Card::COUNT] };
    let mut index = 0;
    while index < Card::COUNT {
        let (card, mut above, mut other) = (Card::ALL[index], 0, 0);
        while other < Card::COUNT {
            above += (height(order, by, Card::ALL[other]) > height(order, by, card)) as u8;
            other += 1;
        }
        (table.cards[above as usize], table.places[index]) = (card, above);
        index += 1;
    }
    table
}

const fn height(order: Order, by: SortBy, card: Card) -> u8 {
    let (face, suit) = (order.face_rank(card), order.suit_rank(card));
    match by {
        SortBy::Face => face * 16 + suit,
        SortBy::Suit => suit * 16 + face,
    }
}
