//! Ways to play without thinking.

use rand::{Rng, RngExt};

use super::{
    odds::Odds,
    tally::{Tally, by_midpoint},
};
use crate::engine::{Guess, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Follows the exact odds.
    Counting,
    /// Moves the middle by a count that a person can keep.
    Tally,
    /// Says higher with the upper half of the pack, whatever has been seen.
    Midpoint,
    /// Tosses a coin.
    Random,
}

impl Strategy {
    pub const ALL: [Self; 4] = [Self::Counting, Self::Tally, Self::Midpoint, Self::Random];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Counting => "counting",
            Self::Tally => "tally",
            Self::Midpoint => "midpoint",
            Self::Random => "random",
        }
    }

    pub fn guess(self, question: &Question, coin: &mut impl Rng) -> Guess {
        match self {
            Self::Counting => by_counting(question),
            Self::Tally => Tally::of(question).guess(),
            Self::Midpoint => by_midpoint(question),
            // The sign of a raw word, which no later version of `rand` can draw differently.
            Self::Random => Guess::higher_if(coin.random::<i32>() < 0),
        }
    }
}

pub fn by_counting(question: &Question) -> Guess {
    Odds::of(question).favourite().unwrap_or(Guess::Higher)
}
