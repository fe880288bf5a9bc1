//! Choosing a hand from each range, so that every choice without a clash is equally likely.
//!
//! Six players who all hold `QQ+,AK` nearly always clash, so choosing again until they do not would
//! take too long. Instead, the sets of cards that they can take together are listed, each with its number
//! of ways. One set is drawn, and is then split among the hands from the last to the first.
//!
//! Wide ranges can take too many sets. For them only the most contested cards are *tracked* like that,
//! such as the aces and kings. The hands seldom clash over another card, and are then chosen again.

use std::{cmp::Reverse, collections::BTreeMap};

use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use rustc_hash::FxHashMap;

use super::OpenHand;
use crate::card::{Card, CardSet};

/// The steps for a list that tracks every card, and for one that tracks as few as will do.
const STEPS_FOR_ALL: usize = 1 << 17;
const STEPS_FOR_SOME: usize = 1 << 26;

/// The ways of so many hands fit 128 bits. No card of any further hand is tracked.
const MAX_TRACKED_HANDS: usize = 12;

/// More cards are tracked if a choice takes more tries than the first of these. Past the second,
/// the ranges are refused.
const FEW_TRIES: u64 = 4;
const MAX_TRIES: u64 = 2000;

#[derive(Debug)]
pub(super) struct Chooser {
    hands: Vec<TrackedHand>,
    /// The sets of tracked cards that all the hands can take, each with the sum of the ways up to
    /// and with it.
    sets: Vec<(CardSet, u128)>,
    /// The choices of the hands past [`MAX_TRACKED_HANDS`].
    further: Vec<Vec<CardSet>>,
    /// About how many tries a choice takes.
    pub(super) tries: u64,
}

#[derive(Debug)]
struct TrackedHand {
    /// Its choices, by the tracked cards that they take.
    groups: Vec<(CardSet, Vec<CardSet>)>,
    /// The ways in which the hands before it can take each set of tracked cards.
    ways_before: FxHashMap<CardSet, u128>,
}

impl Chooser {
    /// There is none if the hands always clash, or so often that no choice is found.
    pub(super) fn new(hands: &[OpenHand]) -> Option<Self> {
        let mut best = Self::tracking(hands, CardSet::ALL, STEPS_FOR_ALL);
        let contested = by_demand(hands);
        for len in (0..=Card::SUITED.len()).step_by(4) {
            if best.as_ref().is_some_and(|best| best.tries <= FEW_TRIES || best.sets.is_empty()) {
                break;
            }
            let tracked = contested[..len].iter().copied().collect();
            let Some(better) = Self::tracking(hands, tracked, STEPS_FOR_SOME) else { break };
            best = Some(better);
        }
        best.filter(|best| best.tries <= MAX_TRIES)
    }

    /// There is none if the list takes more than so many steps.
    fn tracking(hands: &[OpenHand], tracked: CardSet, mut steps: usize) -> Option<Self> {
        let (first, further) = hands.split_at(hands.len().min(MAX_TRACKED_HANDS));
        let mut hands = Vec::new();
        let mut ways: FxHashMap<CardSet, u128> = [(CardSet::EMPTY, 1)].into_iter().collect();
        for open in first {
            let groups = groups(open, tracked);
            steps = steps.checked_sub(ways.len() * groups.len())?;
            let mut next = FxHashMap::default();
            for (&taken, &count) in &ways {
                for (cards, choices) in
                    groups.iter().filter(|(cards, _)| (*cards & taken).is_empty())
                {
                    *next.entry(taken | *cards).or_default() += count * choices.len() as u128;
                }
            }
            hands.push(TrackedHand { groups, ways_before: std::mem::replace(&mut ways, next) });
        }
        // The order of a map is not the same on every machine.
        let mut sets: Vec<(CardSet, u128)> = ways.into_iter().collect();
        sets.sort_unstable_by_key(|(cards, _)| cards.bits());
        let mut total = 0;
        for (_, ways) in &mut sets {
            total += *ways;
            *ways = total;
        }
        let further = further.iter().map(|open| open.choices.clone()).collect();
        let chooser = Self { hands, sets, further, tries: 0 };
        Some(Self { tries: chooser.measure_tries(), ..chooser })
    }

    fn measure_tries(&self) -> u64 {
        const CHOICES: u64 = 20;
        let mut random = ChaCha20Rng::from_seed([0; 32]);
        let mut chosen = vec![CardSet::EMPTY; self.hands.len() + self.further.len()];
        let mut successes =
            (1..=CHOICES * MAX_TRIES).filter(|_| self.try_once(&mut random, &mut chosen).is_some());
        successes.nth(CHOICES as usize - 1).map_or(u64::MAX, |tries| tries.div_ceil(CHOICES))
    }

    /// Makes a choice for each of the hands that it was made for, and tells all their cards.
    pub(super) fn choose(&self, random: &mut ChaCha20Rng, chosen: &mut [CardSet]) -> CardSet {
        loop {
            if let Some(taken) = self.try_once(random, chosen) {
                return taken;
            }
        }
    }

    /// The same, unless there is a clash.
    fn try_once(&self, random: &mut ChaCha20Rng, chosen: &mut [CardSet]) -> Option<CardSet> {
        // One number picks a set, and then one of the ways to split that.
        let mut way = random.random_range(0..self.sets.last()?.1);
        let place = self.sets.partition_point(|&(_, sum)| sum <= way);
        way -= place.checked_sub(1).map_or(0, |before| self.sets[before].1);
        let mut left = self.sets[place].0;

        let mut taken = CardSet::EMPTY;
        for (hand, chosen) in chosen.iter_mut().enumerate().rev() {
            *chosen = if let Some(hand) = self.hands.get(hand) {
                hand.take(&mut left, &mut way)?
            } else {
                let choices = &self.further[hand - self.hands.len()];
                choices[random.random_range(0..choices.len())]
            };
            if !(*chosen & taken).is_empty() {
                return None;
            }
            taken |= *chosen;
        }
        Some(taken)
    }
}

impl TrackedHand {
    /// Its choice in one `way` to split the tracked cards that are `left`. Both are then what remains
    /// for the hands before it.
    fn take(&self, left: &mut CardSet, way: &mut u128) -> Option<CardSet> {
        for (cards, choices) in self.groups.iter().filter(|(cards, _)| cards.is_subset(*left)) {
            let len = choices.len() as u128;
            let ways = self.ways_before.get(&(*left - *cards)).map_or(0, |ways| ways * len);
            if *way < ways {
                let choice = choices[(*way % len) as usize];
                *way /= len;
                *left -= *cards;
                return Some(choice);
            }
            *way -= ways;
        }
        None
    }
}

fn groups(open: &OpenHand, tracked: CardSet) -> Vec<(CardSet, Vec<CardSet>)> {
    let mut groups: BTreeMap<u64, Vec<CardSet>> = BTreeMap::new();
    for &choice in &open.choices {
        groups.entry((choice & tracked).bits()).or_default().push(choice);
    }
    groups.into_iter().map(|(bits, choices)| (CardSet::from_bits(bits), choices)).collect()
}

/// The cards, from the one that the hands are likeliest to take.
fn by_demand(hands: &[OpenHand]) -> [Card; 52] {
    let per_million = |open: &OpenHand, card| {
        open.choices.iter().filter(|choice| choice.contains(card)).count() * 1_000_000
            / open.choices.len()
    };
    let mut cards = Card::SUITED;
    cards.sort_by_cached_key(|&card| {
        Reverse(hands.iter().map(|open| per_million(open, card)).sum::<usize>())
    });
    cards
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{notation::HandRange, odds::hand_ranges::for_each_filling};

    #[test]
    fn every_filling_is_as_likely_whichever_cards_are_tracked() {
        let open = |range: &str| OpenHand {
            hand: 0,
            choices: range.parse::<HandRange>().unwrap().hands().collect(),
        };
        let hands = ["AA,AKs", "AKs,KQs", "KK,AsQs"].map(open);
        for len in [0, 3, 6, 52] {
            let mut times: FxHashMap<Vec<CardSet>, f64> = FxHashMap::default();
            for_each_filling(&hands, &mut |filling| {
                times.insert(filling.to_vec(), 0.0).map_or(Ok(()), Err)
            })
            .unwrap();
            let tracked = by_demand(&hands)[..len].iter().copied().collect();
            let chooser = Chooser::tracking(&hands, tracked, STEPS_FOR_ALL).unwrap();
            let mut random = ChaCha20Rng::from_seed([1; 32]);
            let mut chosen = vec![CardSet::EMPTY; 3];
            for _ in 0..100 * times.len() {
                chooser.choose(&mut random, &mut chosen);
                *times.get_mut(&chosen).unwrap() += 1.0;
            }
            let chi_squared: f64 =
                times.values().map(|times| (times - 100.0).powi(2) / 100.0).sum();
            let fillings = times.len() as f64;
            assert!((chi_squared - fillings).abs() < 4.0 * (2.0 * fillings).sqrt(), "{len}");
            assert_eq!(chooser.tries == 1, len == 52);
        }
    }
}
