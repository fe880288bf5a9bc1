//! Answering questions about deals, by counting every hand or by trying many deals.

mod histogram;

use std::ops::{ControlFlow, RangeInclusive};

use cards::{Expression, Matches, Search, Seed, ShuffleNumber};
pub use histogram::{Estimate, Histogram};

use crate::{
    terms::{CompiledTerms, SEARCH_BATCH, TermsError},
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
    pub kind: QuestionKind,
    expression: Expression,
}

#[derive(Clone, PartialEq, Eq)]
pub enum QuestionKind {
    Condition,
    /// With the values that a script wants listed one by one.
    Number(Option<RangeInclusive<i64>>),
    /// Two numbers in one, from a `frequency` in two dimensions.
    Pair,
}

impl QuestionKind {
    /// A value as it is shown.
    pub fn name(&self, value: i64) -> String {
        let (first, second) = cards::split_pair(value);
        if *self == Self::Pair { format!("{first},{second}") } else { value.to_string() }
    }
}

impl Question {
    /// Those of the command line, or else those of the script.
    pub fn all(texts: &[String], compiled: &mut CompiledTerms) -> Result<Vec<Self>, TermsError> {
        let new = |text: &String, expression: Expression, range| {
            let kind = if expression.is_condition() {
                QuestionKind::Condition
            } else {
                QuestionKind::Number(range)
            };
            Self { text: text.clone(), kind, expression }
        };
        if !texts.is_empty() {
            return texts
                .iter()
                .map(|text| Ok(new(text, compiled.expression(text)?, None)))
                .collect();
        }
        if compiled.script.statistics.is_empty() && compiled.condition.is_none() {
            return Err(TermsError::NoQuestion);
        }
        let questions = compiled.script.statistics.iter().map(|action| match action.second {
            None => new(&action.label, action.value, action.range.clone()),
            Some(second) => {
                let pair = compiled.compiler.pair(action.value, second);
                Self { kind: QuestionKind::Pair, ..new(&action.label, pair, None) }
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

fn query(compiled: &CompiledTerms, questions: &[Question]) -> cards::Query {
    let values: Vec<_> = questions.iter().map(|question| question.expression).collect();
    compiled.compiler.query(compiled.condition, &values)
}

/// Counts every possibility, if everything concerns one hand and there are not too many.
pub fn count(compiled: &CompiledTerms, questions: &[Question]) -> Result<Option<Odds>, TermsError> {
    let mut counts = Counts::new(questions.len());
    let hands = query(compiled, questions)
        .every_hand(&compiled.plan, MAX_EXACT, |hands| counts.add(hands))
        .map_err(|division| compiled.explain(division))?;
    counts.check(questions)?;
    Ok(hands.map(|tries| Odds { tries, exact: true, counts }))
}

/// Tries the deals of a seed up to `last`, and tells `advance` of each batch.
pub fn sample(
    compiled: &CompiledTerms,
    questions: &[Question],
    seed: &Seed,
    last: ShuffleNumber,
    threads: usize,
    advance: impl Fn(u64),
) -> Result<Odds, TermsError> {
    let mut search = Search::new(seed, &compiled.plan, query(compiled, questions));
    let work = move |batch: Batch, (counts, division): &mut (Counts, Option<_>)| {
        *counts = Counts::new(questions.len());
        *division = search.run(batch.first, batch.last, |deals| counts.add(deals)).err();
    };
    let mut total = Counts::new(questions.len());
    let batches = Batch { first: ShuffleNumber::ONE, last }.split(SEARCH_BATCH);
    threads::in_order(batches, threads, work, |batch, (counts, division)| {
        division.map_or(Ok(()), |division| Err(compiled.explain(division)))?;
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
            QuestionKind::Condition => histogram.chance(),
            QuestionKind::Number(_) => histogram.mean(),
            QuestionKind::Pair => None,
        }?;
        let mean = estimate.mean;
        Some(if self.exact { Estimate { mean, low: mean, high: mean } } else { estimate })
    }
}
