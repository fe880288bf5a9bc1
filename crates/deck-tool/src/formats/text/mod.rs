//! Text: a line for each hand.

mod read;
mod write;

pub use read::{Text, holds_cards};
pub use write::{write_hand, write_hands};
