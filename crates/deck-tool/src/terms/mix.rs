//! Boards that take turns at meeting several conditions.

use cards::{
    MixOrder, Seed, ShuffleNumber,
    odds::{Found, Questions},
};

use super::{
    CompiledTerms,
    error::TermsError,
    series::{Chooser, Series},
};
use crate::threads::NoThreads;

/// The conditions of `--mix`. They are worked out, like questions, for each deal that meets `--where`.
pub struct Mix(Questions);

/// How a search went.
pub struct Searched {
    pub tried: u64,
    /// The text of each condition of a mix, and how many of the deals tried met it and `--where`.
    pub of_mix: Vec<(String, u64)>,
}

impl Mix {
    /// Compiles the conditions, if there are any.
    pub fn compile(texts: &[String], compiled: &CompiledTerms) -> Result<Option<Self>, TermsError> {
        if texts.is_empty() { Ok(None) } else { compiled.tests(texts).map(Self).map(Some) }
    }

    /// The index of each board's condition, from the first board on.
    pub fn order(&self, seed: &Seed) -> MixOrder {
        MixOrder::new(seed, self.0.list().len())
    }

    /// As [`Series::search`], but each board meets its own condition too.
    pub fn search<E: From<TermsError> + From<NoThreads>>(
        &self,
        series: Series,
        compiled: &CompiledTerms,
        seed: &Seed,
        threads: usize,
        take: impl FnMut(&[ShuffleNumber], u64) -> Result<(), E>,
    ) -> Result<Searched, E> {
        let mut order = self.order(seed);
        let mut turns = Turns {
            wanted: order.next().unwrap_or_default(),
            order,
            has_passed_over: false,
            met: self.0.list().iter().map(|question| (question.text.clone(), 0)).collect(),
        };
        let tried = series.choose(compiled, Some(&self.0), seed, &mut turns, threads, take)?;
        Ok(Searched { tried, of_mix: turns.met })
    }
}

struct Turns {
    /// The index of the next board's condition, and those of the boards after it.
    wanted: usize,
    order: MixOrder,
    /// Whether any deal since the last board has met `--where`. If none has, the mix is not to blame.
    has_passed_over: bool,
    met: Vec<(String, u64)>,
}

impl Chooser for Turns {
    fn accepts(&mut self, fits: &Found, row: usize) -> bool {
        for ((_, count), values) in self.met.iter_mut().zip(&fits.values) {
            *count += u64::from(values[row] != 0);
        }
        let is_board = fits.values[self.wanted][row] != 0;
        if is_board {
            self.wanted = self.order.next().unwrap_or_default();
        }
        self.has_passed_over = !is_board;
        is_board
    }

    fn unmet(&self) -> Option<&str> {
        self.has_passed_over.then(|| self.met[self.wanted].0.as_str())
    }
}
