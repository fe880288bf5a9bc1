//! Text: a line for each hand, or the shapes that bridge players write.

mod diagram;
mod read;
mod row;
mod write;

pub use read::Reader;
pub use row::holds_cards;
pub use write::{write_hand, write_hands};
