//! Portable Bridge Notation 2.1.

mod read;
mod scanner;
mod skipped;
mod write;

pub use read::read;
pub use scanner::{is_open_tag, is_pbn_line};
pub use write::{write_game, write_header};
