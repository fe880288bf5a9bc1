//! Bids and contracts.

use std::fmt;

use super::Strain;
use crate::table::Seat;

/// A level from 1 to 7 in a strain. `Display` writes it as PBN does.
///
/// ```
/// use cards::bridge::{Bid, Strain};
///
/// let bid = Bid::new(3, Strain::Notrump).ok_or("no bid")?;
/// assert_eq!((bid.to_string().as_str(), bid.tricks()), ("3NT", 9));
/// assert_eq!(Bid::new(8, Strain::Notrump), None);
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bid {
    level: u8,
    strain: Strain,
}

impl Bid {
    /// The tricks that declarer must take before any counts towards the level.
    pub const BOOK: u8 = 6;

    /// The bid, if the level is from 1 to 7.
    pub const fn new(level: u8, strain: Strain) -> Option<Self> {
        if matches!(level, 1..=7) { Some(Self { level, strain }) } else { None }
    }

    /// From 1 to 7.
    pub const fn level(self) -> u8 {
        self.level
    }

    /// What it is played in.
    pub const fn strain(self) -> Strain {
        self.strain
    }

    /// How many tricks it takes to make it.
    pub const fn tricks(self) -> u8 {
        Self::BOOK + self.level
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.level, self.strain)
    }
}

/// Whether a contract is doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Doubling {
    /// It is not.
    Undoubled,
    /// The defenders doubled it.
    Doubled,
    /// The declaring side redoubled it.
    Redoubled,
}

impl Doubling {
    /// What PBN writes after the bid: nothing, `X` or `XX`.
    pub const fn letters(self) -> &'static str {
        ["", "X", "XX"][self as usize]
    }
}

/// A final bid, and who plays it. `Display` writes the value of a PBN `Contract` tag, such as `4SX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contract {
    /// The last bid.
    pub bid: Bid,
    /// Whether it was doubled.
    pub doubling: Doubling,
    /// Who plays it.
    pub declarer: Seat,
}

impl fmt::Display for Contract {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.bid, self.doubling.letters())
    }
}
