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
        cards.sort_unstable_by_key(|&card| self.key(card));
    }

    /// Whether the cards already lie this way.
    pub fn is_sorted(self, cards: &[Card]) -> bool {
        cards.is_sorted_by_key(|&card| self.key(card))
    }

    /// Smaller for a card that comes earlier.
    pub(crate) fn key(self, card: Card) -> u8 {
        let height = HEIGHTS[self.order as usize][self.by as usize][card.index()];
        if self.reversed { height } else { !height }
    }
}

/// How high each card is, for each order and each way to sort. It is worked out by the compiler.
static HEIGHTS: [[[u8; Card::COUNT]; 2]; Order::ALL.len()] =
    [heights(Order::AceHigh), heights(Order::AceLow), heights(Order::DouDizhu)];

const fn heights(order: Order) -> [[u8; Card::COUNT]; 2] {
    let mut heights = [[0; Card::COUNT]; 2];
    let mut index = 0;
    while index < Card::COUNT {
        let (face, suit) = (order.face_rank(Card::ALL[index]), order.suit_rank(Card::ALL[index]));
        heights[SortBy::Face as usize][index] = face * 16 + suit;
        heights[SortBy::Suit as usize][index] = suit * 16 + face;
        index += 1;
    }
    heights
}
