//! CSV: a row for each card.

mod deal_keys;
mod header;
mod places;
mod read;
mod rows;
mod write;

pub use header::{Header, header_fault};
pub use read::Reader;
pub use write::{HEADER, write_deck, write_hands, write_pile};
