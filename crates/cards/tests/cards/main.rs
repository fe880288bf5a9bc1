//! Tests of the public API, in one binary.

#![cfg(test)]

mod bridge;
mod conditions;
mod deck;
mod deprecated_deck;
mod fairness;
mod model;
mod moves;
mod notation;
mod order;
mod shuffle;

use cards::{Card, Seed, ShuffleNumber};
use proptest::test_runner::{Config, RngSeed};

fn hand(text: &str) -> Vec<Card> {
    cards::parse_cards(text).unwrap()
}

fn seed(text: &str) -> Seed {
    Seed::new(text).unwrap()
}

fn number(number: u64) -> ShuffleNumber {
    ShuffleNumber::new(number).unwrap()
}

/// Makes a property test run the same cases every time.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(54), failure_persistence: None, ..Config::default() }
}
