//! Answering questions about deals, by counting every hand or by trying many deals.

mod histogram;

use std::ops::{ControlFlow, RangeInclusive};

use cards::{Expression, Matches, Search, Seed, ShuffleNumber};
pub use histogram::{Estimate, Histogram};

use crate::{
    terms::{SEARCH_BATCH, Selection, TermsError},
    threads::{self, Batch},
};

/// The most possibilities of one hand that are all counted.
const MAX_EXACT: u64 = 30_000_000;

/// The most values that the histograms may have together, so that memory stays flat.
const MAX_VALUES: usize = 50_000;

/// Why `odds` cannot answer, whatever the terms.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum OddsError {
    /// The format cannot hold odds.
    Format,
}

pub struct Question {
    pub text: String,
    pub kind: Kind,
    expression: Expression,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Kind {
    Condition,
    /// With the values that a script wants listed one by one.
    Number(Option<RangeInclusive<i64>>),
    /// Two numbers in one, from a `frequency` in two dimensions.
    Pair,
}

impl Kind {
    /// A value as it is shown.
    pub fn name(&self, value: i64) -> String {
        let (first, second) = cards::split_pair(value);
        if *self == Self::Pair { format!("{first},{second}") } else { value.to_string() }
    }
}

impl Question {
    /// Those of the command line, or else those of the script.
    pub fn all(texts: &[String], selection: &mut Selection) -> Result<Vec<Self>, TermsError> {
        let new = |text: &String, expression: Expression, range| {
            let kind =
                if expression.is_condition() { Kind::Condition } else { Kind::Number(range) };
            Self { text: text.clone(), kind, expression }
        };
        if !texts.is_empty() {
            return texts
                .iter()
                .map(|text| Ok(new(text, selection.expression(text)?, None)))
                .collect();
        }
        if selection.script.statistics.is_empty() && selection.condition.is_none() {
            return Err(TermsError::NoQuestion);
        }
        let questions = selection.script.statistics.iter().map(|action| match action.second {
            None => new(&action.label, action.value, action.range.clone()),
            Some(second) => {
                let pair = selection.compiler.pair(action.value, second);
                Self { kind: Kind::Pair, ..new(&action.label, pair, None) }
            }
        });
        Ok(questions.collect())
    }
}

/// What was counted.
pub struct Odds {
    /// How many deals were tried, or how many hands there are.
    pub tries: u64,
    pub exact: bool,
    pub counts: Counts,
}

#[derive(Default)]
pub struct Counts {
    /// How many met the condition. Only they are in the histograms.
    pub matched: u64,
    /// One for each question.
    pub histograms: Vec<Histogram>,
}

impl Counts {
    fn new(questions: usize) -> Self {
        Self { matched: 0, histograms: vec![Histogram::default(); questions] }
    }

    fn add(&mut self, deals: Matches) {
        self.matched += deals.len() as u64;
        if self.values() <= MAX_VALUES {
            for (histogram, values) in self.histograms.iter_mut().zip(deals.values()) {
                histogram.extend(values.iter().copied());
            }
        }
    }

    fn values(&self) -> usize {
        self.histograms.iter().map(Histogram::large_values).sum()
    }

    fn check(&self, questions: &[Question]) -> Result<(), TermsError> {
        let widest =
            questions.iter().zip(&self.histograms).max_by_key(|(_, counts)| counts.large_values());
        match widest.filter(|_| self.values() > MAX_VALUES) {
            Some((question, _)) => Err(TermsError::TooManyValues(question.text.clone())),
            None => Ok(()),
        }
    }
}

fn query(selection: &Selection, questions: &[Question]) -> cards::Query {
    let values: Vec<_> = questions.iter().map(|question| question.expression).collect();
    selection.compiler.query(selection.condition, &values)
}

/// Counts every possibility, if everything concerns one hand and there are not too many.
pub fn count(selection: &Selection, questions: &[Question]) -> Result<Option<Odds>, TermsError> {
    let mut counts = Counts::new(questions.len());
    let hands = query(selection, questions)
        .every_hand(&selection.plan, MAX_EXACT, |hands| counts.add(hands))
        .map_err(|division| selection.explain(division))?;
    counts.check(questions)?;
    Ok(hands.map(|tries| Odds { tries, exact: true, counts }))
}

/// Tries the deals of a seed up to `last`, and tells `advance` of each batch.
pub fn sample(
    selection: &Selection,
    questions: &[Question],
    seed: &Seed,
    last: ShuffleNumber,
    threads: usize,
    advance: impl Fn(u64),
) -> Result<Odds, TermsError> {
    let mut search = Search::new(seed, &selection.plan, query(selection, questions));
    let work = move |batch: Batch, (counts, division): &mut (Counts, Option<_>)| {
        *counts = Counts::new(questions.len());
        *division = search.run(batch.first, batch.last, |deals| counts.add(deals)).err();
    };
    let mut total = Counts::new(questions.len());
    let batches = Batch { first: ShuffleNumber::ONE, last }.split(SEARCH_BATCH);
    threads::in_order(batches, threads, work, |batch, (counts, division)| {
        division.map_or(Ok(()), |division| Err(selection.explain(division)))?;
        total.matched += counts.matched;
        for (all, part) in total.histograms.iter_mut().zip(&counts.histograms) {
            all.merge(part);
        }
        total.check(questions)?;
        advance(batch.deals());
        Ok::<_, TermsError>(ControlFlow::Continue(()))
    })?;
    Ok(Odds { tries: last.get(), exact: false, counts: total })
}

impl Odds {
    /// A chance or a mean. There is none if no deal met the condition, and none of a pair.
    pub fn estimate(&self, question: &Question, histogram: &Histogram) -> Option<Estimate> {
        let estimate = match question.kind {
            Kind::Condition => histogram.chance(),
            Kind::Number(_) => histogram.mean(),
            Kind::Pair => None,
        }?;
        let mean = estimate.mean;
        Some(if self.exact { Estimate { mean, low: mean, high: mean } } else { estimate })
    }
}
