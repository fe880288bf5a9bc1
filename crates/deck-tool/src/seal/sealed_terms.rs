//! The terms of the deals, as a seal records them.

use cards::{CardCount, CardSet, Order, Pack, PlayerCount, Ranking, Values, odds::Reading};
use serde::{Deserialize, Serialize};

use super::error::SealError;
use crate::terms::{ScriptText, Terms};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SealedTerms {
    pack: Pack,
    players: PlayerCount,
    cards: Option<CardCount>,
    #[serde(with = "as_text")]
    order: Ranking,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    runs: Option<Order>,
    pub give: Vec<String>,
    #[serde(rename = "where")]
    pub condition: Option<String>,
    pub script: Option<String>,
}

impl SealedTerms {
    pub fn of(terms: &Terms) -> Result<Self, SealError> {
        if terms.conditions.len() > 1 {
            return Err(SealError::SecondWhere);
        }
        Ok(Self {
            pack: terms.pack,
            players: terms.players,
            cards: terms.cards,
            order: terms.order,
            runs: terms.runs,
            give: terms.give.clone(),
            condition: terms.conditions.first().cloned(),
            script: terms.script.as_ref().map(|script| script.text.clone()),
        })
    }

    /// The version of a seal decides how its texts are read.
    pub fn read_as(&self, reading: Reading) -> Terms {
        Terms {
            pack: self.pack,
            players: self.players,
            cards: self.cards,
            community: None,
            order: self.order,
            runs: self.runs,
            values: Values::PIPS,
            wild: CardSet::EMPTY,
            give: self.give.clone(),
            without: Vec::new(),
            may_give_faces: false,
            conditions: self.condition.iter().cloned().collect(),
            script: self.script.clone().map(|text| ScriptText { file: None, text }),
            reading,
        }
    }

    /// Whether they make some deals likelier than others.
    pub const fn pick_boards(&self) -> bool {
        !self.give.is_empty() || self.condition.is_some() || self.script.is_some()
    }
}

/// An order is saved as it is typed: `ace-high`, or `A,10`.
mod as_text {
    use cards::Ranking;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(order: &Ranking, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(order)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Ranking, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
