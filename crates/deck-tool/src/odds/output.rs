//! The answers of `odds` as JSON and as CSV.

use cards::{
    Seed,
    odds::{Answer, Count, Odds, ValueKind},
};
use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use crate::text::one_line;

#[derive(Serialize)]
struct Report<'a> {
    seed: Option<&'a Seed>,
    tries: Digits<'a>,
    matched: Digits<'a>,
    exact: bool,
    results: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    question: &'a str,
    mean: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    fraction: Option<String>,
    #[serde(serialize_with = "as_map")]
    histogram: Answer<'a>,
}

/// A count as a number of JSON, with every digit.
struct Digits<'a>(&'a Count);

impl Serialize for Digits<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?.serialize(serializer)
    }
}

/// Each value as text, with its count. A pair reads `3,4`.
fn counts(answer: Answer<'_>) -> impl Iterator<Item = (String, &Count)> {
    let singles = answer.histogram().iter().map(|(value, count)| (value.to_string(), count));
    singles.chain(
        answer.pairs().iter().map(|([first, second], count)| (format!("{first},{second}"), count)),
    )
}

fn as_map<S: Serializer>(answer: &Answer, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts(*answer).map(|(value, count)| (value, Digits(count))))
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
            fraction: answer.fraction().map(|fraction| fraction.to_string()),
            histogram: answer,
        }
    });
    serde_json::to_string(&Report {
        seed,
        tries: Digits(&odds.tries()),
        matched: Digits(&odds.matched()),
        exact: odds.is_exact(),
        results: results.collect(),
    })
}

/// A row for each question and value. Equity has one row, with only its mean.
pub fn odds_as_csv(odds: &Odds) -> String {
    let mut rows = vec!["question,value,count,chance,exact".to_owned()];
    for answer in odds.answers() {
        let question = text_cell(&answer.question().text);
        if answer.question().kind == ValueKind::Equity
            && let Some(share) = answer.estimate()
        {
            rows.push(format!("{question},,,{},{}", share.mean, odds.is_exact()));
        }
        for (value, count) in counts(answer) {
            let value = if answer.pairs().is_empty() { value } else { text_cell(&value) };
            rows.push(format!(
                "{question},{value},{count},{},{}",
                count.share_of(&odds.matched()),
                odds.is_exact()
            ));
        }
    }
    rows.join("\n")
}

/// In quotes, and after an apostrophe if a spreadsheet would take it for a formula.
fn text_cell(text: &str) -> String {
    let text = one_line(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
