//! The `csv` format: a row for each card. No cell ever needs quoting.

use std::sync::LazyLock;

use cards::{Card, CardKind, Deck, Joker};

use crate::formats::{push, push_number};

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
    static ROW_ENDS: LazyLock<[String; Card::COUNT]> = LazyLock::new(|| Card::ALL.map(row_end));
    let row_ends = &*ROW_ENDS;
    let mut digits = itoa::Buffer::new();
    let start = [digits.format(deal), ",", place, ","].concat();
    for (position, card) in (1_usize..).zip(cards) {
        push(out, &start);
        push_number(out, position);
        push(out, &row_ends[card.index()]);
    }
}

/// What a row says after its position.
fn row_end(card: Card) -> String {
    let (suit, rank) = match card.kind() {
        CardKind::Suited(face, suit) => (suit.name(), face.label()),
        CardKind::Joker(Joker::Big) => ("", "big joker"),
        CardKind::Joker(Joker::Small) => ("", "small joker"),
    };
    format!(",{card},{suit},{rank}\n")
}
