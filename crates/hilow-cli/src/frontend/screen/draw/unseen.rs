//! The cards that have not been seen, and where the player's card falls among them.

use std::cmp::Ordering;

use cards::{Card, CardSet, Face, Order, Suit};
use plumbing::{OutputStyle, Tone, pad, width_of};

use super::art;
use crate::views;

/// A row for each suit, from spades down. A line runs between the cards below and above `own`,
/// which stands on it. With `counts`, how many those are is said on either side if there is room.
pub fn grid(style: OutputStyle, unseen: CardSet, own: Card, counts: bool) -> String {
    let rows = Suit::ALL.into_iter().rev().map(|suit| row(style, unseen, own, suit));
    let grid = rows.collect::<Vec<_>>().join("\n");

    let below = unseen.iter().filter(|&card| Order::AceHigh.compare(card, own).is_lt()).count();
    let above = unseen.len() - below;
    let sides = [
        style.say(format!("{below} below"), format!("{below} 张更小")),
        style.say(format!("{above} above"), format!("{above} 张更大")),
    ];
    let room = sides.iter().map(|side| width_of(side)).max().unwrap_or(0) + 6;
    if !counts || width_of(&grid) + 2 * room > style.width {
        return grid;
    }
    let [left, right] = sides.map(|side| format!("\n{}", art::centered(&side, room)));
    views::in_a_row(&[left, grid, right], "")
}

/// The face of `own` has a column on both sides of the line, as its suits fall on both.
fn row(style: OutputStyle, unseen: CardSet, own: Card, suit: Suit) -> String {
    let cell = |face: Face, side: Ordering| {
        let card = Card::new(face, suit);
        let text = if Order::AceHigh.compare(card, own) != side {
            String::new()
        } else if unseen.contains(card) {
            style.red_if(suit.is_red(), face.label())
        } else {
            style.paint(Tone::Faint, style.glyph('·', '.'))
        };
        pad(&text, face.label().len())
    };
    let place = Face::RISING.iter().take_while(|&&face| Some(face) != own.face()).count();
    let below = Face::RISING.iter().take(place + 1).map(|&face| cell(face, Ordering::Less));
    let above = Face::RISING.iter().skip(place).map(|&face| cell(face, Ordering::Greater));

    let name = style.paint(Tone::Strong, style.card(own));
    let bar = art::centered(&style.paint(Tone::Key, style.glyph("┃", "|")), width_of(&name));
    let line = if own.suit() == Some(suit) { name } else { bar };
    let cells: Vec<String> = below.chain([line]).chain(above).collect();
    format!("{}  {}", style.suit(suit), cells.join(" "))
}
