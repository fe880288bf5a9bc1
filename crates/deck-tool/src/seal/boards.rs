//! Finding the deal of each board of a seal, and searching no further than is asked.

use cards::{Seed, ShuffleNumber};

use super::{error::SealError, record::OpenSeal};
use crate::{
    terms::{CompiledTerms, error::TermsError, series::Series},
    threads,
};

/// Is told how many more boards a search has found, and how many deals it has tried in all.
pub type OnProgress<'a> = &'a dyn Fn(u64, u64);

pub struct SealedBoards<'a> {
    pub terms: CompiledTerms,
    pub series: Series,
    seed: &'a Seed,
    /// The deals that the condition has chosen so far.
    chosen: Vec<ShuffleNumber>,
    on_progress: OnProgress<'a>,
}

impl<'a> SealedBoards<'a> {
    pub fn new(
        open: &'a OpenSeal,
        max_tries: Option<u64>,
        on_progress: OnProgress<'a>,
    ) -> Result<Self, SealError> {
        let terms = open.compile()?;
        let series = open.seal.series(max_tries);
        Ok(Self { terms, series, seed: &open.seed, chosen: Vec::new(), on_progress })
    }

    /// Whether a board is found only by finding all those before it.
    pub const fn needs_search(&self) -> bool {
        self.terms.condition.selects()
    }

    /// The deal of the board at this place in the series, counted from 0.
    pub fn deal_at(&mut self, place: u64) -> Result<ShuffleNumber, TermsError> {
        if !self.needs_search() {
            return self.series.start.checked_add(place).ok_or(TermsError::PastLastDeal);
        }
        let found = self.chosen.len() as u64;
        if place >= found {
            // Starting a search costs more than a few boards do, so each finds as many again.
            let wanted = (place + 1).max(2 * found).min(self.series.count);
            self.search(wanted - found)?;
        }
        self.chosen.get(place as usize).copied().ok_or(TermsError::PastLastDeal)
    }

    /// Finds so many more boards.
    fn search(&mut self, count: u64) -> Result<(), TermsError> {
        let start = match self.chosen.last() {
            Some(last) => last.checked_add(1).ok_or(TermsError::PastLastDeal)?,
            None => self.series.start,
        };
        let tried_before = start.get() - self.series.start.get();
        let rest = Series { start, count, ..self.series };
        rest.search(&self.terms, self.seed, threads::count(None), |fits, tried| {
            self.chosen.extend(fits);
            (self.on_progress)(fits.len() as u64, tried_before + tried);
            Ok::<_, TermsError>(())
        })?;
        Ok(())
    }
}
