//! The file of finished games, from which the statistics are worked out.

use std::collections::HashSet;

use cards::Seed;
use plumbing::Document;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{SavedGame, folder::GameFile, saved_game::GameId};
use crate::engine::Score;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finished {
    #[serde(deserialize_with = "all_finished")]
    games: Vec<SavedGame>,
}

impl Document for Finished {
    const FORMAT: &str = "hilow statistics";
    /// About 300,000 games.
    const MAX_MIB: u64 = 64;
}

impl GameFile for Finished {
    const NAME: &str = "statistics.json";
}

impl Finished {
    /// The games, oldest first.
    pub fn games(&self) -> &[SavedGame] {
        &self.games
    }

    fn has_counted(&self, game: &SavedGame) -> bool {
        self.games.iter().any(|counted| counted.id == game.id)
    }

    pub fn ids(&self) -> HashSet<&GameId> {
        self.games.iter().map(|game| &game.id).collect()
    }

    pub fn first_on(&self, seed: &Seed) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.seed == *seed)
    }

    /// The last game that was played on a deal.
    pub fn latest_on(&self, seed: &Seed) -> Option<&SavedGame> {
        self.games.iter().rfind(|game| game.seed == *seed)
    }

    pub fn has_deal(&self, seed: &Seed) -> bool {
        self.latest_on(seed).is_some()
    }

    pub fn best(&self) -> Option<Score> {
        self.games.iter().filter(|game| game.is_first_play()).map(SavedGame::score).max()
    }

    /// Counts a game, unless another window has finished it already.
    pub fn count(&mut self, game: &SavedGame) {
        if !self.has_counted(game) {
            self.games.push(game.clone());
        }
    }
}

fn all_finished<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<SavedGame>, D::Error> {
    let games = Vec::<SavedGame>::deserialize(from)?;
    if !games.iter().all(SavedGame::is_over) {
        return Err(D::Error::custom("an unfinished game is among the finished"));
    }
    Ok(games)
}
