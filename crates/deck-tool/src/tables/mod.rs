//! Tables of cards, with the positions that `delete` takes.

pub mod animation;
mod deck;
mod diagram;
mod frame;
mod grid;
mod hands;
mod html;
mod odds;
mod turns;

pub use deck::{Piles, card_list, main_piles, render_tables};
pub use diagram::Diagrams;
use grid::grid;
pub use hands::HandTables;
pub use html::Page;
pub use odds::{DealSource, odds_tables};
pub use turns::{TurnScreen, answers, ending, hint};

/// The columns that borders and padding add to each cell, and once more to each table.
const CELL_FRAME: usize = 3;
const TABLE_FRAME: usize = 1;

/// The width of a table whose cells are this wide.
fn table_width(cells: impl IntoIterator<Item = usize>) -> usize {
    cells.into_iter().map(|width| width + CELL_FRAME).sum::<usize>() + TABLE_FRAME
}
