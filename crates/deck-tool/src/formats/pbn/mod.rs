//! Portable Bridge Notation 2.1.
//!
//! The `scanner` cuts a file into `game`s, each with its text and where its tags are. `read` takes
//! the deal from that, `copy` writes the text again, and `write` writes a deal that has none.
//! `read_played` and `write_played` do the same for the auction, the play and the comments.

mod analysis;
mod copy;
mod edits;
mod game;
mod read;
mod read_played;
mod repeats;
mod scanner;
mod syntax;
#[cfg(test)]
mod tests;
mod write;
mod write_played;

pub use analysis::is_analysis_tag;
pub use copy::Copier;
pub use edits::Edits;
pub use game::Game;
pub use read::Reader;
pub use syntax::{is_open_tag, is_pbn_line};
pub use write::{UTF_8_LINE, write_game, write_header};
