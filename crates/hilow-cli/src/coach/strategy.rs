//! Ways to play without thinking.

use cards::{Card, Face, Order, Suit};
use rand::{Rng, RngExt};

use super::Odds;
use crate::engine::{Guess, Question};

/// The lowest card of the upper half of the pack.
const MIDPOINT: Card = Card::new(Face::Eight, Suit::Hearts);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Follows the exact odds.
    Counting,
    /// Says higher with the upper half of the pack, whatever has been seen.
    Midpoint,
    /// Tosses a coin.
    Random,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Counting, Self::Midpoint, Self::Random];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Counting => "counting",
            Self::Midpoint => "midpoint",
            Self::Random => "random",
        }
    }

    pub fn guess(self, question: &Question, coin: &mut impl Rng) -> Guess {
        match self {
            Self::Counting => by_counting(question),
            Self::Midpoint => by_midpoint(question),
            // The sign of a raw word, which no later version of `rand` can draw differently.
            Self::Random => Guess::higher_if(coin.random::<i32>() < 0),
        }
    }
}

fn by_midpoint(question: &Question) -> Guess {
    Guess::higher_if(Order::AceHigh.compare(question.card(), MIDPOINT).is_ge())
}

/// Whether only counting the cards finds the likelier side.
pub fn is_close_call(question: &Question) -> bool {
    Odds::of(question).is_against(by_midpoint(question))
}

pub fn by_counting(question: &Question) -> Guess {
    Odds::of(question).favourite().unwrap_or(Guess::Higher)
}
