//! Choosing a hand from each range, so that every choice without a clash is equally likely.
//!
//! Six players who all hold `QQ+,AK` nearly always clash, so choosing again until they do not would
//! take too long. Instead, the sets of cards that the narrow ranges can take together are listed, each
//! with its number of ways. One set is drawn, and is then split among the hands from the last to the first.
//! Ranges that are too wide for that list clash less often. If they do, the whole choice is made again.

use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use rustc_hash::FxHashMap;

use super::OpenHand;
use crate::card::CardSet;

/// A range joins the list if that takes at most so many steps.
const MAX_STEPS: usize = 1 << 20;

/// Ranges are refused unless so many of so many choices have no clash.
const LEAST_SUCCESSES: usize = 20;
const TRIALS: usize = 200_000;

#[derive(Debug)]
pub(super) struct Chooser {
    /// For each listed hand, the ways in which those before it can take each set of cards.
    ways_before: Vec<FxHashMap<CardSet, u128>>,
    /// The sets that all the listed hands can take, each with the sum of the ways up to and with it.
    sets: Vec<(CardSet, u128)>,
}

impl Chooser {
    /// There is none if the hands always clash, or nearly always.
    pub(super) fn new(hands: &[OpenHand]) -> Option<Self> {
        let mut ways_before = Vec::new();
        let mut ways: FxHashMap<CardSet, u128> = [(CardSet::EMPTY, 1)].into_iter().collect();
        // Twelve hands have fewer ways than 128 bits can hold.
        for open in hands.iter().take(12) {
            if ways.len() * open.choices.len() > MAX_STEPS {
                break;
            }
            let mut next = FxHashMap::default();
            for (&taken, &count) in &ways {
                for &cards in open.choices.iter().filter(|&&cards| (cards & taken).is_empty()) {
                    *next.entry(taken | cards).or_default() += count;
                }
            }
            ways_before.push(std::mem::replace(&mut ways, next));
        }
        // The order of a map is not the same on every machine.
        let mut sets: Vec<(CardSet, u128)> = ways.into_iter().collect();
        sets.sort_unstable_by_key(|(cards, _)| cards.bits());
        let mut total = 0;
        for (_, ways) in &mut sets {
            total += *ways;
            *ways = total;
        }

        let chooser = Self { ways_before, sets };
        let mut random = ChaCha20Rng::from_seed([0; 32]);
        let mut chosen = vec![CardSet::EMPTY; hands.len()];
        let mut successes =
            (0..TRIALS).filter_map(|_| chooser.try_once(hands, &mut random, &mut chosen));
        successes.nth(LEAST_SUCCESSES - 1).is_some().then_some(chooser)
    }

    /// Makes a choice for each of the hands that it was made for, and tells all their cards.
    pub(super) fn choose(
        &self,
        hands: &[OpenHand],
        random: &mut ChaCha20Rng,
        chosen: &mut [CardSet],
    ) -> CardSet {
        loop {
            if let Some(taken) = self.try_once(hands, random, chosen) {
                return taken;
            }
        }
    }

    /// The same, unless there is a clash.
    fn try_once(
        &self,
        hands: &[OpenHand],
        random: &mut ChaCha20Rng,
        chosen: &mut [CardSet],
    ) -> Option<CardSet> {
        let way = random.random_range(0..self.sets.last()?.1);
        let place = self.sets.partition_point(|&(_, sum)| sum <= way);
        let listed = self.sets[place].0;
        let mut taken = listed;
        for (open, chosen) in hands.iter().zip(chosen.iter_mut()).skip(self.ways_before.len()) {
            *chosen = open.choices[random.random_range(0..open.choices.len())];
            if !(*chosen & taken).is_empty() {
                return None;
            }
            taken |= *chosen;
        }
        let ways_of_earlier_sets = place.checked_sub(1).map_or(0, |last| self.sets[last].1);
        self.split(listed, way - ways_of_earlier_sets, hands, chosen);
        Some(taken)
    }

    /// Splits cards among the listed hands, in the way that has this number among all such ways.
    fn split(&self, mut cards: CardSet, mut way: u128, hands: &[OpenHand], chosen: &mut [CardSet]) {
        for (place, ways_before) in self.ways_before.iter().enumerate().rev() {
            for &choice in hands[place].choices.iter().filter(|choice| choice.is_subset(cards)) {
                let ways = ways_before.get(&(cards - choice)).copied().unwrap_or(0);
                if way < ways {
                    chosen[place] = choice;
                    break;
                }
                way -= ways;
            }
            cards -= chosen[place];
        }
    }
}
