//! CSV: a row for each card.

mod header;
mod places;
mod read;
mod rows;
mod write;

pub use header::Header;
pub use read::Csv;
pub use write::{HEADER, write_deck, write_hands};
