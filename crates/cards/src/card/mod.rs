//! One card, its parts, and the sets and packs that cards make.

mod face;
mod pack;
mod rank;
mod set;
mod suit;
mod values;

use std::fmt;

pub use face::Face;
pub use pack::{Pack, PackError};
pub use rank::Rank;
pub use set::{CardSet, CardSetIter};
pub use suit::Suit;
pub use values::{Values, ValuesError};

/// One of the 54 cards.
///
/// `Display` writes its [code](Card::code); `FromStr` reads one card in any notation that
/// [`parse_cards`](crate::parse_cards) knows. It has no `Ord`: ask an [`Order`](crate::Order).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(u8);

/// One of the two jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Joker {
    /// The black joker, 小王.
    Small,
    /// The red joker, 大王.
    Big,
}

/// A card taken apart, for matching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CardKind {
    /// One of the 52 ordinary cards.
    Suited(Face, Suit),
    /// A joker.
    Joker(Joker),
}

#[rustfmt::skip]
const CODES: [&str; Card::COUNT] = [
    "C-A", "C-2", "C-3", "C-4", "C-5", "C-6", "C-7", "C-8", "C-9", "C-10", "C-J", "C-Q", "C-K",
    "D-A", "D-2", "D-3", "D-4", "D-5", "D-6", "D-7", "D-8", "D-9", "D-10", "D-J", "D-Q", "D-K",
    "H-A", "H-2", "H-3", "H-4", "H-5", "H-6", "H-7", "H-8", "H-9", "H-10", "H-J", "H-Q", "H-K",
    "S-A", "S-2", "S-3", "S-4", "S-5", "S-6", "S-7", "S-8", "S-9", "S-10", "S-J", "S-Q", "S-K",
    "L-Trump", "B-Trump",
];

impl Card {
    /// How many different cards there are.
    pub const COUNT: usize = 54;

    /// The black joker, `L-Trump`.
    pub const SMALL_JOKER: Self = Self(52);

    /// The red joker, `B-Trump`.
    pub const BIG_JOKER: Self = Self(53);

    /// Every card in index order: clubs, diamonds, hearts and spades from ace to king, then the
    /// small and the big joker.
    pub const ALL: [Self; Self::COUNT] = Self::first();

    /// The 52 cards without jokers, in index order.
    pub const SUITED: [Self; 52] = Self::first();

    const fn first<const N: usize>() -> [Self; N] {
        let mut cards = [Self(0); N];
        let mut index = 0;
        while index < N {
            cards[index] = Self(index as u8);
            index += 1;
        }
        cards
    }

    /// The card of this face and suit.
    pub const fn new(face: Face, suit: Suit) -> Self {
        Self(suit as u8 * 13 + face as u8)
    }

    /// Where the card lies in [`Card::ALL`], from 0 to 53.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card with this [index](Card::index).
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// What the card is.
    pub const fn kind(self) -> CardKind {
        match self {
            Self::SMALL_JOKER => CardKind::Joker(Joker::Small),
            Self::BIG_JOKER => CardKind::Joker(Joker::Big),
            _ => CardKind::Suited(Face::ALL[self.index() % 13], Suit::ALL[self.index() / 13]),
        }
    }

    /// The face, unless the card is a joker.
    pub const fn face(self) -> Option<Face> {
        if self.is_joker() { None } else { Some(Face::ALL[self.index() % 13]) }
    }

    /// The suit, unless the card is a joker.
    pub const fn suit(self) -> Option<Suit> {
        if self.is_joker() { None } else { Some(Suit::ALL[self.index() / 13]) }
    }

    /// Whether the card is one of the two jokers.
    pub const fn is_joker(self) -> bool {
        self.index() >= Self::SUITED.len()
    }

    /// Whether the card is printed in red: a heart, a diamond or the big joker.
    pub const fn is_red(self) -> bool {
        match self.kind() {
            CardKind::Suited(_, suit) => suit.is_red(),
            CardKind::Joker(joker) => matches!(joker, Joker::Big),
        }
    }

    /// The code that machine formats use: `C-A`, `H-10`, `L-Trump`, `B-Trump`.
    pub const fn code(self) -> &'static str {
        CODES[self.index()]
    }

    /// The card with exactly this [code](Card::code).
    pub fn from_code(code: &str) -> Option<Self> {
        let (letter, face) = match code.as_bytes() {
            b"L-Trump" => return Some(Self::SMALL_JOKER),
            b"B-Trump" => return Some(Self::BIG_JOKER),
            [letter, b'-', b'1', b'0'] => (*letter, Face::Ten),
            [letter, b'-', face] => (*letter, Face::from_letter(char::from(*face))?),
            _ => return None,
        };
        let suit = Suit::ALL.into_iter().find(|suit| suit.letter() == char::from(letter))?;
        Some(Self::new(face, suit)).filter(|card| card.code() == code)
    }
}

impl From<Joker> for Card {
    fn from(joker: Joker) -> Self {
        match joker {
            Joker::Small => Self::SMALL_JOKER,
            Joker::Big => Self::BIG_JOKER,
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
