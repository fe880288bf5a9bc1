//! Numbers that people count from 1, each a type of its own so that none is taken for another.

use std::{fmt, str::FromStr};

use crate::text::fold;

/// A number was out of range, or was no whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number from 1 to {max}")]
#[non_exhaustive]
pub struct RangeError {
    /// The largest number allowed.
    pub max: u64,
}

macro_rules! counted_from_one {
    ($(#[$doc:meta])* $name:ident($int:ty), up to $max:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($int);

        impl $name {
            /// The smallest value.
            pub const ONE: Self = Self(1);

            /// The largest value.
            pub const MAX: Self = Self($max);

            const OUT_OF_RANGE: RangeError = RangeError { max: Self::MAX.0 as u64 };

            /// Checks a number.
            ///
            /// # Errors
            ///
            /// It is 0 or above [`Self::MAX`].
            pub const fn new(number: $int) -> Result<Self, RangeError> {
                if number >= 1 && number <= Self::MAX.0 {
                    Ok(Self(number))
                } else {
                    Err(Self::OUT_OF_RANGE)
                }
            }

            /// Reads digits of either width, as in `12` or `１２`.
            pub(crate) fn from_digits(text: &str) -> Result<Self, RangeError> {
                Self::new(fold(text).parse().map_err(|_| Self::OUT_OF_RANGE)?)
            }

            /// The number itself.
            pub const fn get(self) -> $int {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

counted_from_one! {
    /// Where a card lies in a pile; 1 is the top.
    Position(usize), up to u32::MAX as usize
}

counted_from_one! {
    /// How many cards to deal or draw: at least one.
    CardCount(usize), up to u32::MAX as usize
}

counted_from_one! {
    /// A player's number, from 1 to 64. `FromStr` also reads a seat, such as `north` or `北`.
    Player(usize), up to PlayerCount::MAX.0
}

counted_from_one! {
    /// How many players there are, from 1 to 64.
    PlayerCount(usize), up to 64
}

counted_from_one! {
    /// How many packs are shuffled together, from 1 to 16.
    PackCount(usize), up to 16
}

counted_from_one! {
    /// Which of a seed's shuffles is meant, from 1 to 2⁶⁴ − 1.
    ShuffleNumber(u64), up to u64::MAX
}

macro_rules! read_from_digits {
    ($($name:ident),+) => {$(
        impl FromStr for $name {
            type Err = RangeError;

            fn from_str(text: &str) -> Result<Self, RangeError> {
                Self::from_digits(text)
            }
        }
    )+};
}

// A player has names as well as a number, which `table::player_names` reads.
read_from_digits!(Position, CardCount, PlayerCount, PackCount, ShuffleNumber);

impl Player {
    /// The player's place in a list of hands, from 0.
    pub const fn index(self) -> usize {
        self.0 - 1
    }

    /// Player 1, player 2 and so on, to pair with a list of hands.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }
}

impl PlayerCount {
    /// The usual table.
    pub const FOUR: Self = Self(4);
}

impl ShuffleNumber {
    /// The numbers from this one up to `last`, inclusive.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> {
        (self.0..=last.0).map(Self)
    }

    /// The number `steps` further on, if there is one.
    pub fn checked_add(self, steps: u64) -> Option<Self> {
        self.0.checked_add(steps).map(Self)
    }
}
