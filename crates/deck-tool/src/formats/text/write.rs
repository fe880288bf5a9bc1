//! Writing text: a line of codes for each hand.

use cards::Card;

use crate::formats::push;

pub fn write_hands(hands: &[Vec<Card>], out: &mut Vec<u8>) {
    for hand in hands {
        write_hand(hand.iter().copied().map(Some), out);
    }
}

/// A hidden card is `?`, and an empty hand `-`.
pub fn write_hand(hand: impl IntoIterator<Item = Option<Card>>, out: &mut Vec<u8>) {
    let start = out.len();
    for card in hand {
        push(out, card.map_or("?", Card::code));
        out.push(b' ');
    }
    if out.len() == start {
        push(out, "- ");
    }
    out.pop();
    out.push(b'\n');
}
