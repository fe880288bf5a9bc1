//! Statistical evidence that the shuffle is fair, and that this evidence would expose an unfair one.
//!
//! Each measure is a chi-squared statistic, turned into standard deviations from what chance gives.
//! `cargo test --test cards fairness -- --nocapture` prints them.

use std::{collections::BTreeMap, ops::Range};

use cards::Shuffler;
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha20Rng};

use crate::{number, seed};

/// A fair shuffle strays this far, either way, about once in 16,000 measures.
const LIMIT: f64 = 4.0;

const TRIALS: Range<u64> = 1..100_001;

/// Makes shuffle number K of a list.
type Shuffle = Box<dyn FnMut(u64, &mut [u8])>;

fn successive_deals() -> Shuffle {
    let mut shuffler = Shuffler::new(&seed("fair"));
    Box::new(move |k, items| shuffler.shuffle(number(k), items))
}

fn successive_seeds() -> Shuffle {
    Box::new(|k, items| Shuffler::new(&seed(&k.to_string())).shuffle(number(1), items))
}

/// A shuffle that swaps each item with the one that `pick(generator, step, len)` names.
fn swapping(pick: fn(&mut ChaCha20Rng, usize, usize) -> usize) -> Shuffle {
    let mut rng = ChaCha20Rng::from_seed([54; 32]);
    Box::new(move |_, items| {
        for step in 0..items.len() {
            items.swap(step, pick(&mut rng, step, items.len()));
        }
    })
}

fn orders<const N: usize>(mut shuffle: Shuffle) -> impl Iterator<Item = [u8; N]> {
    TRIALS.map(move |k| {
        let mut items = std::array::from_fn(|item| item as u8);
        shuffle(k, &mut items);
        items
    })
}

fn chi_squared(cells: impl IntoIterator<Item = (f64, f64)>) -> f64 {
    cells.into_iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum()
}

fn chi_squared_of_even(counts: &[f64]) -> f64 {
    let expected = counts.iter().sum::<f64>() / counts.len() as f64;
    chi_squared(counts.iter().map(|&seen| (seen, expected)))
}

/// The Wilson–Hilferty approximation.
fn deviations(chi_squared: f64, freedom: usize) -> f64 {
    let variance = 2.0 / (9.0 * freedom as f64);
    ((chi_squared / freedom as f64).cbrt() - 1.0 + variance) / variance.sqrt()
}

/// For a square table to which every trial adds a whole permutation.
fn deviations_of_square(counts: &[f64], side: usize) -> f64 {
    deviations(chi_squared_of_even(counts) * (side - 1) as f64 / side as f64, (side - 1).pow(2))
}

/// Is each of the 720 orders of six cards equally likely?
fn permutations(shuffle: Shuffle) -> f64 {
    let mut seen = BTreeMap::new();
    for order in orders::<6>(shuffle) {
        *seen.entry(order).or_insert(0.0) += 1.0;
    }
    let mut counts: Vec<f64> = seen.into_values().collect();
    counts.resize(720, 0.0);
    deviations(chi_squared_of_even(&counts), 719)
}

/// Is each card equally likely in each position?
fn positions<const N: usize>(shuffle: Shuffle) -> f64 {
    let mut counts = vec![0.0; N * N];
    for order in orders::<N>(shuffle) {
        for (position, card) in order.into_iter().enumerate() {
            counts[position * N + usize::from(card)] += 1.0;
        }
    }
    deviations_of_square(&counts, N)
}

/// Does the card at a position say nothing about the card there in the next shuffle?
fn neighbours(shuffle: Shuffle) -> f64 {
    let mut counts = vec![0.0; 54 * 54];
    let orders: Vec<[u8; 54]> = orders(shuffle).collect();
    for pair in orders.windows(2) {
        for (&before, &after) in pair[0].iter().zip(&pair[1]) {
            counts[usize::from(before) * 54 + usize::from(after)] += 1.0;
        }
    }
    deviations_of_square(&counts, 54)
}

/// The exact odds of each bridge hand pattern, longest suit first.
fn pattern_odds() -> BTreeMap<[u32; 4], f64> {
    let choose =
        |n: u32, k: u32| (0..k).map(|i| f64::from(n - i) / f64::from(i + 1)).product::<f64>();
    let mut odds = BTreeMap::new();
    for digits in 0..14_u32.pow(4) {
        let lengths = [0, 1, 2, 3].map(|suit| digits / 14_u32.pow(suit) % 14);
        if lengths.iter().sum::<u32>() == 13 {
            let hands: f64 = lengths.iter().map(|&length| choose(13, length)).product();
            *odds.entry(pattern(lengths)).or_insert(0.0) += hands / choose(52, 13);
        }
    }
    odds
}

fn pattern(mut lengths: [u32; 4]) -> [u32; 4] {
    lengths.sort_unstable_by(|a, b| b.cmp(a));
    lengths
}

/// Does North get each pattern at its odds? The rare ones are counted together.
fn patterns(shuffle: Shuffle) -> f64 {
    let mut seen = BTreeMap::new();
    for order in orders::<52>(shuffle) {
        let mut lengths = [0; 4];
        order.iter().step_by(4).for_each(|card| lengths[usize::from(card / 13)] += 1);
        *seen.entry(pattern(lengths)).or_insert(0.0) += 1.0;
    }
    let mut cells = Vec::new();
    let mut rare = (0.0, 0.0);
    for (pattern, odds) in pattern_odds() {
        let cell = (seen.get(&pattern).copied().unwrap_or(0.0), odds * TRIALS.count() as f64);
        if cell.1 < 20.0 {
            rare = (rare.0 + cell.0, rare.1 + cell.1);
        } else {
            cells.push(cell);
        }
    }
    let freedom = cells.len();
    deviations(chi_squared(cells.into_iter().chain([rare])), freedom)
}

#[expect(clippy::print_stdout, reason = "the figures in docs/shuffle.md come from here")]
fn looks_fair(what: &str, deviations: f64) -> bool {
    println!("{what}: {deviations:+.1}");
    deviations.abs() < LIMIT
}

#[test]
fn every_order_of_a_small_deck_is_equally_likely() {
    assert!(looks_fair("orders of six cards", permutations(successive_deals())));
}

#[test]
fn every_card_is_equally_likely_in_every_position() {
    assert!(looks_fair("positions, 54 cards", positions::<54>(successive_deals())));
    assert!(looks_fair("positions, 108 cards", positions::<108>(successive_deals())));
}

#[test]
fn neighbouring_deals_and_seeds_are_unrelated() {
    assert!(looks_fair("neighbouring deals", neighbours(successive_deals())));
    assert!(looks_fair("neighbouring seeds", neighbours(successive_seeds())));
}

#[test]
fn bridge_patterns_come_at_their_odds() {
    assert_eq!(format!("{:.2}", 100.0 * pattern_odds()[&[4, 4, 3, 2]]), "21.55");
    assert!(looks_fair("bridge patterns", patterns(successive_deals())));
}

#[test]
fn swapping_with_any_card_is_caught() {
    let naive = || swapping(|rng, _, len| rng.random_range(0..len));
    assert!(!looks_fair("naive swaps, orders", permutations(naive())));
    assert!(!looks_fair("naive swaps, positions", positions::<54>(naive())));
}

#[test]
fn modulo_bias_is_caught() {
    let byte_modulo = swapping(|rng, step, _| (rng.next_u32() % 256) as usize % (step + 1));
    assert!(!looks_fair("a byte modulo the bound, positions", positions::<54>(byte_modulo)));
}

#[test]
fn a_lazy_shuffle_is_caught() {
    let lazy = swapping(
        |rng, step, _| if rng.random_ratio(1, 4) { step } else { rng.random_range(0..=step) },
    );
    assert!(!looks_fair("a quarter of the swaps left out, patterns", patterns(lazy)));
}

#[test]
fn related_neighbours_are_caught() {
    let mut fair = successive_deals();
    let repeating = Box::new(move |k, items: &mut [u8]| fair(k - u64::from(k % 100 == 0), items));
    assert!(!looks_fair("one deal in 100 repeated, neighbours", neighbours(repeating)));
}
