//! The answers of `odds`: one table of chances, and a histogram for each number.

use std::cmp::Reverse;

use cards::{
    Condition, Viewer,
    odds::{Answer, Count, Fraction, Odds, ValueKind},
};
use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table};
use plumbing::{Message, OutputStyle, Tone, width_of};

use super::{
    pairs,
    words::{OddsColumn, OddsMessage},
};
use crate::{
    formats::tables::table_width,
    numbers::{long_count, one_in, percent},
    text::one_line,
};

/// With more values than this, a row of a histogram stands for several.
const MAX_ROWS: usize = 42;
const LONGEST_BAR: usize = 36;
/// A fraction is short with up to seven digits below the line, as any chance of a poker hand has.
const MAX_DENOMINATOR: u64 = 9_999_999;

/// Where the deals that were counted come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DealSource<'a> {
    /// They were dealt by the plan of the condition.
    Plan,
    /// Player 1 drew until this held.
    Drawing(&'a str),
    /// The saved deck, as this viewer sees it.
    Deck(Viewer),
    Files,
}

pub fn odds_tables(
    style: OutputStyle,
    odds: &Odds,
    condition: &Condition,
    source: DealSource,
) -> String {
    let answers = odds.answers().filter(|_| odds.matched() > 0);
    let (chances, numbers): (Vec<_>, Vec<_>) = answers
        .partition(|answer| matches!(answer.question().kind, ValueKind::Truth | ValueKind::Equity));
    let mut parts =
        Vec::from_iter((!chances.is_empty()).then(|| chance_table(style, odds, &chances, source)));
    parts.extend(numbers.into_iter().map(|answer| {
        if answer.question().kind == ValueKind::Pair {
            pairs::grid(style, answer)
        } else {
            histogram(style, odds, answer, source)
        }
    }));

    let tries = odds.tries();
    let matched = odds.matched();
    let plan = condition.plan();
    let counted = OddsMessage::Counted(&tries, odds.is_exact());
    let mut facts = match source {
        DealSource::Plan => vec![OddsMessage::Dealt(plan), counted],
        DealSource::Drawing(stop) => vec![OddsMessage::Drawn(plan, stop), counted],
        DealSource::Deck(viewer) => {
            vec![OddsMessage::Saved(plan, viewer), OddsMessage::UsualHand(plan), counted]
        }
        DealSource::Files => vec![OddsMessage::CountedInFiles(&tries)],
    };
    if condition.selects() {
        facts.push(OddsMessage::Matched { found: &matched, tried: &tries });
    }
    let facts = style.facts(facts.into_iter().map(|fact| fact.words(style)));
    format!("{}\n{facts}", parts.join("\n\n")).trim_start().to_owned()
}

fn table(style: OutputStyle, columns: &[OddsColumn], right_from: usize) -> Table {
    let mut table = style.table();
    table.set_header(
        columns
            .iter()
            .map(|&column| style.paint(Tone::Strong, OddsMessage::OddsColumn(column).words(style))),
    );
    for column in table.column_iter_mut().skip(right_from) {
        column.set_cell_alignment(CellAlignment::Right);
        column.set_constraint(ColumnConstraint::ContentWidth);
    }
    table
}

fn chance_table(style: OutputStyle, odds: &Odds, answers: &[Answer], source: DealSource) -> String {
    let last = match (odds.is_exact(), source) {
        (false, _) => OddsColumn::Interval,
        (true, DealSource::Files) => OddsColumn::Deals,
        (true, DealSource::Plan | DealSource::Drawing(_) | DealSource::Deck(_)) => {
            OddsColumn::Fraction
        }
    };
    let cell = |answer: Answer, column| chance_cell(style, odds, answer, column);
    let mut columns = vec![OddsColumn::Question, OddsColumn::Chance, OddsColumn::Odds, last];
    columns.retain(|&column| answers.iter().any(|&answer| cell(answer, column).is_some()));

    let mut table = table(style, &columns, 1);
    table
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(style.width.try_into().unwrap_or(u16::MAX));
    for &answer in answers {
        table.add_row(columns.iter().map(|&column| or_dash(cell(answer, column))));
    }
    table.to_string()
}

/// What a column says of a condition or of equity, if anything.
fn chance_cell(
    style: OutputStyle,
    odds: &Odds,
    answer: Answer,
    column: OddsColumn,
) -> Option<String> {
    let hits = answer.hits();
    let is_equity = answer.question().kind == ValueKind::Equity;
    match column {
        OddsColumn::Question | OddsColumn::Value => Some(one_line(&answer.question().text)),
        OddsColumn::Chance if is_equity => {
            Some(style.paint(Tone::Strong, percent(answer.estimate()?.mean, digits(odds))))
        }
        OddsColumn::Chance => Some(style.paint(Tone::Strong, chance(odds, &hits))),
        OddsColumn::Odds => (hits > 0 && hits < odds.matched())
            .then(|| OddsMessage::OneIn(&one_in(&hits, &odds.matched())).words(style)),
        OddsColumn::Interval => interval(odds, answer).map(|[low, high]| {
            format!("{} {} {}", percent(low, 3), style.glyph("–", "-"), percent(high, 3))
        }),
        OddsColumn::Fraction => short(answer.fraction()),
        OddsColumn::Deals => (!is_equity).then(|| long_count(&hits)),
    }
}

fn or_dash(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| "-".into())
}

/// A fraction, if it is short enough to read.
fn short(fraction: Option<Fraction>) -> Option<String> {
    let is_short = |it: &Fraction| it.denominator().is_some_and(|below| below <= MAX_DENOMINATOR);
    fraction.filter(is_short).map(|fraction| fraction.to_string())
}

/// A sample is good for three digits at best.
const fn digits(odds: &Odds) -> u8 {
    if odds.is_exact() { 5 } else { 3 }
}

fn chance(odds: &Odds, hits: &Count) -> String {
    let share = hits.share_of(&odds.matched());
    if *hits > 0 && share < f64::MIN_POSITIVE {
        return "< 1e-305%".into();
    }
    let share = if *hits < odds.matched() { share.min(1.0 - f64::EPSILON) } else { share };
    percent(share, digits(odds))
}

/// The 95% interval of a sample.
fn interval(odds: &Odds, answer: Answer) -> Option<[f64; 2]> {
    answer.estimate().filter(|_| !odds.is_exact())?.interval
}

/// An exact mean has up to four decimals, and its fraction if that is short.
fn mean(odds: &Odds, answer: Answer, mean: f64) -> String {
    if !odds.is_exact() {
        return format!("{mean:.3}");
    }
    let decimal = format!("{mean:.4}");
    let decimal = decimal.trim_end_matches('0').trim_end_matches('.');
    match short(answer.fraction()).filter(|fraction| fraction != decimal) {
        Some(fraction) => format!("{decimal} ({fraction})"),
        None => decimal.to_owned(),
    }
}

/// One value of a histogram, or several.
struct Row {
    name: String,
    count: Count,
}

fn histogram(style: OutputStyle, odds: &Odds, answer: Answer, source: DealSource) -> String {
    let mut facts = vec![style.wrap(&style.paint(Tone::Strong, one_line(&answer.question().text)))];
    if answer.question().kind == ValueKind::Number {
        facts.extend(
            answer
                .estimate()
                .map(|estimate| OddsMessage::Mean(&mean(odds, answer, estimate.mean)).words(style)),
        );
        facts.extend(
            interval(odds, answer).map(|[low, high]| OddsMessage::Between(low, high).words(style)),
        );
    }

    let rows = rows(style, answer);
    // How many ways there are depends on the other questions, and a fraction does not.
    let shows_fractions = odds.is_exact() && source != DealSource::Files;
    let count_cell = |row: &Row| {
        if shows_fractions {
            short(Fraction::new(&row.count, &odds.matched()))
        } else {
            Some(long_count(&row.count))
        }
    };
    let column = if shows_fractions { OddsColumn::Fraction } else { OddsColumn::Deals };
    let counted = rows.iter().any(|row| count_cell(row).is_some()).then_some(column);
    let columns = [&[OddsColumn::Value], counted.as_slice(), &[OddsColumn::Chance]].concat();
    let mut table = table(style, &columns, 0);
    let cells = |row: &Row| {
        let mut cells = vec![row.name.clone()];
        cells.extend(counted.map(|_| or_dash(count_cell(row))));
        cells.push(chance(odds, &row.count));
        cells
    };
    let used = width_of(&table.clone().add_rows(rows.iter().map(cells)).to_string());
    let room = style.width.saturating_sub(used + table_width([0])).min(LONGEST_BAR);
    let most = rows.iter().map(|row| &row.count).max().unwrap_or(&Count::ZERO);
    for row in &rows {
        let filled = row.count.share_of(most) * room as f64;
        let length = (1..=room).filter(|&cell| cell as f64 - 0.5 <= filled).count();
        let bar = (room > 0).then(|| style.glyph("█", "#").repeat(length));
        table.add_row(cells(row).into_iter().chain(bar));
    }
    format!("{}\n{table}", style.facts(facts))
}

fn rows(style: OutputStyle, answer: Answer) -> Vec<Row> {
    let histogram = answer.histogram();
    let kind = answer.question().kind;
    let ends = histogram.keys().next().zip(histogram.keys().next_back());
    let span = ends.map_or(0, |(first, last)| last.abs_diff(*first));
    let step = i128::from(span) / (MAX_ROWS as i128 / 2) + 1;
    // The rows start at the lowest value, so the first is as full as the others.
    let lowest = ends.map_or(0, |(&first, _)| i128::from(first));
    let name = |value: i64| match answer.question().bounds.first() {
        Some(range) if value < *range.start() => format!("< {}", range.start()),
        Some(range) if value > *range.end() => format!("> {}", range.end()),
        _ if kind == ValueKind::Poker => {
            OddsMessage::Category(value.unsigned_abs() as usize - 1).words(style)
        }
        _ if kind == ValueKind::Pattern => {
            format!("{}-{}-{}-{}", value / 1000, value / 100 % 10, value / 10 % 10, value % 10)
        }
        None if histogram.len() > MAX_ROWS => {
            let first = i128::from(value) - (i128::from(value) - lowest) % step;
            format!("{first}..{}", first + step - 1)
        }
        _ => value.to_string(),
    };
    let mut rows: Vec<Row> = Vec::new();
    for (&value, count) in histogram {
        let name = name(value);
        match rows.last_mut() {
            Some(last) if last.name == name => last.count += count,
            _ => rows.push(Row { name, count: count.clone() }),
        }
    }
    if kind == ValueKind::Pattern {
        rows.sort_by_key(|row| Reverse(row.count.clone()));
    }
    rows
}
