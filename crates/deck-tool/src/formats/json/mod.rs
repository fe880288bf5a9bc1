//! JSON: an object for each deal.

mod read;
mod shapes;
mod source;
mod tree;
mod write;

pub use read::Reader;
pub use source::Dialect;
pub use write::{Extras, write_deal, write_deck};
