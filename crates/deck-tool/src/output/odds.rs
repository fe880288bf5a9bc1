//! The answers of `odds` as JSON.

use cards::Seed;
use serde::{Serialize, Serializer};

use crate::odds::{Histogram, Odds, Question, QuestionKind};

#[derive(Serialize)]
struct Report<'a> {
    seed: Option<&'a Seed>,
    tries: u64,
    matched: u64,
    exact: bool,
    results: Vec<Answer<'a>>,
}

#[derive(Serialize)]
struct Answer<'a> {
    question: &'a str,
    mean: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    histogram: Counts<'a>,
}

struct Counts<'a>(&'a QuestionKind, &'a Histogram);

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.1.iter().map(|(value, count)| (self.0.name(value), count)))
    }
}

pub fn odds_as_json(
    odds: &Odds,
    questions: &[Question],
    seed: Option<&Seed>,
) -> serde_json::Result<String> {
    let results = questions.iter().zip(&odds.counts.histograms).map(|(question, histogram)| {
        let estimate = odds.estimate(question, histogram);
        Answer {
            question: &question.text,
            mean: estimate.map(|estimate| estimate.mean),
            low: estimate.map(|estimate| estimate.low),
            high: estimate.map(|estimate| estimate.high),
            histogram: Counts(&question.kind, histogram),
        }
    });
    let (tries, matched, exact) = (odds.tries, odds.counts.matched, odds.exact);
    serde_json::to_string(&Report { seed, tries, matched, exact, results: results.collect() })
}
