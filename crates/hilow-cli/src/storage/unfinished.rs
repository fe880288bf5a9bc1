//! The file of games that can be resumed. It is small, since every guess rewrites it.

use std::collections::BTreeSet;

use cards::Seed;
use plumbing::Document;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{SavedGame, folder::GameFile};

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unfinished {
    /// One for each seed, the latest last.
    #[serde(deserialize_with = "all_unfinished")]
    games: Vec<SavedGame>,
    /// The seeds of games that were given up, or shown elsewhere. Playing one sets no record.
    dropped: BTreeSet<String>,
}

impl Document for Unfinished {
    const FORMAT: &str = "hilow unfinished games";
    const MAX_MIB: u64 = 16;
}

impl GameFile for Unfinished {
    const NAME: &str = "unfinished.json";
}

impl Unfinished {
    /// The game on this seed, or without a seed the latest.
    pub fn find(&self, seed: Option<&Seed>) -> Option<&SavedGame> {
        self.games.iter().rev().find(|game| seed.is_none_or(|seed| game.seed == *seed))
    }

    pub fn games(&self) -> &[SavedGame] {
        &self.games
    }

    pub fn was_dropped(&self, seed: &Seed) -> bool {
        self.dropped.contains(seed.as_str())
    }

    /// Saves a game under its seed, as the latest.
    pub fn put(&mut self, game: SavedGame) {
        self.forget(|other| other.seed == game.seed);
        self.games.push(game);
    }

    pub fn drop_game(&mut self, seed: &Seed) {
        self.forget(|game| game.seed == *seed);
        self.note_seen(seed);
    }

    /// Keeps any game on this seed, under way or later, from setting a record.
    pub fn note_seen(&mut self, seed: &Seed) {
        if let Some(game) = self.games.iter_mut().find(|game| game.seed == *seed) {
            game.repeat = true;
        }
        self.dropped.insert(seed.as_str().to_owned());
    }

    /// Takes games out, and tells whether there were any.
    pub fn forget(&mut self, mut which: impl FnMut(&SavedGame) -> bool) -> bool {
        self.games.extract_if(.., |game| which(game)).count() > 0
    }
}

fn all_unfinished<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<SavedGame>, D::Error> {
    let games = Vec::<SavedGame>::deserialize(from)?;
    if games.iter().any(SavedGame::is_over) {
        return Err(D::Error::custom("a finished game is among the unfinished"));
    }
    Ok(games)
}
