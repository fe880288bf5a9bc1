//! The answers of `odds`: one table of chances, and a histogram for each number.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table};
use indicatif::HumanCount;
use plumbing::{OutputStyle, Tone, width_of};

use super::table_width;
use crate::{
    messages::{
        odds::{OddsColumn, OddsMessage},
        one_in, one_line, percent, say, share,
    },
    odds::{Histogram, Odds, Question, QuestionKind},
};

/// With more values than this, a row of a histogram stands for several.
const MAX_ROWS: usize = 42;
const LONGEST_BAR: usize = 36;

pub fn odds_tables(
    style: OutputStyle,
    odds: &Odds,
    questions: &[Question],
    selects: bool,
) -> String {
    let answers = questions.iter().zip(&odds.counts.histograms).filter(|_| odds.counts.matched > 0);
    let (chances, numbers): (Vec<_>, Vec<_>) =
        answers.partition(|(question, _)| question.kind == QuestionKind::Condition);
    let mut parts =
        Vec::from_iter((!chances.is_empty()).then(|| chance_table(style, odds, &chances)));
    parts.extend(numbers.iter().map(|(question, counts)| histogram(style, odds, question, counts)));

    let matched = OddsMessage::Matched { found: odds.counts.matched, tried: odds.tries };
    let facts = [Some(OddsMessage::Counted(odds.tries, odds.exact)), selects.then_some(matched)];
    let facts = style.facts(facts.into_iter().flatten().map(|fact| say(style, fact)));
    format!("{}\n{facts}", parts.join("\n\n")).trim_start().to_owned()
}

fn table(style: OutputStyle, columns: &[OddsColumn], right_from: usize) -> Table {
    let mut table = style.table();
    table.set_header(
        columns
            .iter()
            .map(|&column| style.paint(Tone::Strong, say(style, OddsMessage::OddsColumn(column)))),
    );
    for column in table.column_iter_mut().skip(right_from) {
        column.set_cell_alignment(CellAlignment::Right);
        column.set_constraint(ColumnConstraint::ContentWidth);
    }
    table
}

fn chance_table(style: OutputStyle, odds: &Odds, answers: &[(&Question, &Histogram)]) -> String {
    let last = if odds.exact { OddsColumn::Hands } else { OddsColumn::Interval };
    let mut table =
        table(style, &[OddsColumn::Question, OddsColumn::Chance, OddsColumn::Odds, last], 1);
    table
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(style.width.try_into().unwrap_or(u16::MAX));
    for (question, counts) in answers {
        let (hits, Some(chance)) = (counts.hits(), odds.estimate(question, counts)) else {
            continue;
        };
        let rarity = (0 < hits && hits < odds.counts.matched)
            .then(|| say(style, OddsMessage::OneIn(&one_in(hits, odds.counts.matched))));
        let last = if odds.exact {
            HumanCount(hits).to_string()
        } else {
            format!("{} {} {}", percent(chance.low), style.glyph("–", "-"), percent(chance.high))
        };
        let mean = style.paint(Tone::Strong, percent(chance.mean));
        table.add_row([one_line(&question.text), mean, rarity.unwrap_or_else(|| "-".into()), last]);
    }
    table.to_string()
}

fn histogram(style: OutputStyle, odds: &Odds, question: &Question, counts: &Histogram) -> String {
    let mut facts = vec![style.wrap(&style.paint(Tone::Strong, one_line(&question.text)))];
    if let Some(estimate) = odds.estimate(question, counts) {
        facts.push(say(style, OddsMessage::Mean(estimate.mean)));
        facts.extend(
            (!odds.exact).then(|| say(style, OddsMessage::Between(estimate.low, estimate.high))),
        );
    }
    let rows = rows(&question.kind, counts);
    let counted = if odds.exact { OddsColumn::Hands } else { OddsColumn::Deals };
    let mut table = table(style, &[OddsColumn::Value, counted, OddsColumn::Chance], 0);
    let cells = |(name, count): &(String, u64)| {
        vec![
            name.clone(),
            HumanCount(*count).to_string(),
            percent(share(*count, odds.counts.matched)),
        ]
    };
    let used = width_of(&table.clone().add_rows(rows.iter().map(cells)).to_string());
    let room = style.width.saturating_sub(used + table_width([0])).min(LONGEST_BAR);
    let most = rows.iter().map(|row| row.1).max().unwrap_or(1);
    for row in &rows {
        let length = (u128::from(row.1) * room as u128 + u128::from(most / 2)) / u128::from(most);
        let bar = (room > 0).then(|| style.glyph("█", "#").repeat(length as usize));
        table.add_row(cells(row).into_iter().chain(bar));
    }
    format!("{}\n{table}", style.facts(facts))
}

/// The name and the count of each row.
fn rows(kind: &QuestionKind, counts: &Histogram) -> Vec<(String, u64)> {
    let values: Vec<_> = counts.iter().collect();
    let span =
        values.last().zip(values.first()).map_or(0, |(last, first)| last.0.abs_diff(first.0));
    let step = i128::from(span) / (MAX_ROWS as i128 / 2) + 1;
    let name = |value: i64| match kind {
        QuestionKind::Number(Some(range)) if value < *range.start() => {
            format!("< {}", range.start())
        }
        QuestionKind::Number(Some(range)) if value > *range.end() => format!("> {}", range.end()),
        QuestionKind::Number(None) if values.len() > MAX_ROWS => {
            let first = i128::from(value).div_euclid(step) * step;
            format!("{first}..{}", first + step - 1)
        }
        _ => kind.name(value),
    };
    let named: Vec<_> = values.iter().map(|&(value, count)| (name(value), count)).collect();
    let groups = named.chunk_by(|a, b| a.0 == b.0);
    groups.map(|group| (group[0].0.clone(), group.iter().map(|row| row.1).sum())).collect()
}
