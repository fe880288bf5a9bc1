//! The rules of Hi-Low. Nothing here reads, writes or speaks a language.
//!
//! A [`Game`] keeps its deck to itself. All that leaves it is a [`Question`], which holds only
//! what the player has seen, and a [`Turn`] once the dealer's card is face up.

mod game;
mod guess;
mod question;
mod score;

pub use game::{Game, Turn, points_of_round};
pub use guess::Guess;
pub use question::Question;
pub use score::{Bonus, Score, ScoreCounter, Scoring};

/// The cards dealt to the player in a round, and so its guesses.
pub const HAND_SIZE: usize = 5;

/// A round takes ten of the 52 cards, and another follows while more than ten are unused.
pub const ROUNDS: usize = 5;

/// The guesses in a game.
pub const GUESSES: usize = ROUNDS * HAND_SIZE;
