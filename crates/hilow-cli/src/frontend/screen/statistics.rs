//! The page of statistics, on which a recent game can be chosen.

use crate::storage::{SavedGame, Statistics};

pub struct StatisticsPage {
    pub statistics: Statistics,
    /// A recent game, counted from 0 for the latest.
    pub selected: Option<usize>,
}

impl StatisticsPage {
    /// Moves the selection. Up from the latest game, none is selected.
    pub fn select(&mut self, up: bool) {
        let oldest = self.statistics.recent.len().checked_sub(1);
        self.selected = if up {
            self.selected.and_then(|place| place.checked_sub(1))
        } else {
            Some(self.selected.map_or(0, |place| place + 1)).min(oldest)
        };
    }

    pub fn selected_game(&self) -> Option<&SavedGame> {
        self.statistics.recent.iter().nth_back(self.selected?).map(|entry| &entry.game)
    }
}
