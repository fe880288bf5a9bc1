//! Portable Bridge Notation 2.1.

mod read;
mod scanner;
mod skipped;
mod supplement;
mod write;

pub use read::read;
pub use scanner::{is_open_tag, is_pbn_line};
pub use skipped::LeftOut;
pub use supplement::remove_seated;
pub use write::{write_game, write_header};
