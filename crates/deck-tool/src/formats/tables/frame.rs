//! Tables of hands with blanks for the cards, which are laid out once and filled many times.

use plumbing::{OutputStyle, Tone, pad, width_of};

use super::grid::{self, columns, digits};

/// Text for a cell, and how many columns it takes.
#[derive(Clone)]
pub struct Label {
    pub text: String,
    pub width: usize,
}

impl Label {
    pub fn new(text: String) -> Self {
        Self { width: width_of(&text), text }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A column for each hand.
    Columns(Columns),
    /// Several columns for each hand.
    Folded(Folds),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Columns {
    pub first_hand: usize,
    pub hands: usize,
    pub rows: usize,
    pub cell_width: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Folds {
    pub rows: usize,
    /// How many cards each hand has.
    pub lengths: Vec<usize>,
    /// The widest card of each column.
    pub widths: Vec<usize>,
}

/// A table with blanks where the cards go.
#[derive(Clone)]
pub struct Frame {
    pub text: String,
    /// Where in `text` each blank starts, row by row.
    pub blanks: Vec<usize>,
}

/// Stands in for a card while a frame is laid out.
const BLANK: &str = "@";

/// Between the columns of one hand.
pub const GAP: &str = "  ";

impl Frame {
    pub fn of_folds(style: OutputStyle, folds: &Folds, headings: &[Label]) -> Self {
        let mut widths = folds.widths.iter();
        let mut blanks = |length: usize| -> Vec<String> {
            let columns = widths.by_ref().take(length.div_ceil(folds.rows));
            columns.flat_map(|&width| vec![pad(BLANK, width); folds.rows]).take(length).collect()
        };
        if let [length] = folds.lengths[..] {
            return Self::new(&grid::draw(style, &blanks(length), folds.rows));
        }
        let block = |&length: &usize| {
            let columns = columns(style, &blanks(length), folds.rows);
            let line = |row| {
                columns.iter().filter_map(|column| column.get(row).cloned()).collect::<Vec<_>>()
            };
            (0..length.min(folds.rows))
                .map(|row| line(row).join(GAP))
                .collect::<Vec<_>>()
                .join("\n")
        };
        let blocks: Vec<String> = folds.lengths.iter().map(block).collect();
        let headings = headings[..blocks.len()].iter().map(|heading| &heading.text);
        Self::new(&style.table().set_header(headings).add_row(blocks).to_string())
    }

    pub fn of_columns(style: OutputStyle, shape: Columns, headings: &[Label]) -> Self {
        let digits = digits(shape.rows);
        let number = |text: &dyn std::fmt::Display| {
            style.paint(Tone::Faint, format_args!("{text:>digits$}"))
        };
        let headings = headings[shape.first_hand..][..shape.hands].iter();
        let mut table = style.table();
        table.set_header(
            [number(&"#")]
                .into_iter()
                .chain(headings.map(|heading| pad(&heading.text, shape.cell_width))),
        );
        for row in 1..=shape.rows {
            table.add_row([number(&row)].into_iter().chain(vec![BLANK.to_owned(); shape.hands]));
        }
        Self::new(&table.to_string())
    }

    fn new(table: &str) -> Self {
        let text = format!("{table}\n");
        Self {
            blanks: text.match_indices(BLANK).map(|(at, _)| at).collect(),
            text: text.replace(BLANK, " "),
        }
    }
}
