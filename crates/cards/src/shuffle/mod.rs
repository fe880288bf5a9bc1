//! The step from a seed to an order. It is fixed for good: `docs/shuffle.md` is its specification.

mod batch;
mod lanes;
mod mix;
mod seed;
mod words;

use std::fmt;

use crate::numbers::ShuffleNumber;
use batch::swap_batch;
pub(crate) use lanes::{LANES, Lanes, MAX_ITEMS};
pub use mix::MixOrder;
pub use seed::{Seed, SeedError};
use words::Keystream;

/// The numbered shuffles of one seed.
///
/// Every order is equally likely, and any shuffle is reached without making the ones before it.
/// Going through them in turn is fastest.
///
/// ```
/// use cards::{Card, Seed, ShuffleNumber, Shuffler};
///
/// let mut cards = Card::SUITED;
/// Shuffler::new(&Seed::new("demo")?).shuffle(ShuffleNumber::ONE, &mut cards);
/// assert_ne!(cards, Card::SUITED);
/// # Ok::<(), cards::SeedError>(())
/// ```
#[derive(Clone)]
pub struct Shuffler(Keystream);

impl Shuffler {
    /// The shuffles of this seed.
    pub fn new(seed: &Seed) -> Self {
        Self(Keystream::new(seed))
    }

    /// Rearranges the items as shuffle `number` does. Where each goes depends only on its place
    /// and on how many there are: start from index order to get what a [`Deck`](crate::Deck) gets.
    #[inline]
    pub fn shuffle<T>(&mut self, number: ShuffleNumber, items: &mut [T]) {
        let mut words = self.0.words(number);
        let len = items.len();
        // Each batch is as long as one word can serve: five words for a pack, 140 for 16 packs.
        swap_batch::<18, T>(items, 0, &mut words);
        for start in (18..len.min(54)).step_by(9) {
            swap_batch::<9, T>(items, start, &mut words);
        }
        for start in (54..len.min(864)).step_by(6) {
            swap_batch::<6, T>(items, start, &mut words);
        }
        for start in 864..len {
            swap_batch::<1, T>(items, start, &mut words);
        }
    }
}

impl fmt::Debug for Shuffler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shuffler").finish_non_exhaustive()
    }
}
