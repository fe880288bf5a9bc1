//! Which cards are in play.

use std::iter;

use super::{Card, CardSet, Face, Rank};
use crate::numbers::PackCount;

/// The cards that a deck starts with: one pack or several, with all the faces or some, and with or
/// without jokers.
///
/// `FromStr` reads what one pack holds: faces, ranges in the order 2 to A, and `jokers`.
///
/// ```
/// use cards::{Pack, PackCount};
///
/// let pinochle = "9-A".parse::<Pack>()?.with_copies(PackCount::new(2)?);
/// assert_eq!(pinochle.size(), 48);
/// assert_eq!("A,2-7,J-K,jokers".parse::<Pack>()?.contents(), "2-7,J-A,jokers");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pack {
    distinct: CardSet,
    copies: PackCount,
}

/// Why a list of faces is no [`Pack`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The list is empty.
    #[error("a pack needs at least one face")]
    Empty,
    /// This item is no face, range or `jokers`.
    #[error("{0:?} is no face, range such as 9-A, or jokers")]
    BadItem(String),
    /// This range runs from high to low.
    #[error("{0:?} runs backwards: ranges go from 2 up to A")]
    Backwards(String),
    /// This face, or the jokers, are listed twice.
    #[error("{0} is listed twice")]
    Twice(Rank),
}

impl Pack {
    /// One pack of 54 cards.
    pub const WITH_JOKERS: Self = Self::new(true, PackCount::ONE);
    /// One pack of 52 cards.
    pub const NO_JOKERS: Self = Self::new(false, PackCount::ONE);

    /// Several full packs together.
    pub const fn new(jokers: bool, copies: PackCount) -> Self {
        let mut distinct = CardSet::ALL;
        if !jokers {
            distinct.remove(Card::SMALL_JOKER);
            distinct.remove(Card::BIG_JOKER);
        }
        Self { distinct, copies }
    }

    /// One pack of these cards: all four of some faces, and both jokers or neither.
    pub(crate) const fn of(distinct: CardSet) -> Result<Self, PackError> {
        if distinct.is_empty() {
            Err(PackError::Empty)
        } else {
            Ok(Self { distinct, copies: PackCount::ONE })
        }
    }

    /// The same cards, so many times each.
    #[must_use]
    pub const fn with_copies(self, copies: PackCount) -> Self {
        Self { copies, ..self }
    }

    /// The same faces, with both jokers.
    #[must_use]
    pub fn with_jokers(self) -> Self {
        Self { distinct: self.distinct | !Self::NO_JOKERS.distinct, ..self }
    }

    /// The same faces, without the jokers. A pack of nothing but jokers stays as it is.
    #[must_use]
    pub fn without_jokers(self) -> Self {
        let distinct = self.distinct & Self::NO_JOKERS.distinct;
        if distinct.is_empty() { self } else { Self { distinct, ..self } }
    }

    /// Whether the jokers are in.
    pub const fn has_jokers(self) -> bool {
        self.distinct.contains(Card::BIG_JOKER)
    }

    /// How many there are of each card.
    pub const fn copies(self) -> PackCount {
        self.copies
    }

    /// The different cards that it has.
    pub const fn distinct(self) -> CardSet {
        self.distinct
    }

    /// How many cards there are in all.
    pub const fn size(self) -> usize {
        self.distinct.len() * self.copies.get()
    }

    /// All the cards in index order, so the copies of a card lie together.
    pub fn cards(self) -> Vec<Card> {
        self.distinct.iter().flat_map(|card| iter::repeat_n(card, self.copies.get())).collect()
    }

    /// What one pack holds, as `FromStr` reads it.
    pub fn contents(self) -> String {
        let has = |&face: &Face| CardSet::of_face(face).is_subset(self.distinct);
        let range = |faces: &[Face]| match faces {
            [] => None,
            [only] => Some(only.to_string()),
            [first, .., last] => Some(format!("{first}-{last}")),
        };
        let ranges = Face::RISING.split(|face| !has(face)).filter_map(range);
        ranges.chain(self.has_jokers().then(|| "jokers".to_owned())).collect::<Vec<_>>().join(",")
    }

    /// How many copies there are of this card.
    pub(crate) const fn count(self, card: Card) -> usize {
        if self.distinct.contains(card) { self.copies.get() } else { 0 }
    }
}
