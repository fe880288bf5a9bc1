//! The panel of the cards that have not been seen.

use cards::{Card, CardSet, Face, Suit};
use plumbing::{OutputStyle, Tone};

/// A line for each suit, from spades down. `gap` goes between the faces.
pub fn suits(style: OutputStyle, unseen: CardSet, gap: &str) -> Vec<String> {
    let mut faces = Face::ALL;
    // The ace is high.
    faces.rotate_left(1);
    let line = |&suit: &Suit| {
        let face = |face: Face| {
            if unseen.contains(Card::new(face, suit)) {
                style.red_if(suit.is_red(), face.letter())
            } else {
                style.paint(Tone::Faint, style.glyph('·', '.'))
            }
        };
        format!("{} {}", style.suit(suit), faces.map(face).join(gap))
    };
    Suit::ALL.iter().rev().map(line).collect()
}
