//! What a card counts as when its suit does not matter.

use std::fmt;

use super::{Card, CardKind, Face, Joker};

/// A face, or one of the jokers. [`parse_ranks`](crate::parse_ranks) reads several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rank {
    /// The four cards of a face.
    Face(Face),
    /// A joker.
    Joker(Joker),
}

impl Card {
    /// The card without its suit.
    pub const fn rank(self) -> Rank {
        match self.kind() {
            CardKind::Suited(face, _) => Rank::Face(face),
            CardKind::Joker(joker) => Rank::Joker(joker),
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Face(face) => face.fmt(f),
            Self::Joker(joker) => Card::from(joker).fmt(f),
        }
    }
}
