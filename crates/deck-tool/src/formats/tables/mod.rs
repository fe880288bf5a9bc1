//! Tables of cards, with the positions that `delete` takes.

pub mod diagram;
pub mod frame;
pub mod grid;
pub mod hands;
pub mod html;

/// The columns that borders and padding add to each cell, and once more to each table.
const CELL_FRAME: usize = 3;
const TABLE_FRAME: usize = 1;

/// The width of a table whose cells are this wide.
pub fn table_width(cells: impl IntoIterator<Item = usize>) -> usize {
    cells.into_iter().map(|width| width + CELL_FRAME).sum::<usize>() + TABLE_FRAME
}
