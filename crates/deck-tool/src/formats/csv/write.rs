//! The `csv` format: a row for each card. No cell ever needs quoting.

use std::sync::LazyLock;

use cards::{Card, CardKind, DeckView, Joker};

use crate::formats::{push, push_number};

pub const HEADER: &str = "deal,place,position,card,suit,rank\n";

/// A hidden card has no row.
pub fn write_deck(deck: &DeckView, out: &mut Vec<u8>) {
    push(out, HEADER);
    write_pile(1, "stock", deck.stock.visible(), out);
    for (player, hand) in (1_usize..).zip(&deck.hands) {
        write_pile(1, &player.to_string(), hand.visible(), out);
    }
    write_pile(1, "drawn", deck.drawn.visible(), out);
    write_pile(1, "deleted", deck.deleted.visible(), out);
    for (name, pile) in &deck.piles {
        write_pile(1, &format!("pile:{name}"), pile.visible(), out);
    }
}

pub fn write_hands(deal: u64, hands: &[Vec<Card>], out: &mut Vec<u8>) {
    for (player, hand) in (1_usize..).zip(hands) {
        write_pile(deal, itoa::Buffer::new().format(player), hand, out);
    }
}

pub fn write_pile(deal: u64, place: &str, cards: &[Card], out: &mut Vec<u8>) {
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
