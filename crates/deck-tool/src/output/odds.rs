//! The answers of `odds` as JSON.

use cards::{
    Seed,
    odds::{Answer, Odds},
};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
struct Report<'a> {
    seed: Option<&'a Seed>,
    tries: u128,
    matched: u128,
    exact: bool,
    results: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    question: &'a str,
    mean: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    #[serde(serialize_with = "as_map")]
    histogram: Answer<'a>,
}

/// Each value as text, with its count. A pair reads `3,4`.
fn counts(answer: Answer) -> impl Iterator<Item = (String, u128)> {
    let singles = answer.histogram().iter().map(|(value, &count)| (value.to_string(), count));
    singles.chain(
        answer.pairs().iter().map(|([first, second], &count)| (format!("{first},{second}"), count)),
    )
}

fn as_map<S: Serializer>(answer: &Answer, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts(*answer))
}

pub fn odds_as_json(odds: &Odds, seed: Option<&Seed>) -> serde_json::Result<String> {
    let results = odds.answers().map(|answer| {
        let estimate = answer.estimate();
        let interval = estimate.and_then(|estimate| estimate.interval);
        Entry {
            question: &answer.question().text,
            mean: estimate.map(|estimate| estimate.mean),
            low: interval.map(|[low, _]| low),
            high: interval.map(|[_, high]| high),
            histogram: answer,
        }
    });
    serde_json::to_string(&Report {
        seed,
        tries: odds.tries(),
        matched: odds.matched(),
        exact: odds.is_exact(),
        results: results.collect(),
    })
}
