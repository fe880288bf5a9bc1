//! Deals whose cards are shown outside the player's saved game. None of them may set a record.

use std::path::Path;

use cards::Seed;
use plumbing::StoreError;

use super::{Finished, Folder, SavedGame, unfinished::Unfinished};
use crate::daily;

impl Folder {
    /// Whether this is a daily deal or a game under way, and has never been finished.
    pub fn is_still_to_play(&self, seed: &Seed) -> Result<bool, StoreError> {
        let finished: Finished = self.read()?;
        let unfinished: Unfinished = self.read()?;
        let is_awaited = daily::day_of(seed).is_some() || unfinished.find(Some(seed)).is_some();
        Ok(is_awaited && !finished.has_deal(seed))
    }

    /// Keeps any later game on this seed from setting a record.
    pub fn note_seen(&self, seed: &Seed, on_wait: impl FnOnce(&Path)) -> Result<(), StoreError> {
        self.change(on_wait, |file: &mut Unfinished| file.note_seen(seed))
    }

    /// Keeps the game under way on this seed from setting a record. Without one, nothing is written.
    pub fn note_seen_if_begun(
        &self,
        seed: &Seed,
        on_wait: impl FnOnce(&Path),
    ) -> Result<(), StoreError> {
        let unfinished: Unfinished = self.read()?;
        if unfinished.find(Some(seed)).is_some_and(SavedGame::is_first_play) {
            self.note_seen(seed, on_wait)?;
        }
        Ok(())
    }
}
