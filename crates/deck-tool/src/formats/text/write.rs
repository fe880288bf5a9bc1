//! The `text` format: a line of codes for each hand.

use cards::Card;

use crate::formats::push;

pub fn write_hands(hands: &[impl AsRef<[Card]>], out: &mut Vec<u8>) {
    for hand in hands {
        write_hand(hand.as_ref(), out);
    }
}

pub fn write_hand(hand: &[Card], out: &mut Vec<u8>) {
    if hand.is_empty() {
        push(out, "- ");
    }
    for card in hand {
        push(out, card.code());
        out.push(b' ');
    }
    out.pop();
    out.push(b'\n');
}
