//! The signs that are the same in every language.

use plumbing::Look;

use super::tone_of;
use crate::engine::Guess;

/// The sign of a right or a wrong guess.
pub fn mark(look: Look, correct: bool) -> String {
    look.paint(tone_of(correct), if correct { look.glyph('✓', '+') } else { look.glyph('✗', 'x') })
}

/// The sign of a guess.
pub fn arrow(look: Look, guess: Guess) -> char {
    match guess {
        Guess::Higher => look.glyph('↑', '^'),
        Guess::Lower => look.glyph('↓', 'v'),
    }
}
