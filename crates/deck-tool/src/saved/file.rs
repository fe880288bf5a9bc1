//! The saved form of a deck. `docs/saved-files.md` describes it.

use anyhow::Context;
use cards::{Card, Deck, Pack, PackCount, Piles, Seed};
use plumbing::Document;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{History, State};

impl Document for History {
    const FORMAT: &str = "deck-tool deck";
    const MAX_MIB: u64 = 16;
}

/// Each pile is one string of codes, so that the file stays short enough to read.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StateRecord {
    packs: usize,
    jokers: bool,
    order: String,
    seed: Option<String>,
    shuffled: bool,
    stock: String,
    hands: Vec<String>,
    drawn: String,
    deleted: String,
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let codes =
            |pile: &[Card]| pile.iter().map(|card| card.code()).collect::<Vec<_>>().join(" ");
        let record = StateRecord {
            packs: self.deck.pack().copies().get(),
            jokers: self.deck.pack().has_jokers(),
            order: self.order.to_string(),
            seed: self.seed.as_ref().map(|seed| seed.as_str().to_owned()),
            shuffled: self.shuffled,
            stock: codes(self.deck.stock()),
            hands: self.deck.hands().iter().map(|hand| codes(hand)).collect(),
            drawn: codes(self.deck.drawn()),
            deleted: codes(self.deck.deleted()),
        };
        record.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        check(StateRecord::deserialize(deserializer)?)
            .map_err(|error| D::Error::custom(format!("{error:#}")))
    }
}

fn check(record: StateRecord) -> anyhow::Result<State> {
    let pile = |codes: &String| -> anyhow::Result<Vec<Card>> {
        let card = |code| Card::from_code(code).with_context(|| format!("{code:?} is no card"));
        codes.split_whitespace().map(card).collect()
    };
    let pack = Pack::new(record.jokers, PackCount::new(record.packs).context("packs")?);
    let piles = Piles {
        stock: pile(&record.stock)?,
        hands: record.hands.iter().map(pile).collect::<Result<_, _>>()?,
        drawn: pile(&record.drawn)?,
        deleted: pile(&record.deleted)?,
    };
    Ok(State {
        deck: Deck::restore(pack, piles)?,
        order: record.order.parse().context("order")?,
        seed: record.seed.map(Seed::new).transpose()?,
        shuffled: record.shuffled,
    })
}
