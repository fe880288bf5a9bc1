//! The signs that are the same in every language.

use plumbing::OutputStyle;

use super::tone_of;
use crate::engine::Guess;

/// The sign of a right or a wrong guess.
pub fn mark(style: OutputStyle, correct: bool) -> String {
    style.paint(
        tone_of(correct),
        if correct { style.glyph('✓', '+') } else { style.glyph('✗', 'x') },
    )
}

/// The sign of a guess.
pub fn arrow(style: OutputStyle, guess: Guess) -> char {
    match guess {
        Guess::Higher => style.glyph('↑', '^'),
        Guess::Lower => style.glyph('↓', 'v'),
    }
}
