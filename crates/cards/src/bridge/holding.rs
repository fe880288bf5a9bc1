//! The cards that a hand holds in one suit.

use std::fmt;

use crate::card::{CardSet, Face, Suit};

/// The faces that a hand holds in one suit. `Display` writes them as PBN does, so a void is empty.
///
/// ```
/// use cards::{Face, Seat, Suit, bridge::BridgeDeal};
///
/// let deal: BridgeDeal = "N:2TQA..K.J - - -".parse()?;
/// let spades = deal.holding(Seat::North, Suit::Spades);
/// assert_eq!(spades.to_string(), "AQT2");
/// assert_eq!(spades.faces().next(), Some(Face::Ace));
/// assert_eq!(spades.len(), 4);
/// assert_eq!(spades.high_card_points(), 6);
/// assert!(deal.holding(Seat::North, Suit::Hearts).is_empty());
/// # Ok::<(), cards::BridgeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Holding(
    /// Bit 0 is the ace, bit 1 the two, and so on up to bit 12, the king.
    u16,
);

impl Holding {
    /// How many different holdings there are.
    pub(super) const COUNT: usize = 1 << Face::ALL.len();

    /// What a hand holds in a suit.
    pub const fn new(hand: CardSet, suit: Suit) -> Self {
        Self(hand.faces_in(suit) as u16)
    }

    /// The faces, from the ace down.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        Face::RISING.into_iter().rev().filter(move |&face| self.contains(face))
    }

    /// Whether the face is held.
    pub const fn contains(self, face: Face) -> bool {
        self.0 & (1 << face as usize) != 0
    }

    /// The length of the suit.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the suit is void.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Four points for the ace, three for the king, two for the queen and one for the jack.
    pub fn high_card_points(self) -> usize {
        let honours = [(Face::Ace, 4), (Face::King, 3), (Face::Queen, 2), (Face::Jack, 1)];
        honours.into_iter().filter(|&(face, _)| self.contains(face)).map(|(_, points)| points).sum()
    }

    /// Every holding, in the order of [`Holding::index`].
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Holding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.faces().map(Face::letter).collect::<String>())
    }
}

impl fmt::Debug for Holding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.faces()).finish()
    }
}
