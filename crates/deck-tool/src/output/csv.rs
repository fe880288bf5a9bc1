//! The `csv` format: a row for each card. No cell ever needs quoting.

use cards::{Card, CardKind, Deck, Joker};

use super::{push, push_number};

pub const HEADER: &str = "deal,place,position,card,suit,rank\n";

pub fn write_deck(deck: &Deck, out: &mut Vec<u8>) {
    push(out, HEADER);
    write_pile(1, "stock", deck.stock(), out);
    write_hands(1, deck.hands(), out);
    write_pile(1, "drawn", deck.drawn(), out);
    write_pile(1, "deleted", deck.deleted(), out);
}

pub fn write_hands(deal: u64, hands: &[Vec<Card>], out: &mut Vec<u8>) {
    for (player, hand) in (1_usize..).zip(hands) {
        write_pile(deal, itoa::Buffer::new().format(player), hand, out);
    }
}

fn write_pile(deal: u64, place: &str, cards: &[Card], out: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    let start = [digits.format(deal), ",", place, ","].concat();
    for (position, card) in (1_usize..).zip(cards) {
        let (suit, rank) = match card.kind() {
            CardKind::Suited(face, suit) => (suit.name(), face.label()),
            CardKind::Joker(Joker::Big) => ("", "big joker"),
            CardKind::Joker(Joker::Small) => ("", "small joker"),
        };
        push(out, &start);
        push_number(out, position);
        for cell in [card.code(), suit, rank] {
            out.push(b',');
            push(out, cell);
        }
        out.push(b'\n');
    }
}
