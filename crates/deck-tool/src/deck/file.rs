//! The saved form of a deck. `docs/saved-files.md` describes it.

use anyhow::{Context, ensure};
use cards::{Card, Deck, Game, Pack, PackCount, PileName, Piles, Ranking, Seed, SortBy, Suit};
use plumbing::{Document, Migration};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::{Map, Value, json};

use super::{history::History, state::State, turns::Turns};

impl Document for History {
    const FORMAT: &str = "deck-tool deck";
    const MIGRATIONS: &[Migration] = &[add_piles, add_game];
    const MAX_MIB: u64 = 16;
}

/// From version 1 to 2: a full pack, no trumps and no named piles.
fn add_piles(data: &mut Value) {
    migrate_states(data, |state| {
        if let Some(Value::Bool(jokers)) = state.remove("jokers") {
            let faces = json!(Pack::new(jokers, PackCount::ONE).contents());
            let added = [
                ("faces", faces),
                ("trump", json!(null)),
                ("piles", json!([])),
                ("face_down", json!([])),
            ];
            state.extend(added.map(|(key, value)| (key.to_owned(), value)));
        }
    });
}

/// From version 2 to 3: no game, and no hand under way.
fn add_game(data: &mut Value) {
    migrate_states(data, |state| {
        state.insert("sort".to_owned(), json!(SortBy::Face));
        state.insert("has_ended".to_owned(), json!(false));
    });
}

fn migrate_states(data: &mut Value, migrate: impl Fn(&mut Map<String, Value>)) {
    data.get_mut("deck").and_then(Value::as_object_mut).into_iter().for_each(&migrate);
    let earlier = data.get_mut("undo").and_then(Value::as_array_mut).into_iter().flatten();
    earlier.filter_map(Value::as_object_mut).for_each(migrate);
}

/// Each pile is one string of codes, so that the file stays short enough to read.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StateRecord {
    packs: usize,
    faces: String,
    order: String,
    trump: Option<Suit>,
    sort: SortBy,
    game: Option<Game>,
    seed: Option<String>,
    shuffled: bool,
    stock: String,
    hands: Vec<String>,
    drawn: String,
    deleted: String,
    piles: Vec<(PileName, String)>,
    face_down: Vec<PileName>,
    turns: Option<Turns>,
    has_ended: bool,
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let codes =
            |pile: &[Card]| pile.iter().map(|card| card.code()).collect::<Vec<_>>().join(" ");
        let record = StateRecord {
            packs: self.deck.pack().copies().get(),
            faces: self.deck.pack().contents(),
            order: self.ranking.to_string(),
            trump: self.ranking.trump(),
            sort: self.sort,
            game: self.game,
            seed: self.seed.as_ref().map(|seed| seed.as_str().to_owned()),
            shuffled: self.shuffled,
            stock: codes(self.deck.stock()),
            hands: self.deck.hands().iter().map(|hand| codes(hand)).collect(),
            drawn: codes(self.deck.drawn()),
            deleted: codes(self.deck.deleted()),
            piles: self.deck.piles().map(|(name, cards)| (name.clone(), codes(cards))).collect(),
            face_down: self.deck.face_down().to_vec(),
            turns: self.turns.clone(),
            has_ended: self.has_ended,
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
    let pack =
        record.faces.parse::<Pack>()?.with_copies(PackCount::new(record.packs).context("packs")?);
    let named = record.piles.into_iter().map(|(name, codes)| Ok((name, pile(&codes)?)));

    let piles = Piles {
        stock: pile(&record.stock)?,
        hands: record.hands.iter().map(pile).collect::<Result<_, _>>()?,
        drawn: pile(&record.drawn)?,
        deleted: pile(&record.deleted)?,
        named: named.collect::<anyhow::Result<_>>()?,
        face_down: record.face_down,
    };
    let deck = Deck::restore(pack, piles)?;
    ensure!(
        record.turns.as_ref().is_none_or(|turns| turns.fit(&deck)),
        "the turns do not fit the cards"
    );
    Ok(State {
        deck,
        turns: record.turns,
        has_ended: record.has_ended,
        ranking: record.order.parse::<Ranking>().context("order")?.with_trump(record.trump),
        sort: record.sort,
        game: record.game,
        seed: record.seed.map(Seed::new).transpose()?,
        shuffled: record.shuffled,
    })
}
