//! The signs that are the same in every language.

use cards::{Card, Face, Suit};
use plumbing::{OutputStyle, Tone};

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

/// Suits from low to high: `♣ < ♦ < ♥ < ♠`.
pub fn suit_order(style: OutputStyle, suits: &[Suit]) -> String {
    suits.iter().map(|&suit| style.suit(suit)).collect::<Vec<_>>().join(" < ")
}

pub const fn tone_of(correct: bool) -> Tone {
    if correct { Tone::Good } else { Tone::Miss }
}

/// `+3`, `0` or `-3`.
pub fn signed(number: isize) -> String {
    if number == 0 { "0".to_owned() } else { format!("{number:+}") }
}

/// A card at the start of a line, as wide as a 10.
pub fn card_in_column(style: OutputStyle, card: Card) -> String {
    let is_short = !style.spoken && card.face() != Some(Face::Ten);
    format!("{}{}", if is_short { " " } else { "" }, style.card(card))
}
