//! JSON: an object for each deal.

mod read;
mod write;

pub use read::Json;
pub use write::{write_deal, write_deck};
