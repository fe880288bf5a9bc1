//! The file of mistakes that have been put right in practice.

use std::collections::{BTreeMap, BTreeSet};

use plumbing::Document;
use serde::{Deserialize, Serialize};

use super::{SavedGame, folder::GameFile, saved_game::GameId};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Retired {
    /// For each game, the guesses that need no more practice, counted from 1.
    retired: BTreeMap<GameId, BTreeSet<usize>>,
}

impl Document for Retired {
    const FORMAT: &str = "hilow practice";
    const MAX_MIB: u64 = 64;
}

impl GameFile for Retired {
    const NAME: &str = "practice.json";
}

impl Retired {
    /// The mistakes of a game that are still to be practised, as indexes of its guesses.
    pub fn open_mistakes(&self, game: &SavedGame) -> impl Iterator<Item = usize> {
        let retired = self.retired.get(&game.id);
        game.mistakes().filter(move |index| retired.is_none_or(|done| !done.contains(&(index + 1))))
    }

    pub fn add(&mut self, game: &SavedGame, index: usize) {
        self.retired.entry(game.id.clone()).or_default().insert(index + 1);
    }
}
