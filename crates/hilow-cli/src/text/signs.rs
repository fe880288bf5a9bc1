//! The signs that are the same in every language.

use plumbing::{Look, Tone};

use crate::engine::Guess;

/// The sign of a right or a wrong guess.
pub fn mark(look: Look, correct: bool) -> String {
    if correct {
        look.paint(Tone::Good, look.glyph('✓', '+'))
    } else {
        look.paint(Tone::Bad, look.glyph('✗', 'x'))
    }
}

/// The sign of a guess.
pub fn arrow(look: Look, guess: Guess) -> char {
    match guess {
        Guess::Higher => look.glyph('↑', '^'),
        Guess::Lower => look.glyph('↓', 'v'),
    }
}
