//! The cards that have not been seen, and where the player's card falls among them.

use cards::{Card, CardSet, Face, Order, Suit};
use plumbing::{OutputStyle, Tone, pad, width_of};

use super::art;
use crate::messages::{Message, say};

/// A line for each suit, from spades down, with a bar between the cards below and above `own`.
/// With `counts`, how many those are stands on either side if there is room.
pub fn grid(style: OutputStyle, unseen: CardSet, own: Card, counts: bool) -> String {
    let faces = Face::RISING;
    let is_below = |card: &Card| Order::AceHigh.compare(*card, own).is_lt();
    let line = |&suit: &Suit| {
        let cards = faces.map(|face| Card::new(face, suit));
        let split = cards.iter().take_while(|card| is_below(card)).count();
        let bar = |place| {
            if place == split {
                style.paint(Tone::Key, style.glyph('┃', '|'))
            } else {
                " ".into()
            }
        };
        let cell = |(place, face): (usize, Face)| {
            let text = match cards[place] {
                card if card == own => style.paint(Tone::Key, face.label()),
                card if unseen.contains(card) => style.red_if(suit.is_red(), face.label()),
                _ => style.paint(Tone::Faint, style.glyph('·', '.')),
            };
            bar(place) + &pad(&text, face.label().len())
        };
        let cells: String = faces.into_iter().enumerate().map(cell).collect();
        format!("{} {cells}{}", style.suit(suit), bar(faces.len()))
    };
    let grid = Suit::ALL.iter().rev().map(line).collect::<Vec<_>>().join("\n");

    let below = unseen.iter().filter(is_below).count();
    let sides = [Message::UnseenBelow(below), Message::UnseenAbove(unseen.len() - below)]
        .map(|side| say(style, side));
    let room = sides.iter().map(|side| width_of(side)).max().unwrap_or(0) + 6;
    if !counts || width_of(&grid) + 2 * room > style.width {
        return grid;
    }
    let [left, right] = sides.map(|side| format!("\n{}", art::centered(&side, room)));
    art::in_a_row(&[left, grid, right], "")
}
