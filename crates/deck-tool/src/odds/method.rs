//! Answering questions: exactly, or from a sample.

use std::ops::ControlFlow;

use cards::{
    Seed, ShuffleNumber,
    odds::{Effort, Odds, OddsError, Questions},
};
use plumbing::{Console, Error, Progress, SeedLength};

use super::{flags::MethodFlags, words::OddsMessage};
use crate::{
    terms::{CompiledTerms, error::TermsError},
    threads::{self, Batch},
};

/// The odds, with the seed of their sample, or any that was given.
pub fn answer(
    compiled: &CompiledTerms,
    questions: Questions,
    flags: &MethodFlags,
    console: &Console,
) -> Result<(Odds, Option<Seed>), Error> {
    let questions = questions.with_threads(threads::count(flags.threads));
    let run = Run { flags, compiled, questions, console };
    let seed = compiled.seed(flags.seed.as_ref());
    if let Some(odds) =
        run.count().map_err(|error| compiled.explain(error, Some(&run.questions)))?
    {
        return Ok((odds, seed));
    }
    let seed = seed.map_or_else(|| run.draw_seed(), Ok)?;
    Ok((run.sample(&seed)?, Some(seed)))
}

struct Run<'a> {
    flags: &'a MethodFlags,
    compiled: &'a CompiledTerms,
    questions: Questions,
    console: &'a Console,
}

impl Run<'_> {
    /// The size of the sample, if the command line or the script asks for one.
    fn tries(&self) -> Option<ShuffleNumber> {
        let of_script = self.compiled.script.as_ref().and_then(|script| script.generate);
        ShuffleNumber::new(self.flags.tries.or(of_script)?).ok()
    }

    /// The exact odds, unless a sample is asked for or they are too much work.
    fn count(&self) -> Result<Option<Odds>, OddsError> {
        if self.flags.exact || self.tries().is_none() && self.questions.is_about_one_small_hand() {
            let progress = Progress::of_share(self.console.err);
            self.questions.count(Effort::Thorough, |share| progress.show_share(share)).map(Some)
        } else if self.tries().is_some() {
            Ok(None)
        } else {
            self.questions.count_if_quick()
        }
    }

    fn draw_seed(&self) -> Result<Seed, Error> {
        let seed = plumbing::draw_seed(SeedLength::Spoken)?;
        self.console.tell(&OddsMessage::Seed(&seed));
        Ok(seed)
    }

    fn sample(&self, seed: &Seed) -> Result<Odds, TermsError> {
        let mut search = self.questions.search(seed);
        let last = self.tries().unwrap_or_else(|| search.usual_tries());
        let all = Batch { first: ShuffleNumber::ONE, last };
        let progress = Progress::new(all.deals(), self.console.err, true);
        let mut total = search.empty_sample();
        let batches = all.split(search.batch_size());
        let work = move |batch: Batch, sample: &mut Option<Result<Odds, OddsError>>| {
            *sample = Some(search.sample(batch.first..=batch.last));
        };
        threads::in_order(batches, threads::count(self.flags.threads), work, |batch, sample| {
            if let Some(sample) = sample.take() {
                sample
                    .and_then(|sample| total.merge(&sample))
                    .map_err(|error| self.compiled.explain(error, Some(&self.questions)))?;
            }
            progress.advance(batch.deals());
            Ok::<_, TermsError>(ControlFlow::Continue(()))
        })?;
        Ok(total)
    }
}
