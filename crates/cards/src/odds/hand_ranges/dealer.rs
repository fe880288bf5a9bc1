//! The numbered deals of a seed, where some hands have ranges.

use std::sync::Arc;

use rand::{SeedableRng, rngs::ChaCha20Rng};
use sha2::{Digest, Sha256};

use super::HandRanges;
use crate::{
    card::CardSet,
    dealing::{Hands, SetDealer},
    numbers::ShuffleNumber,
    odds::query::Query,
    shuffle::Seed,
};

const KEY_PREFIX: &str = "hilow-range-v1:";

/// Chooses the hands that have ranges, and deals the other cards in the order of the shuffle.
#[derive(Clone, Debug)]
pub(crate) struct RangeDealer {
    ranges: Arc<HandRanges>,
    key: [u8; 32],
    shuffles: SetDealer,
    /// The hands that the query looks at, and the cards that are given to each.
    wanted: Vec<usize>,
    given: Vec<u64>,
    /// The hand that gets each of the cards that the ranges leave.
    receivers: Vec<usize>,
    /// The cards of each hand of the plan in the last deal, without the given ones.
    dealt: Vec<CardSet>,
}

impl RangeDealer {
    pub(in crate::odds) fn new(seed: &Seed, query: &Query, ranges: &Arc<HandRanges>) -> Self {
        let plan = &query.plan;
        let wanted = query.hands();
        let mut receivers = plan.receivers();
        receivers.retain(|&hand| ranges.hands.iter().all(|open| open.hand != hand));
        // No card needs dealing after the last that is looked at.
        receivers.truncate(
            receivers.iter().rposition(|hand| wanted.contains(hand)).map_or(0, |last| last + 1),
        );
        Self {
            ranges: Arc::clone(ranges),
            key: Sha256::new()
                .chain_update(KEY_PREFIX)
                .chain_update(seed.as_str())
                .finalize()
                .into(),
            shuffles: SetDealer::new(seed, plan, &[]),
            given: plan.given_sets(&wanted),
            wanted,
            receivers,
            dealt: vec![CardSet::EMPTY; plan.hand_count()],
        }
    }

    /// About how many tries it takes to choose the hands of one deal.
    pub(crate) fn tries(&self) -> u64 {
        self.ranges.chooser.tries
    }

    /// Fills the first rows with deals `first` and on. The last of them must have a number.
    pub(crate) fn deal(&mut self, first: ShuffleNumber, rows: usize, hands: &mut Hands) {
        let mut chosen = vec![CardSet::EMPTY; self.ranges.hands.len()];
        for row in 0..rows {
            let number = first.checked_add(row as u64).unwrap_or(first);
            let mut random = ChaCha20Rng::from_seed(self.key);
            random.set_stream(number.get());
            let taken = self.ranges.chooser.choose(&mut random, &mut chosen);

            self.dealt.fill(CardSet::EMPTY);
            for (open, &cards) in self.ranges.hands.iter().zip(&chosen) {
                self.dealt[open.hand] = cards;
            }
            let left =
                self.shuffles.shuffle(number).iter().filter(|free| !taken.contains(free.card));
            for (free, &hand) in left.zip(&self.receivers) {
                self.dealt[hand].insert(free.card);
            }
            for ((column, &hand), given) in hands.columns_mut().zip(&self.wanted).zip(&self.given) {
                column[row] = given | self.dealt[hand].bits();
            }
        }
    }
}
