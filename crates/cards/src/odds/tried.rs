//! Which deals a sample has tried, so that none is counted twice.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{numbers::ShuffleNumber, shuffle::Seed};

/// Some deals of some seeds. A range is joined to the one before it, so a search in order keeps one.
#[derive(Clone, Debug, Default)]
pub(super) struct TriedDeals {
    /// For the text of each seed, the last deal of each range by its first.
    ranges: BTreeMap<String, BTreeMap<u64, u64>>,
}

impl TriedDeals {
    pub(super) fn new(seed: &Seed, range: &RangeInclusive<ShuffleNumber>) -> Self {
        let deals = (!range.is_empty()).then(|| (range.start().get(), range.end().get()));
        Self { ranges: [(seed.as_str().to_owned(), deals.into_iter().collect())].into() }
    }

    /// Whether both have some deal.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        other.ranges.iter().any(|(seed, theirs)| {
            let Some(ours) = self.ranges.get(seed) else { return false };
            theirs.iter().any(|(first, last)| {
                ours.range(..=last).next_back().is_some_and(|(_, our_last)| our_last >= first)
            })
        })
    }

    /// Adds deals of which it has none yet.
    pub(super) fn extend(&mut self, other: &Self) {
        for (seed, theirs) in &other.ranges {
            let ours = self.ranges.entry(seed.clone()).or_default();
            for (&first, &last) in theirs {
                match ours.range_mut(..first).next_back() {
                    Some((_, our_last)) if *our_last + 1 == first => *our_last = last,
                    _ => {
                        ours.insert(first, last);
                    }
                }
            }
        }
    }
}
