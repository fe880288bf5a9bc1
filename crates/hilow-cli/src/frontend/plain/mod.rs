//! Line by line, with no cursor movement: for screen readers, pipes and logs.

mod dialogue;
mod game;
mod practice;
mod words;

pub use game::play;
pub use practice::practise;
