//! Line by line, with no cursor movement: for screen readers, pipes and logs.

mod dialogue;
mod game;

pub use game::play;
