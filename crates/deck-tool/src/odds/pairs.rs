//! A `frequency` in two dimensions, as a grid: the first value down, and the second across.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use cards::odds::{Answer, Count};
use comfy_table::{CellAlignment, Table};
use plumbing::{Message, OutputStyle, Tone, width_of};

use super::words::OddsMessage;
use crate::{numbers::long_count, text::one_line};

/// Bounds with more values than this list only those that came.
const MAX_LINES: i64 = 64;

/// A row or a column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Line {
    Below(i64),
    Value(i64),
    Above(i64),
    Sum,
}

impl Line {
    fn of(value: i64, bounds: &RangeInclusive<i64>) -> Self {
        if value < *bounds.start() {
            Self::Below(*bounds.start())
        } else if value > *bounds.end() {
            Self::Above(*bounds.end())
        } else {
            Self::Value(value)
        }
    }

    fn name(self, style: OutputStyle) -> String {
        let name = match self {
            Self::Below(low) => format!("< {low}"),
            Self::Value(value) => value.to_string(),
            Self::Above(high) => format!("> {high}"),
            Self::Sum => OddsMessage::Sum.words(style),
        };
        style.paint(Tone::Strong, name)
    }
}

/// The count in each row and column.
type Cells = BTreeMap<[Line; 2], Count>;

/// A grid that is too wide for the screen goes on below.
pub fn grid(style: OutputStyle, answer: Answer) -> String {
    let bounds = &answer.question().bounds;
    let mut cells = Cells::new();
    for (&[first, second], count) in answer.pairs() {
        for row in [Line::of(first, &bounds[0]), Line::Sum] {
            for column in [Line::of(second, &bounds[1]), Line::Sum] {
                *cells.entry([row, column]).or_default() += count;
            }
        }
    }
    let [rows, columns] =
        [0, 1].map(|side| lines(&bounds[side], cells.keys().map(|cell| cell[side])));

    let mut parts = vec![style.wrap(&style.paint(Tone::Strong, one_line(&answer.question().text)))];
    let mut rest = &columns[..];
    while !rest.is_empty() {
        // The row of sums has the widest numbers, and the first row the widest name.
        let fits = |&count: &usize| {
            width_of(&table(style, &[rows[0], Line::Sum], &rest[..count], &cells).to_string())
                <= style.width
        };
        let count = (2..=rest.len().min(MAX_LINES as usize)).take_while(fits).last().unwrap_or(1);
        parts.push(table(style, &rows, &rest[..count], &cells).to_string());
        rest = &rest[count..];
    }
    parts.join("\n")
}

fn lines(bounds: &RangeInclusive<i64>, seen: impl Iterator<Item = Line>) -> Vec<Line> {
    let mut lines: BTreeSet<Line> = seen.collect();
    lines.extend([Line::Below(*bounds.start()), Line::Above(*bounds.end())]);
    if bounds.end() - bounds.start() < MAX_LINES {
        lines.extend(bounds.clone().map(Line::Value));
    }
    lines.into_iter().collect()
}

fn table(style: OutputStyle, rows: &[Line], columns: &[Line], cells: &Cells) -> Table {
    let mut table = style.table();
    table.set_header(
        [String::new()].into_iter().chain(columns.iter().map(|column| column.name(style))),
    );
    for &row in rows {
        let count = |&column: &Line| long_count(cells.get(&[row, column]).unwrap_or(&Count::ZERO));
        table.add_row([row.name(style)].into_iter().chain(columns.iter().map(count)));
    }
    table.column_iter_mut().for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table
}
