//! Which card outranks which, and putting cards in order.

mod ranking;
mod sort_by;
mod sorting;

use std::{cmp::Ordering, fmt, str::FromStr};

pub use ranking::{Ranking, RankingError};
pub use sort_by::SortBy;
pub use sorting::Sorting;

use crate::{
    card::{Card, CardKind, Face, Suit},
    text::UnknownName,
};

/// A ranking of all 54 cards. In each, the big joker is highest and the small joker next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// A K Q … 2, and ♠ ♥ ♦ ♣.
    #[default]
    AceHigh,
    /// K Q … 2 A, and ♠ ♣ ♦ ♥. Sorted by suit, the jokers go last.
    AceLow,
    /// 2 A K … 3, and ♠ ♥ ♣ ♦.
    DouDizhu,
}

impl Order {
    /// Every order.
    pub const ALL: &[Self] = &[Self::AceHigh, Self::AceLow, Self::DouDizhu];

    /// The name that `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AceHigh => "ace-high",
            Self::AceLow => "ace-low",
            Self::DouDizhu => "doudizhu",
        }
    }

    /// Compares by face, then by suit; the higher card is the greater. Different cards never tie.
    pub fn compare(self, a: Card, b: Card) -> Ordering {
        let by_suit = || self.suit_rank(a).cmp(&self.suit_rank(b));
        self.compare_faces(a, b).then_with(by_suit)
    }

    /// Compares by face alone, for games in which two kings tie.
    pub fn compare_faces(self, a: Card, b: Card) -> Ordering {
        self.face_rank(a).cmp(&self.face_rank(b))
    }

    /// 0 to 12 for the faces from low to high; 13 and 14 for the jokers.
    pub(crate) const fn face_rank(self, card: Card) -> u8 {
        let lowest = match self {
            Self::AceHigh => Face::Two,
            Self::AceLow => Face::Ace,
            Self::DouDizhu => Face::Three,
        };
        match card.kind() {
            CardKind::Suited(face, _) => (face as u8 + 13 - lowest as u8) % 13,
            CardKind::Joker(joker) => 13 + joker as u8,
        }
    }

    /// 1 to 4 for the suits from low to high. The jokers are a suit above or below those.
    pub(crate) const fn suit_rank(self, card: Card) -> u8 {
        let CardKind::Suited(_, suit) = card.kind() else {
            return if matches!(self, Self::AceLow) { 0 } else { 5 };
        };
        match (self, suit) {
            (_, Suit::Spades) => 4,
            (Self::AceLow, Suit::Clubs) | (Self::AceHigh | Self::DouDizhu, Suit::Hearts) => 3,
            (Self::AceHigh | Self::AceLow, Suit::Diamonds) | (Self::DouDizhu, Suit::Clubs) => 2,
            _ => 1,
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Order {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.iter().find(|order| order.name() == name);
        found.copied().ok_or(UnknownName { expected: "ace-high, ace-low or doudizhu" })
    }
}
