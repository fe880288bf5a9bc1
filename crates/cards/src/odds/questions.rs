//! Questions about the deals that meet a condition, and the ways to answer them.

use std::sync::Arc;

use super::{
    answer::Odds,
    drawing::DrawingDealer,
    error::{DivisionByZero, HandRangeFault, OddsError},
    exact::{self, Effort},
    excerpt::Excerpt,
    hand_ranges::{HandRanges, RangeDealer},
    query::Query,
    search::{Search, Source},
    tally::Tally,
    value::Question,
};
use crate::{
    notation::HandRange,
    numbers::{Player, ShuffleNumber},
    shuffle::Seed,
};

/// How questions are answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// By counting every possibility, with [`Effort::Thorough`], which may take an hour and 2 GiB.
    Exact,
    /// By trying the deals of a seed, from the first to this one.
    Sample(Seed, ShuffleNumber),
    /// Exactly if that is quick, and otherwise from the [usual number](Search::usual_tries) of deals.
    ExactOrSample(Seed),
}

/// Compiled questions, with their condition and its plan.
#[derive(Clone, Debug)]
pub struct Questions {
    pub(super) query: Arc<Query>,
    pub(super) list: Arc<[Question]>,
    pub(super) dealing: Dealing,
    pub(super) threads: usize,
}

/// How the hands come about.
#[derive(Clone, Debug)]
pub(super) enum Dealing {
    /// As the plan says.
    Plain,
    Ranges(Arc<HandRanges>),
    /// Player 1 draws until the test of this query holds.
    Until(Arc<Query>),
}

impl Questions {
    /// How many deals a sample has at most, unless a number is asked for.
    pub const USUAL_TRIES: ShuffleNumber = match ShuffleNumber::new(1_000_000) {
        Ok(number) => number,
        Err(_) => ShuffleNumber::MAX,
    };

    /// Whether they or their condition ask about `poker`, `wins`, `ties` or `equity`.
    pub fn uses_poker(&self) -> bool {
        self.query.poker_hands().next().is_some()
    }

    /// Whether they or their condition ask for `tricks`.
    pub fn uses_tricks(&self) -> bool {
        self.query.uses_tricks()
    }

    pub(super) fn new(query: Query, list: Vec<Question>) -> Self {
        Self { query: Arc::new(query), list: list.into(), dealing: Dealing::Plain, threads: 1 }
    }

    /// The same questions, where each of these players holds one of the hands of a range. Every way
    /// to hold them together is equally likely. A [`Tally`] takes no notice of ranges.
    ///
    /// # Errors
    ///
    /// A range does not fit its hand or the cards that are left, the ranges clash, or player 1 draws.
    pub fn with_ranges(self, ranges: &[(Player, HandRange)]) -> Result<Self, OddsError> {
        let Some(&(first, _)) = ranges.first() else { return Ok(self) };
        if matches!(self.dealing, Dealing::Until(_)) {
            return Err(OddsError::HandRange(first, HandRangeFault::Drawing));
        }
        let dealing = Dealing::Ranges(Arc::new(HandRanges::new(&self.query.plan, ranges)?));
        // A list of their own keeps their samples from being merged with the earlier ones.
        let list = self.list.iter().cloned().collect();
        Ok(Self { list, dealing, ..self })
    }

    /// Lets a long exact count of poker, and [`Tally::solve_ahead`], use up to so many threads, the caller's among them.
    #[must_use]
    pub const fn with_threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// What is asked, in order.
    pub fn list(&self) -> &[Question] {
        &self.list
    }

    /// Answers them.
    ///
    /// # Errors
    ///
    /// Those of [`Questions::count`] or of [`Search::sample`].
    pub fn answer(&self, method: &Method) -> Result<Odds, OddsError> {
        match method {
            Method::Exact => self.count(Effort::Thorough, |_| ()),
            Method::Sample(seed, last) => self.search(seed).sample(ShuffleNumber::ONE..=*last),
            Method::ExactOrSample(seed) => {
                if let Some(odds) = self.count_if_quick()? {
                    return Ok(odds);
                }
                let mut search = self.search(seed);
                let last = search.usual_tries();
                search.sample(ShuffleNumber::ONE..=last)
            }
        }
    }

    /// Counts every possibility, and tells `progress` now and then what share of the work is done.
    ///
    /// # Errors
    ///
    /// That is too much work, or `rnd` is used. Or a deal divides by zero, or a question has too many
    /// different values.
    pub fn count(&self, effort: Effort, mut progress: impl FnMut(f64)) -> Result<Odds, OddsError> {
        exact::count(self, effort, &mut progress)
    }

    /// The exact odds, if they can be counted with [`Effort::Quick`].
    ///
    /// # Errors
    ///
    /// A deal divides by zero.
    pub fn count_if_quick(&self) -> Result<Option<Odds>, OddsError> {
        match self.count(Effort::Quick, |_| ()) {
            Err(division @ OddsError::DivisionByZero(_)) => Err(division),
            // Even too many values may be few enough in a sample.
            result => Ok(result.ok()),
        }
    }

    /// Whether everything concerns one hand, which has at most 30 million possibilities, and nothing uses `rnd`.
    #[doc(hidden)]
    pub fn is_about_one_small_hand(&self) -> bool {
        let is_small = exact::possibilities(&self.query) <= 30_000_000;
        matches!(self.dealing, Dealing::Plain)
            && self.query.hands().len() <= 1
            && is_small
            && self.query.check_no_draws().is_ok()
    }

    /// The line at which one of their deals has divided by zero, in a question or in their
    /// condition. There is none if those have no division at that place.
    pub fn excerpt(&self, division: DivisionByZero) -> Option<Excerpt> {
        self.query.places.excerpt(division)
    }

    /// Prepares to try the deals of a seed.
    pub fn search(&self, seed: &Seed) -> Search {
        let source = match &self.dealing {
            Dealing::Plain => Source::plain(seed, &self.query),
            Dealing::Ranges(ranges) => Source::Ranges(RangeDealer::new(seed, &self.query, ranges)),
            Dealing::Until(stop) => {
                Source::Until(Box::new(DrawingDealer::new(seed, &self.query, stop)))
            }
        };
        Search::new(&self.query, Arc::clone(&self.list), source, seed)
    }

    /// Prepares to answer them over deals of one's own.
    pub fn tally(&self) -> Tally {
        Tally::new(&self.query, &self.list, self.threads)
    }
}
