//! Going through the deals of a seed for those that fit.

use std::{collections::HashSet, ops::ControlFlow};

use cards::{
    Seed, ShuffleNumber,
    odds::{Found, Questions},
};

use super::{CompiledTerms, error::TermsError};
use crate::threads::{self, Batch, NoThreads};

/// How many deals are wanted, and from where.
#[derive(Clone, Copy)]
pub struct Series {
    pub start: ShuffleNumber,
    pub count: u64,
    /// How many deals in a row may fail the condition, if that was typed.
    pub max_tries: Option<u64>,
    /// Whether a seal has fixed the terms.
    pub is_sealed: bool,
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
        self.choose(compiled, None, seed, &mut EveryFit, threads, take)
    }

    /// The same, for those of the deals that fit which a chooser accepts by these `questions`.
    pub fn choose<E: From<TermsError> + From<NoThreads>>(
        self,
        compiled: &CompiledTerms,
        questions: Option<&Questions>,
        seed: &Seed,
        chooser: &mut impl Chooser,
        threads: usize,
        mut take: impl FnMut(&[ShuffleNumber], u64) -> Result<(), E>,
    ) -> Result<u64, E> {
        let mut search =
            questions.map_or_else(|| compiled.condition.search(seed), |it| it.search(seed));
        let before = self.start.get() - 1;
        let mut state = SearchState {
            series: self,
            compiled,
            questions,
            chooser,
            max_tries: self.max_tries.unwrap_or_else(|| search.max_tries()),
            patience: search.patience(),
            found: 0,
            last_fit: before,
            counted_mixes: HashSet::new(),
        };
        let batches =
            Batch { first: self.start, last: ShuffleNumber::MAX }.split(search.batch_size());
        let work =
            move |batch: Batch, found: &mut Found| *found = search.find(batch.first..=batch.last);
        threads::in_order(batches, threads, work, |batch, fits: &mut Found| {
            take(&state.choose(fits), batch.last.get() - before)?;
            if state.is_complete() {
                return Ok::<_, E>(ControlFlow::Break(()));
            }
            state.check_prospects(batch, fits)?;
            Ok(ControlFlow::Continue(()))
        })?;
        if state.is_complete() {
            Ok(state.last_fit - before)
        } else {
            Err(TermsError::PastLastDeal.into())
        }
    }
}

/// How far a search has come.
struct SearchState<'a> {
    series: Series,
    compiled: &'a CompiledTerms,
    questions: Option<&'a Questions>,
    chooser: &'a mut dyn Chooser,
    max_tries: u64,
    /// After so many deals without a board, it is worth counting whether any can be found.
    patience: u64,
    found: u64,
    /// The number of the deal that was the last board.
    last_fit: u64,
    counted_mixes: HashSet<String>,
}

impl SearchState<'_> {
    const fn is_complete(&self) -> bool {
        self.found == self.series.count
    }

    /// The next boards, from the deals of one batch that meet the condition.
    fn choose(&mut self, fits: &Found) -> Vec<ShuffleNumber> {
        let mut chosen = Vec::new();
        for (row, &fit) in fits.deals.iter().enumerate() {
            if self.is_complete() || fit.get() - self.last_fit > self.max_tries {
                break;
            }
            if self.chooser.accepts(fits, row) {
                chosen.push(fit);
                self.found += 1;
                self.last_fit = fit.get();
            }
        }
        chosen
    }

    /// Refuses to go on after a batch, if that would lead nowhere.
    fn check_prospects(&mut self, batch: Batch, fits: &Found) -> Result<(), TermsError> {
        let failed_at = fits.division.and_then(|division| division.deal);
        let tried_to = failed_at.map_or_else(|| batch.last.get(), |deal| deal.get() - 1);
        let in_vain = tried_to - self.last_fit;
        if in_vain >= self.max_tries {
            Err(self.reason_to_give_up())
        } else if let Some(division) = fits.division {
            Err(self.compiled.explain(division, self.questions))
        } else if in_vain >= self.patience {
            self.check_possible()
        } else {
            Ok(())
        }
    }

    fn reason_to_give_up(&self) -> TermsError {
        let Series { count, is_sealed, .. } = self.series;
        let tries = self.max_tries;
        if let Some(text) = self.chooser.unmet() {
            return TermsError::MixNotMet { text: text.to_owned(), tries, found: self.found };
        }
        match self.compiled.count_rarity() {
            Err(impossible) => impossible,
            Ok(_) if is_sealed => TermsError::SealTooRare(tries),
            Ok(rarity) => {
                let rarity = rarity.map(|rarity| Box::new(rarity.in_search(count, tries)));
                TermsError::NoneFit { tries, found: self.found, rarity }
            }
        }
    }

    /// Counts the condition that is holding the search up, once, and refuses an impossible one.
    fn check_possible(&mut self) -> Result<(), TermsError> {
        let Some(text) = self.chooser.unmet() else {
            return self.compiled.count_rarity().map(drop);
        };
        let is_new = self.counted_mixes.insert(text.to_owned());
        if is_new { self.compiled.check_mix(text) } else { Ok(()) }
    }
}
