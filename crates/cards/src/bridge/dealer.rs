//! Numbered bridge deals.

use super::BridgeDeal;
use crate::{
    card::{CardSet, Pack},
    dealing::{DealCache, DealPlan},
    numbers::{PackCount, PlayerCount, ShuffleNumber},
    shuffle::Seed,
    table::{Portion, Shortage},
};

/// Makes the same deals as a [`Dealer`](crate::Dealer) for four players and one pack without
/// jokers, and faster: the hands are sets, which need no sorting.
///
/// Either dealer is fastest when asked for its deals in turn: it then makes 64 at a time, with
/// vector instructions where the processor has AVX2 or AVX-512.
#[derive(Clone, Debug)]
pub struct BridgeDealer {
    cache: DealCache,
}

impl BridgeDealer {
    /// Prepares to deal from the top, a card at a time, starting with North.
    ///
    /// # Errors
    ///
    /// The `portion` is more than 13 cards each.
    pub fn new(seed: &Seed, portion: Portion) -> Result<Self, Shortage> {
        Ok(Self {
            cache: DealCache::new(
                seed,
                &DealPlan::new(Pack::NO_JOKERS, PlayerCount::FOUR, portion)?,
            ),
        })
    }

    /// Prepares to deal by a plan, if that is for four players and one pack without jokers.
    pub fn with_plan(seed: &Seed, plan: &DealPlan) -> Option<Self> {
        let pack = plan.pack();
        let is_bridge =
            plan.hand_sizes().len() == 4 && pack.copies() == PackCount::ONE && !pack.has_jokers();
        is_bridge.then(|| Self { cache: DealCache::new(seed, plan) })
    }

    /// Deal `number` of the seed.
    #[inline]
    pub fn deal(&mut self, number: ShuffleNumber) -> BridgeDeal {
        let row = self.cache.row_of(number);
        BridgeDeal(std::array::from_fn(|seat| {
            CardSet::from_bits(self.cache.hands.column(seat, 0)[row])
        }))
    }
}
