//! Hands side by side.

use std::collections::HashMap;

use cards::{Card, Player};
use plumbing::{Message, OutputStyle, Tone};

use super::{
    CELL_FRAME,
    frame::{Columns, Folds, Frame, GAP, Label, Shape},
    grid::{self, digits},
    table_width,
    words::TableMessage,
};
use crate::formats::push;

/// The most rows that leave room for notes and a prompt on a screen of 24 lines.
const TALLEST: usize = 14;

/// Draws deal after deal, at the speed that a large file needs.
///
/// Laying a table out costs far more than filling it, so each shape of table is laid out once, and
/// its [`Frame`] is kept.
#[derive(Clone)]
pub struct HandTables {
    style: OutputStyle,
    /// Each card as it is shown.
    labels: [Label; Card::COUNT],
    /// Each player's heading.
    headings: Vec<Label>,
    frames: HashMap<Shape, Frame>,
}

/// Keeps memory flat for a file in which no two deals have the same shape.
const MAX_FRAMES: usize = 1024;

impl HandTables {
    pub fn new(style: OutputStyle) -> Self {
        let heading = |player| style.paint(Tone::Strong, TableMessage::Player(player).words(style));
        Self {
            style,
            labels: Card::ALL.map(|card| Label::new(style.card(card))),
            headings: Player::all().map(heading).map(Label::new).collect(),
            frames: HashMap::new(),
        }
    }

    pub fn write(&mut self, hands: &[Vec<Card>], out: &mut Vec<u8>) {
        let longest = hands.iter().map(Vec::len).max().unwrap_or(0);
        let folds = match hands {
            [only] if longest > 0 => {
                let widths: Vec<usize> =
                    only.iter().map(|card| self.labels[card.index()].width).collect();
                Some(self.folds(hands, grid::rows(self.style, &widths, false)))
            }
            // As low as the width allows.
            _ => (2..=longest.div_ceil(TALLEST))
                .rev()
                .map(|columns| self.folds(hands, longest.div_ceil(columns)))
                .find(|folds| self.fits(folds)),
        };
        let Some(folds) = folds else {
            return self.write_in_columns(hands, longest, out);
        };
        let rows = folds.rows;
        let cells = (0..rows)
            .flat_map(|row| hands.iter().flat_map(move |hand| hand.iter().skip(row).step_by(rows)));
        self.fill(Shape::Folded(folds), cells.map(Some), out);
    }

    fn folds(&self, hands: &[Vec<Card>], rows: usize) -> Folds {
        let widest =
            |column: &[Card]| column.iter().map(|card| self.labels[card.index()].width).max();
        let widths = hands.iter().flat_map(|hand| hand.chunks(rows)).filter_map(widest).collect();
        Folds { rows, lengths: hands.iter().map(Vec::len).collect(), widths }
    }

    fn fits(&self, folds: &Folds) -> bool {
        let mut widths = folds.widths.iter();
        let hands = folds.lengths.iter().zip(&self.headings).map(|(&length, heading)| {
            let columns = (1..=length.div_ceil(folds.rows)).zip(widths.by_ref());
            let column = |(number, width): (usize, &usize)| {
                digits(length.min(number * folds.rows)) + 1 + width + GAP.len()
            };
            columns.map(column).sum::<usize>().saturating_sub(GAP.len()).max(heading.width)
        });
        table_width(hands) <= self.style.width
    }

    /// Copies the frame of a shape, with the cards in its blanks.
    fn fill<'a>(
        &mut self,
        shape: Shape,
        cells: impl Iterator<Item = Option<&'a Card>>,
        out: &mut Vec<u8>,
    ) {
        if self.frames.len() == MAX_FRAMES {
            self.frames.clear();
        }
        let frame = self.frames.entry(shape).or_insert_with_key(|shape| match shape {
            Shape::Columns(shape) => Frame::of_columns(self.style, *shape, &self.headings),
            Shape::Folded(folds) => Frame::of_folds(self.style, folds, &self.headings),
        });
        let mut copied = 0;
        for (&blank, card) in frame.blanks.iter().zip(cells) {
            if let Some(label) = card.map(|card| &self.labels[card.index()]) {
                push(out, &frame.text[copied..blank]);
                push(out, &label.text);
                copied = blank + label.width;
            }
        }
        push(out, &frame.text[copied..]);
    }

    /// A column for each hand, in as many tables as it takes to fit.
    fn write_in_columns(&mut self, hands: &[Vec<Card>], rows: usize, out: &mut Vec<u8>) {
        let cards = hands.iter().flatten().map(|card| self.labels[card.index()].width);
        let cell_width = cards
            .chain(self.headings[..hands.len()].iter().map(|heading| heading.width))
            .max()
            .unwrap_or(0);
        let room = self.style.width.saturating_sub(table_width([digits(rows)]));
        let tables = hands.len().div_ceil((room / (cell_width + CELL_FRAME)).max(1));
        let per_table = hands.len().div_ceil(tables.max(1)).max(1);

        for (table, hands) in hands.chunks(per_table).enumerate() {
            let shape =
                Columns { first_hand: table * per_table, hands: hands.len(), rows, cell_width };
            let cells = (0..rows).flat_map(|row| hands.iter().map(move |hand| hand.get(row)));
            self.fill(Shape::Columns(shape), cells, out);
        }
    }
}
