//! Going through the deals of a seed for those that fit.

use std::{collections::HashSet, ops::ControlFlow};

use cards::{
    Seed, ShuffleNumber,
    odds::{Found, Search},
};

use super::{CompiledTerms, error::TermsError};
use crate::threads::{self, Batch, NoThreads};

/// How many deals are wanted, and from where.
#[derive(Clone, Copy)]
pub struct Series {
    pub start: ShuffleNumber,
    pub count: u64,
    /// How many deals in a row may fail the condition.
    pub max_tries: u64,
}

/// Picks among the deals that meet the condition.
pub trait Chooser {
    /// Whether the deal in this row is the next board. It is asked of each deal in turn.
    fn accepts(&mut self, fits: &Found, row: usize) -> bool;

    /// The chooser's own condition, if that has refused a deal since the last board.
    fn unmet(&self) -> Option<&str> {
        None
    }
}

struct EveryFit;

impl Chooser for EveryFit {
    fn accepts(&mut self, _: &Found, _: usize) -> bool {
        true
    }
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
        take: impl FnMut(&[ShuffleNumber], u64) -> Result<(), E>,
    ) -> Result<u64, E> {
        self.choose(compiled, compiled.condition.search(seed), &mut EveryFit, threads, take)
    }

    /// The same, for those of the deals that fit which a chooser accepts.
    pub fn choose<E: From<TermsError> + From<NoThreads>>(
        self,
        compiled: &CompiledTerms,
        mut search: Search,
        chooser: &mut impl Chooser,
        threads: usize,
        mut take: impl FnMut(&[ShuffleNumber], u64) -> Result<(), E>,
    ) -> Result<u64, E> {
        let patience = search.patience();
        let batches =
            Batch { first: self.start, last: ShuffleNumber::MAX }.split(search.batch_size());
        let work =
            move |batch: Batch, found: &mut Found| *found = search.find(batch.first..=batch.last);
        let before = self.start.get() - 1;
        let mut counted_mixes = HashSet::new();
        let mut found = 0;
        let mut last_fit = before;
        threads::in_order(batches, threads, work, |batch, fits: &mut Found| {
            let mut chosen = Vec::new();
            for (row, &fit) in fits.deals.iter().enumerate() {
                if found == self.count || fit.get() - last_fit > self.max_tries {
                    break;
                }
                if chooser.accepts(fits, row) {
                    chosen.push(fit);
                    found += 1;
                    last_fit = fit.get();
                }
            }
            take(&chosen, batch.last.get() - before)?;
            let failed_at = fits.division.and_then(|division| division.deal);
            let tried_to = failed_at.map_or_else(|| batch.last.get(), |deal| deal.get() - 1);
            if found == self.count {
                Ok::<_, E>(ControlFlow::Break(()))
            } else if tried_to - last_fit >= self.max_tries {
                if let Some(text) = chooser.unmet().map(str::to_owned) {
                    return Err(TermsError::MixNotMet { text, tries: self.max_tries, found }.into());
                }
                let rarity = compiled
                    .count_rarity()?
                    .map(|rarity| Box::new(rarity.in_search(self.count, self.max_tries)));
                Err(TermsError::NoneFit { tries: self.max_tries, found, rarity }.into())
            } else if let Some(division) = fits.division {
                Err(compiled.explain(division).into())
            } else {
                if tried_to - last_fit >= patience {
                    match chooser.unmet() {
                        Some(text) if counted_mixes.insert(text.to_owned()) => {
                            compiled.check_mix(text)?;
                        }
                        Some(_) => {}
                        None => _ = compiled.count_rarity()?,
                    }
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
