//! Line by line, with no cursor movement: for screen readers, pipes and logs.

mod dialogue;
mod drill;
mod game;
mod practice;
mod words;

pub use drill::drill;
pub use game::play;
pub use practice::practise;
