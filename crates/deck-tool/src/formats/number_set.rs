//! A set of deal numbers.

use std::collections::BTreeMap;

/// A set of numbers, as runs. Deals that are numbered in turn take no more memory than one.
#[derive(Default)]
pub struct NumberSet(BTreeMap<u64, u64>);

impl NumberSet {
    /// Adds a number, and tells whether it was new.
    pub fn insert(&mut self, number: u64) -> bool {
        let below = self.0.range(..=number).next_back().map(|(&first, &last)| (first, last));
        if below.is_some_and(|(_, last)| last >= number) {
            return false;
        }
        let first =
            below.filter(|&(_, last)| last + 1 == number).map_or(number, |(first, _)| first);
        let last = number.checked_add(1).and_then(|next| self.0.remove(&next)).unwrap_or(number);
        self.0.insert(first, last);
        true
    }

    /// The lowest number that is not in the set.
    pub fn first_missing(&self) -> u64 {
        self.0.get(&0).map_or(0, |last| last.saturating_add(1))
    }
}
