//! Writing JSON: one object on a line.

use std::sync::LazyLock;

use cards::{
    Card, DeckView, PileName, Seat, Seed, Seen,
    bridge::{SUITS, Strain, TrickTable},
};
use serde::{Serialize, Serializer};

use crate::{
    deal::Vulnerable,
    formats::{push, push_number},
};

/// What a deal's line has besides its hands, each where it is known.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    pub deal: Option<u64>,
    /// Its number in the seed, where a condition chose it.
    pub shuffle: Option<u64>,
    /// Which condition of `--mix` it was chosen for, from 1.
    pub mix: Option<u64>,
    /// These two are written where they are not those of its number.
    pub dealer: Option<Seat>,
    pub vulnerable: Option<Vulnerable>,
    pub stock: Option<&'a [Card]>,
    /// The tricks of each declarer, and the par for North-South.
    pub analysis: Option<(TrickTable, i32)>,
}

/// Deals are written by the million, and need no escaping, so this copies their text from a table.
pub fn write_deal(hands: &[Vec<Card>], extras: Extras, out: &mut Vec<u8>) {
    out.push(b'{');
    for (key, number) in
        [("\"deal\":", extras.deal), ("\"shuffle\":", extras.shuffle), ("\"mix\":", extras.mix)]
    {
        if let Some(number) = number {
            push(out, key);
            push_number(out, number);
            out.push(b',');
        }
    }
    if let Some(dealer) = extras.dealer {
        push(out, &format!(r#""dealer":"{}","#, dealer.letter()));
    }
    if let Some(sides) = extras.vulnerable {
        push(out, &format!(r#""vulnerable":"{}","#, sides.name()));
    }
    push(out, "\"hands\":[");
    for (index, hand) in hands.iter().enumerate() {
        push(out, if index == 0 { "" } else { "," });
        write_cards(hand, out);
    }
    out.push(b']');
    if let Some(stock) = extras.stock {
        push(out, ",\"stock\":");
        write_cards(stock, out);
    }
    if let Some((table, par)) = extras.analysis {
        let declarers = Seat::ALL.map(|declarer| tricks_of(declarer, table)).join(",");
        push(out, &format!(r#","tricks":{{{declarers}}},"par":{par}"#));
    }
    push(out, "}\n");
}

/// `"N":{"S":10,"H":5,"D":5,"C":6,"NT":7}`
fn tricks_of(declarer: Seat, table: TrickTable) -> String {
    let strains = SUITS.map(Strain::Trumps).into_iter().chain([Strain::Notrump]);
    let tricks: Vec<String> =
        strains.map(|strain| format!(r#""{strain}":{}"#, table.tricks(strain, declarer))).collect();
    format!(r#""{}":{{{}}}"#, declarer.letter(), tricks.join(","))
}

fn write_cards(cards: &[Card], out: &mut Vec<u8>) {
    /// Each code in quotes with a comma, padded so that it is copied in one move; and its length.
    static ITEMS: LazyLock<[([u8; 16], usize); Card::COUNT]> = LazyLock::new(|| {
        Card::ALL.map(|card| {
            let text = format!("\"{card}\",");
            let mut padded = [0; 16];
            padded[..text.len()].copy_from_slice(text.as_bytes());
            (padded, text.len())
        })
    });
    let items = &*ITEMS;
    let start = out.len();
    out.resize(start + 10 * cards.len() + 16, b'[');
    let text = &mut out[start..];
    let mut end = 1;
    for card in cards {
        let (item, length) = &items[card.index()];
        text[end..end + 16].copy_from_slice(item);
        end += length;
    }
    out.truncate(start + end - usize::from(!cards.is_empty()));
    out.push(b']');
}

/// The cards of a place, with null for a hidden one.
struct Cards<'a>(Seen<'a>);

impl Serialize for Cards<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter())
    }
}

#[derive(Serialize)]
struct DeckLine<'a> {
    stock: Cards<'a>,
    hands: Vec<Cards<'a>>,
    drawn: Cards<'a>,
    deleted: Cards<'a>,
    seed: Option<&'a Seed>,
    #[serde(serialize_with = "as_object")]
    piles: &'a [(&'a PileName, Seen<'a>)],
    face_down: &'a [PileName],
    moved: &'a [Option<Card>],
}

fn as_object<S: Serializer>(piles: &[(&PileName, Seen)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(piles.iter().map(|&(name, pile)| (name, Cards(pile))))
}

pub fn write_deck(deck: &DeckView, seed: Option<&Seed>, moved: &[Option<Card>], out: &mut Vec<u8>) {
    let line = DeckLine {
        stock: Cards(deck.stock),
        hands: deck.hands.iter().copied().map(Cards).collect(),
        drawn: Cards(deck.drawn),
        deleted: Cards(deck.deleted),
        seed,
        piles: &deck.piles,
        face_down: deck.face_down,
        moved,
    };
    // Strings and numbers, written to memory, cannot fail.
    let _ = serde_json::to_writer(&mut *out, &line);
    out.push(b'\n');
}
