//! A set of cards in one machine word.

use std::{fmt, ops};

use super::{Card, Face, Suit};

/// A set of different cards, held in one `u64`.
///
/// ```
/// use cards::{CardSet, parse_cards};
///
/// let mine: CardSet = parse_cards("As Kd")?.into_iter().collect();
/// let aces: CardSet = parse_cards("As Ah Ad Ac")?.into_iter().collect();
/// assert_eq!((mine & aces).len(), 1);
/// assert_eq!((aces - mine).len(), 3);
/// # Ok::<(), cards::NotationError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// The set with no cards.
    pub const EMPTY: Self = Self(0);

    /// The set of all 54 cards.
    pub const ALL: Self = Self((1 << Card::COUNT) - 1);

    /// The 13 cards of a suit.
    pub const fn of_suit(suit: Suit) -> Self {
        Self(0x1fff << (13 * suit as usize))
    }

    /// The four cards of a face.
    pub const fn of_face(face: Face) -> Self {
        Self((1 | 1 << 13 | 1 << 26 | 1 << 39) << face as usize)
    }

    /// Whether every card of this set is in the other.
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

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
        self.into_iter()
    }

    /// Bit N stands for the card with index N.
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The set that has these [`faces_in`](Self::faces_in) each suit, from clubs to spades.
    pub(crate) fn from_faces(by_suit: [usize; 4]) -> Self {
        Self(by_suit.iter().rev().fold(0, |later, &faces| later << 13 | faces as u64))
    }

    /// The faces held in one suit: bit 0 for the ace, up to bit 12 for the king.
    pub(crate) const fn faces_in(self, suit: Suit) -> usize {
        (self.0 >> (13 * suit as usize)) as usize & 0x1fff
    }
}

/// The cards of a [`CardSet`], in index order.
#[derive(Clone, Debug)]
pub struct CardSetIter(CardSet);

impl Iterator for CardSetIter {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let card = Card::from_index(self.0.0.trailing_zeros() as usize)?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CardSetIter {}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = CardSetIter;

    fn into_iter(self) -> CardSetIter {
        CardSetIter(self)
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> Self {
        Self(1 << card.index())
    }
}

impl Extend<Card> for CardSet {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        *self |= cards.into_iter().collect();
    }
}

macro_rules! set_operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $bits:expr) => {
        impl ops::$trait for CardSet {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl ops::$assign_trait for CardSet {
            fn $assign(&mut self, other: Self) {
                *self = ops::$trait::$method(*self, other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b: u64| a & !b);

impl ops::Not for CardSet {
    type Output = Self;

    /// The rest of the 54 cards.
    fn not(self) -> Self {
        Self::ALL - self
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
