//! The optional `serde` feature. Values are written as people write them, and checked when read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    card::{Card, CardSet, Face, Pack, Suit},
    deck::{Deck, PileName, Piles, Place},
    game::Game,
    numbers::{CardCount, PackCount, Player, PlayerCount, ShuffleNumber},
    order::{Order, Ranking, SortBy},
    shuffle::Seed,
};

/// Serializes a type as another, which `$from` checks.
macro_rules! serialize_as {
    ($type:ty, $record:ty, $into:expr, $from:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let into: fn(&Self) -> $record = $into;
                into(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let from: fn($record) -> Result<Self, Box<dyn std::error::Error>> = $from;
                from(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
    (text: $($type:ty),+) => {
        $(serialize_as!($type, String, ToString::to_string, |text| Ok(text.parse()?));)+
    };
}

#[derive(Serialize, Deserialize)]
struct PackRecord {
    faces: String,
    copies: usize,
}

#[derive(Serialize, Deserialize)]
struct RankingRecord {
    order: String,
    trump: Option<Suit>,
}

#[derive(Serialize, Deserialize)]
struct DeckRecord {
    pack: Pack,
    stock: Vec<Card>,
    hands: Vec<Vec<Card>>,
    drawn: Vec<Card>,
    deleted: Vec<Card>,
    piles: Vec<(PileName, Vec<Card>)>,
    face_down: Vec<PileName>,
}

serialize_as!(text: Card, Face, Suit, Order, PileName, Place, Game);
serialize_as!(SortBy, String, |by| by.name().to_owned(), |text| Ok(text.parse()?));
serialize_as!(Player, usize, |player| player.get(), |number| Ok(Self::new(number)?));
serialize_as!(Seed, String, |seed| seed.as_str().to_owned(), |text| Ok(Seed::new(text)?));
serialize_as!(CardCount, usize, |count| count.get(), |count| Ok(Self::new(count)?));
serialize_as!(PlayerCount, usize, |count| count.get(), |count| Ok(Self::new(count)?));
serialize_as!(ShuffleNumber, u64, |number| number.get(), |number| Ok(Self::new(number)?));
serialize_as!(CardSet, Vec<Card>, |set| set.iter().collect(), |cards| Ok(cards
    .into_iter()
    .collect()));
serialize_as!(
    Pack,
    PackRecord,
    |pack| PackRecord { faces: pack.contents(), copies: pack.copies().get() },
    |record| Ok(record.faces.parse::<Pack>()?.with_copies(PackCount::new(record.copies)?))
);
serialize_as!(
    Ranking,
    RankingRecord,
    |ranking| RankingRecord { order: ranking.to_string(), trump: ranking.trump() },
    |record| Ok(record.order.parse::<Ranking>()?.with_trump(record.trump))
);
serialize_as!(
    Deck,
    DeckRecord,
    |deck| DeckRecord {
        pack: deck.pack(),
        stock: deck.stock().to_vec(),
        hands: deck.hands().to_vec(),
        drawn: deck.drawn().to_vec(),
        deleted: deck.deleted().to_vec(),
        piles: deck.piles().map(|(name, cards)| (name.clone(), cards.to_vec())).collect(),
        face_down: deck.face_down().to_vec(),
    },
    |DeckRecord { pack, stock, hands, drawn, deleted, piles, face_down }| {
        Ok(Deck::restore(pack, Piles { stock, hands, drawn, deleted, named: piles, face_down })?)
    }
);
