//! The `json` format: one object on a line.

use cards::{Card, Deck, Seed};
use serde::{Serialize, Serializer};

struct Codes<'a>(&'a [Card]);

impl Serialize for Codes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|card| card.code()))
    }
}

struct Hands<'a>(&'a [Vec<Card>]);

impl Serialize for Hands<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|hand| Codes(hand)))
    }
}

#[derive(Serialize)]
struct DealLine<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<u64>,
    hands: Hands<'a>,
}

#[derive(Serialize)]
struct DeckLine<'a> {
    stock: Codes<'a>,
    hands: Hands<'a>,
    drawn: Codes<'a>,
    deleted: Codes<'a>,
    seed: Option<&'a str>,
}

pub fn write_deal(deal: Option<u64>, hands: &[Vec<Card>], out: &mut Vec<u8>) {
    write_line(&DealLine { deal, hands: Hands(hands) }, out);
}

pub fn write_deck(deck: &Deck, seed: Option<&Seed>, out: &mut Vec<u8>) {
    let line = DeckLine {
        stock: Codes(deck.stock()),
        hands: Hands(deck.hands()),
        drawn: Codes(deck.drawn()),
        deleted: Codes(deck.deleted()),
        seed: seed.map(Seed::as_str),
    };
    write_line(&line, out);
}

fn write_line(line: &impl Serialize, out: &mut Vec<u8>) {
    // Strings and numbers, written to memory, cannot fail.
    let _ = serde_json::to_writer(&mut *out, line);
    out.push(b'\n');
}
