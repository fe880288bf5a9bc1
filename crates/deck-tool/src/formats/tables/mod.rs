//! Tables of cards, with the positions that `delete` takes.

pub mod diagram;
pub mod frame;
pub mod grid;
pub mod hands;
pub mod html;
mod lesson;
mod makeable;
mod markup;
pub mod view;
pub mod words;

use cards::Card;
use plumbing::{Message, OutputStyle, Tone};

/// The columns that borders and padding add to each cell, and once more to each table.
const CELL_FRAME: usize = 3;
const TABLE_FRAME: usize = 1;

/// The width of a table whose cells are this wide.
pub fn table_width(cells: impl IntoIterator<Item = usize>) -> usize {
    cells.into_iter().map(|width| width + CELL_FRAME).sum::<usize>() + TABLE_FRAME
}

/// A label and some cards without positions, each `?` if it is hidden.
pub fn card_list(
    style: OutputStyle,
    label: impl Message + Copy,
    cards: impl Iterator<Item = Option<Card>>,
) -> String {
    let label = style.wrap(&style.paint(Tone::Strong, label.words(style)));
    let cards = cards.map(|card| card_or_back(style, card));
    style.flow([label].into_iter().chain(cards), "  ")
}

/// A card, or `?` for a hidden one.
pub fn card_or_back(style: OutputStyle, card: Option<Card>) -> String {
    card.map_or_else(|| style.paint(Tone::Back, '?'), |card| style.card(card))
}
