//! What a contract is played in: a suit, or notrump.

use std::fmt;

use crate::card::Suit;

/// The trump suit of a contract, or none. `Display` writes `C`, `D`, `H`, `S` or `NT`.
///
/// ```
/// use cards::{Suit, bridge::Strain};
///
/// assert_eq!(Strain::from_letters("s"), Some(Strain::Trumps(Suit::Spades)));
/// assert_eq!(Strain::Notrump.to_string(), "NT");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strain {
    /// This suit is trumps.
    Trumps(Suit),
    /// No suit is trumps.
    Notrump,
}

impl Strain {
    /// The strains as they rank in the bidding, from clubs up to notrump.
    pub const ALL: [Self; 5] = [
        Self::Trumps(Suit::Clubs),
        Self::Trumps(Suit::Diamonds),
        Self::Trumps(Suit::Hearts),
        Self::Trumps(Suit::Spades),
        Self::Notrump,
    ];

    /// Its place in [`Strain::ALL`].
    pub const fn index(self) -> usize {
        match self {
            Self::Trumps(suit) => suit as usize,
            Self::Notrump => 4,
        }
    }

    /// `C`, `D`, `H`, `S` or `NT`.
    pub const fn letters(self) -> &'static str {
        ["C", "D", "H", "S", "NT"][self.index()]
    }

    /// The inverse of [`Strain::letters`], in either case. `N` is notrump too.
    pub fn from_letters(letters: &str) -> Option<Self> {
        if letters.eq_ignore_ascii_case("N") {
            return Some(Self::Notrump);
        }
        Self::ALL.into_iter().find(|strain| letters.eq_ignore_ascii_case(strain.letters()))
    }
}

impl fmt::Display for Strain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letters())
    }
}
