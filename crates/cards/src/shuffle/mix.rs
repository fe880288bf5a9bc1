//! The order in which the boards of a lesson take their conditions.

use super::{Seed, Shuffler, words::Keystream};
use crate::numbers::ShuffleNumber;

const KEY_PREFIX: &str = "hilow-mix-v1:";

/// The numbers 0 to n − 1, run after run, each run in an order of its own.
///
/// The orders depend only on the seed, and tell nothing of its deals.
///
/// ```
/// use cards::{MixOrder, Seed};
///
/// let mut second_run: Vec<usize> = MixOrder::new(&Seed::new("demo")?, 3).skip(3).take(3).collect();
/// second_run.sort();
/// assert_eq!(second_run, [0, 1, 2]);
/// # Ok::<(), cards::SeedError>(())
/// ```
#[derive(Clone, Debug)]
pub struct MixOrder {
    shuffler: Shuffler,
    kinds: usize,
    next_run: Option<ShuffleNumber>,
    rest_of_run: std::vec::IntoIter<usize>,
}

impl MixOrder {
    /// The order for so many kinds of board. With none, it is empty.
    pub fn new(seed: &Seed, kinds: usize) -> Self {
        Self {
            shuffler: Shuffler(Keystream::with_prefix(KEY_PREFIX, seed)),
            kinds,
            next_run: Some(ShuffleNumber::ONE),
            rest_of_run: Vec::new().into_iter(),
        }
    }

    fn start_run(&mut self) -> Option<usize> {
        let number = self.next_run?;
        let mut run: Vec<usize> = (0..self.kinds).collect();
        self.shuffler.shuffle(number, &mut run);
        self.next_run = number.checked_add(1);
        self.rest_of_run = run.into_iter();
        self.rest_of_run.next()
    }
}

impl Iterator for MixOrder {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.rest_of_run.next().or_else(|| self.start_run())
    }
}
