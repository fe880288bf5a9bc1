//! Tests of the public API, in one binary.

#![cfg(test)]

#[cfg(feature = "solver")]
mod analysis;
mod bridge;
mod conditions;
mod deck;
mod doubts;
mod drawing;
mod excerpts;
mod fairness;
mod hand_ranges;
mod model;
mod moves;
mod notation;
mod odds;
mod order;
mod own_deals;
mod poker;
mod scripts;
mod short_pack;
mod shuffle;
#[cfg(feature = "solver")]
mod tricks;
mod views;
mod wild;

use std::collections::BTreeMap;

use cards::{Card, DealPlan, Pack, PlayerCount, Portion, Seed, ShuffleNumber, odds::Odds};
use proptest::test_runner::{Config, RngSeed};

fn hand(text: &str) -> Vec<Card> {
    cards::parse_cards(text).unwrap()
}

fn plan(faces: &str, copies: &str, players: usize, each: &str) -> DealPlan {
    let pack = faces.parse::<Pack>().unwrap().with_copies(copies.parse().unwrap());
    DealPlan::new(pack, PlayerCount::new(players).unwrap(), Portion::Each(each.parse().unwrap()))
        .unwrap()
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

/// The histogram of the first question.
fn histogram(odds: &Odds) -> BTreeMap<i64, u128> {
    let counts = odds.answers().next().unwrap().histogram().iter();
    counts.map(|(&value, count)| (value, count.to_u128().unwrap())).collect()
}
