//! Trying a condition before it is sealed.

use cards::Seed;

use crate::{
    terms::{CompiledTerms, error::TermsError, series::Series},
    threads::{self, NoThreads},
};

/// At least so many deals are tried, to find a division by zero that only some of them have.
const DEALS: u64 = 100_000;

/// Why a search without a count has ended.
enum End {
    Passed,
    Failed(TermsError),
}

impl From<TermsError> for End {
    fn from(error: TermsError) -> Self {
        Self::Failed(error)
    }
}

impl From<NoThreads> for End {
    fn from(error: NoThreads) -> Self {
        Self::Failed(error.into())
    }
}

/// Refuses a condition that no deal is found for, or that divides by zero. The real seed is not
/// known yet, so any `seed` will do. `on_progress` is told how many deals have been tried.
pub fn try_condition(
    terms: &CompiledTerms,
    series: Series,
    seed: &Seed,
    on_progress: impl Fn(u64),
) -> Result<(), TermsError> {
    let endless = Series { count: u64::MAX, ..series };
    let mut has_fit = false;
    let searched = endless.search(terms, seed, threads::count(None), |fits, tried| {
        on_progress(tried);
        has_fit |= !fits.is_empty();
        if has_fit && tried >= DEALS { Err(End::Passed) } else { Ok(()) }
    });
    match searched {
        // Once a deal has fitted, a longer search would find the rest.
        Err(End::Failed(TermsError::NoneFit { .. } | TermsError::PastLastDeal)) if has_fit => {
            Ok(())
        }
        Err(End::Failed(error)) => Err(error),
        Ok(_) | Err(End::Passed) => Ok(()),
    }
}
