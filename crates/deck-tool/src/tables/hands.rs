//! Hands side by side.

use std::collections::HashMap;

use cards::{Card, Player};
use plumbing::{OutputStyle, Tone, pad, width_of};

use super::{
    CELL_FRAME,
    grid::{columns, digits, grid},
    table_width,
};
use crate::{
    formats::push,
    messages::{Message, say},
};

/// The most rows that leave room for notes and a prompt on a screen of 24 lines.
const TALLEST: usize = 14;

/// Draws deal after deal, at the speed that a large file needs.
///
/// Laying a table out costs far more than filling it, so each shape of table is laid out once, and
/// its [`Frame`] is kept.
#[derive(Clone)]
pub struct HandTables {
    style: OutputStyle,
    /// Each card as it is shown, and how wide that is.
    labels: [(String, usize); Card::COUNT],
    /// Each player's heading, and how wide that is.
    headings: Vec<(String, usize)>,
    frames: HashMap<Shape, Frame>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape {
    first_hand: usize,
    hands: usize,
    rows: usize,
    cell_width: usize,
}

/// A table with blanks where the cards go.
#[derive(Clone)]
struct Frame {
    text: String,
    /// Where in `text` each blank starts, row by row.
    blanks: Vec<usize>,
}

/// Stands in for a card while a frame is laid out.
const BLANK: &str = "@";

/// Keeps memory flat for a file in which no two deals have the same shape.
const MAX_FRAMES: usize = 256;

impl HandTables {
    pub fn new(style: OutputStyle) -> Self {
        let measured = |text: String| {
            let width = width_of(&text);
            (text, width)
        };
        let heading = |player| style.paint(Tone::Strong, say(style, Message::Player(player)));
        Self {
            style,
            labels: Card::ALL.map(|card| measured(style.card(card))),
            headings: Player::all().map(heading).map(measured).collect(),
            frames: HashMap::new(),
        }
    }

    pub fn write(&mut self, hands: &[Vec<Card>], out: &mut Vec<u8>) {
        let rows = hands.iter().map(Vec::len).max().unwrap_or(0);
        let compact = match hands {
            [only] if rows > 0 => Some(grid(self.style, only, false)),
            _ if rows > TALLEST => self.folded(hands, rows),
            _ => None,
        };
        match compact {
            Some(table) => push(out, &(table + "\n")),
            None => self.write_in_columns(hands, rows, out),
        }
    }

    /// Long hands in several columns each, as low as the width allows.
    fn folded(&self, hands: &[Vec<Card>], longest: usize) -> Option<String> {
        (2..=longest.div_ceil(TALLEST)).rev().find_map(|folds| {
            let block = |hand: &Vec<Card>| {
                let columns = columns(self.style, hand, longest.div_ceil(folds));
                let line = |row| {
                    columns.iter().filter_map(|column| column.get(row).cloned()).collect::<Vec<_>>()
                };
                let rows = 0..columns.first().map_or(0, Vec::len);
                rows.map(|row| line(row).join("  ")).collect::<Vec<_>>().join("\n")
            };
            let blocks: Vec<String> = hands.iter().map(block).collect();
            let widths = blocks
                .iter()
                .zip(&self.headings)
                .map(|(block, heading)| width_of(block).max(heading.1));
            (table_width(widths) <= self.style.width).then(|| {
                let headings = self.headings[..hands.len()].iter().map(|heading| &heading.0);
                self.style.table().set_header(headings).add_row(blocks).to_string()
            })
        })
    }

    /// A column for each hand, in as many tables as it takes to fit.
    fn write_in_columns(&mut self, hands: &[Vec<Card>], rows: usize, out: &mut Vec<u8>) {
        let cards = hands.iter().flatten().map(|card| self.labels[card.index()].1);
        let cell_width = cards
            .chain(self.headings[..hands.len()].iter().map(|heading| heading.1))
            .max()
            .unwrap_or(0);
        let room = self.style.width.saturating_sub(table_width([digits(rows)]));
        let tables = hands.len().div_ceil((room / (cell_width + CELL_FRAME)).max(1));
        let per_table = hands.len().div_ceil(tables.max(1)).max(1);

        for (table, hands) in hands.chunks(per_table).enumerate() {
            let shape =
                Shape { first_hand: table * per_table, hands: hands.len(), rows, cell_width };
            if self.frames.len() == MAX_FRAMES {
                self.frames.clear();
            }
            let frame = self
                .frames
                .entry(shape)
                .or_insert_with(|| Frame::new(self.style, shape, &self.headings));
            let cells = (0..rows).flat_map(|row| hands.iter().map(move |hand| hand.get(row)));
            let mut copied = 0;
            for (&blank, card) in frame.blanks.iter().zip(cells) {
                if let Some((label, width)) = card.map(|card| &self.labels[card.index()]) {
                    push(out, &frame.text[copied..blank]);
                    push(out, label);
                    copied = blank + width;
                }
            }
            push(out, &frame.text[copied..]);
        }
    }
}

impl Frame {
    fn new(style: OutputStyle, shape: Shape, headings: &[(String, usize)]) -> Self {
        let digits = digits(shape.rows);
        let number = |text: &dyn std::fmt::Display| {
            style.paint(Tone::Faint, format_args!("{text:>digits$}"))
        };
        let headings = headings[shape.first_hand..][..shape.hands].iter();
        let mut table = style.table();
        table.set_header(
            [number(&"#")]
                .into_iter()
                .chain(headings.map(|heading| pad(&heading.0, shape.cell_width))),
        );
        for row in 1..=shape.rows {
            table.add_row([number(&row)].into_iter().chain(vec![BLANK.to_owned(); shape.hands]));
        }
        let text = format!("{table}\n");
        Self {
            blanks: text.match_indices(BLANK).map(|(at, _)| at).collect(),
            text: text.replace(BLANK, " "),
        }
    }
}
