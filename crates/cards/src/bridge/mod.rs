//! Bridge deals: four hands from one pack, and their text in Portable Bridge Notation.

#[cfg(feature = "solver")]
mod analysis;
mod contract;
mod dealer;
mod holding;
mod read;
mod strain;
mod vulnerable;
mod write;

#[cfg(feature = "solver")]
pub use analysis::{FullDeal, Par, Solver, StrainTricks, TrickTable};
pub use contract::{Bid, Contract, Doubling};
pub use dealer::BridgeDealer;
pub use holding::Holding;
pub use strain::Strain;
pub use vulnerable::Vulnerable;

use crate::card::{Card, CardKind, CardSet, Suit};
pub use crate::table::Seat;

/// The most cards that a bridge hand holds.
const FULL_HAND: usize = 13;

/// The suits in the order in which a bridge hand is written, from spades down.
pub const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// Four hands of at most 13 cards, from one pack without jokers.
///
/// `FromStr` reads the value of a PBN `Deal` tag, and `Display` writes one that starts at North.
///
/// ```
/// use cards::BridgeDeal;
///
/// let deal: BridgeDeal = "W:- A2.K.. - 3..Q.5".parse()?;
/// assert_eq!(deal.to_string(), "N:A2.K.. - 3..Q.5 -");
/// # Ok::<(), cards::BridgeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BridgeDeal([CardSet; 4]);

/// Why some hands, or some text, are no [`BridgeDeal`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BridgeError {
    /// The text does not start with `N:`, `E:`, `S:` or `W:`.
    #[error("a deal starts with N:, E:, S: or W:")]
    NoSeat,
    /// This text is not four suits with dots between.
    #[error("{0:?} is no hand like AK2.T9..QJ")]
    BadHand(String),
    /// There are this many hands instead of four.
    #[error("there are {0} hands instead of 4")]
    HandCount(usize),
    /// A hand has this many cards.
    #[error("a hand has {0} cards, more than 13")]
    LongHand(usize),
    /// A hand holds a joker.
    #[error("a hand holds a joker")]
    Joker,
    /// This card is there twice.
    #[error("{0} is there twice")]
    Twice(Card),
}

impl BridgeDeal {
    /// The deal with these hands, North first.
    ///
    /// # Errors
    ///
    /// There are not four hands, or they hold a joker, a card twice, or more than 13 cards each.
    pub fn from_hands(hands: &[Vec<Card>]) -> Result<Self, BridgeError> {
        if hands.len() != Seat::ALL.len() {
            return Err(BridgeError::HandCount(hands.len()));
        }
        let mut builder = Builder::default();
        for (seat, hand) in Seat::ALL.into_iter().zip(hands) {
            for &card in hand {
                if let CardKind::Joker(_) = card.kind() {
                    return Err(BridgeError::Joker);
                }
                builder.give(seat, card)?;
            }
        }
        builder.finish()
    }

    /// The cards at one seat.
    pub const fn hand(&self, seat: Seat) -> CardSet {
        self.0[seat as usize]
    }

    /// What one seat holds in one suit.
    pub const fn holding(&self, seat: Seat, suit: Suit) -> Holding {
        Holding::new(self.hand(seat), suit)
    }

    /// The same hands, each moved this many seats clockwise.
    ///
    /// ```
    /// use cards::BridgeDeal;
    ///
    /// let deal: BridgeDeal = "N:A... K... Q... J...".parse()?;
    /// assert_eq!(deal.rotated(1).to_string(), "N:J... A... K... Q...");
    /// # Ok::<(), cards::BridgeError>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn rotated(self, seats: usize) -> Self {
        Self(std::array::from_fn(|seat| self.0[(seat + 4 - seats % 4) % 4]))
    }

    /// The high-card points of one seat.
    ///
    /// ```
    /// use cards::bridge::{BridgeDeal, Seat};
    ///
    /// let deal: BridgeDeal = "E:A2.K.QT.J - - -".parse()?;
    /// assert_eq!(deal.high_card_points(Seat::East), 10);
    /// # Ok::<(), cards::BridgeError>(())
    /// ```
    pub fn high_card_points(&self, seat: Seat) -> usize {
        SUITS.into_iter().map(|suit| self.holding(seat, suit).high_card_points()).sum()
    }
}

/// Checks a deal as its cards arrive.
#[derive(Default)]
struct Builder {
    hands: [CardSet; 4],
    given: CardSet,
}

impl Builder {
    fn give(&mut self, seat: Seat, card: Card) -> Result<(), BridgeError> {
        if !self.given.insert(card) {
            return Err(BridgeError::Twice(card));
        }
        self.hands[seat as usize].insert(card);
        Ok(())
    }

    fn finish(self) -> Result<BridgeDeal, BridgeError> {
        match self.hands.iter().find(|hand| hand.len() > FULL_HAND) {
            Some(hand) => Err(BridgeError::LongHand(hand.len())),
            None => Ok(BridgeDeal(self.hands)),
        }
    }
}
