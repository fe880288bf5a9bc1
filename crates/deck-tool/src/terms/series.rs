//! Going through the deals of a seed for those that fit.

use std::ops::ControlFlow;

use cards::{Seed, ShuffleNumber, odds::Found};

use super::{CompiledTerms, TermsError};
use crate::threads::{self, Batch, NoThreads};

/// How many deals are wanted, and from where.
#[derive(Clone, Copy)]
pub struct Series {
    pub start: ShuffleNumber,
    pub count: u64,
    /// How many deals in a row may fail the condition.
    pub max_tries: u64,
}

impl Series {
    /// The number of its first board. Deals that a condition chose are numbered afresh.
    pub const fn first_number(self, compiled: &CompiledTerms) -> u64 {
        if compiled.condition.selects() { 1 } else { self.start.get() }
    }

    /// The deals that it takes when all fit.
    pub fn whole(self) -> Result<Batch, TermsError> {
        let last = self.start.checked_add(self.count - 1).ok_or(TermsError::PastLastDeal)?;
        Ok(Batch { first: self.start, last })
    }

    /// Hands `take` the deals that fit, in order, a few or none at a time, with how many have been
    /// tried so far. Tells how many were tried in all.
    pub fn search<E: From<TermsError> + From<NoThreads>>(
        self,
        compiled: &CompiledTerms,
        seed: &Seed,
        threads: usize,
        mut take: impl FnMut(&[ShuffleNumber], u64) -> Result<(), E>,
    ) -> Result<u64, E> {
        let mut search = compiled.condition.search(seed);
        let patience = search.patience();
        let batches =
            Batch { first: self.start, last: ShuffleNumber::MAX }.split(search.batch_size());
        let work =
            move |batch: Batch, found: &mut Found| *found = search.find(batch.first..=batch.last);
        let before = self.start.get() - 1;
        let mut found = 0;
        let mut last_fit = before;
        threads::in_order(batches, threads, work, |batch, Found { deals: fits, division, .. }| {
            let found_before = found;
            for fit in fits.iter().map(|fit| fit.get()) {
                if found == self.count || fit - last_fit > self.max_tries {
                    break;
                }
                found += 1;
                last_fit = fit;
            }
            take(&fits[..(found - found_before) as usize], batch.last.get() - before)?;
            let failed_at = division.and_then(|division| division.deal);
            let tried_to = failed_at.map_or_else(|| batch.last.get(), |deal| deal.get() - 1);
            if found == self.count {
                Ok::<_, E>(ControlFlow::Break(()))
            } else if tried_to - last_fit >= self.max_tries {
                let rarity = compiled
                    .count_rarity()?
                    .map(|rarity| Box::new(rarity.in_search(self.count, self.max_tries)));
                Err(TermsError::NoneFit { tries: self.max_tries, found, rarity }.into())
            } else if let Some(division) = *division {
                Err(compiled.explain(division).into())
            } else {
                if tried_to - last_fit >= patience {
                    compiled.count_rarity()?;
                }
                Ok(ControlFlow::Continue(()))
            }
        })?;
        if found == self.count {
            Ok(last_fit - before)
        } else {
            Err(TermsError::PastLastDeal.into())
        }
    }
}
