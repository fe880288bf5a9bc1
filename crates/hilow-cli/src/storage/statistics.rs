//! What the finished games add up to.

use jiff::civil::Date;

use super::{SavedGame, finished::Finished, streak::Streak};
use crate::{
    coach::{self, Chance, Histogram},
    engine::{GUESSES, Score},
};

/// How many games count as recent.
const RECENT: usize = 10;
/// Into how many periods the first plays are split at most.
const PERIODS: usize = 12;

pub struct Statistics {
    /// The scores of all games.
    pub scores: Histogram,
    pub right_share: Option<Chance>,
    /// The scores of the games that were neither helped nor a repeat.
    pub first_plays: Histogram,
    // The next three count only those first plays.
    pub best: Option<Score>,
    pub accuracy: Option<Chance>,
    /// All of them, oldest first.
    pub periods: Vec<Period>,
    /// The last games of any kind, oldest first.
    pub recent: Vec<NumberedGame>,
    pub streak: Streak,
}

/// Some first plays in a row.
#[derive(Clone, Copy)]
pub struct Period {
    pub games: usize,
    pub accuracy: Chance,
}

pub struct NumberedGame {
    /// From 1, for the oldest.
    pub number: usize,
    pub game: SavedGame,
}

impl Statistics {
    pub fn of(finished: &Finished, today: Date) -> Self {
        let games = finished.games();
        let first_plays: Vec<&SavedGame> =
            games.iter().filter(|game| game.is_first_play()).collect();
        let right: usize = games.iter().map(SavedGame::right).sum();
        let numbered = (1..).zip(games).skip(games.len().saturating_sub(RECENT));
        Self {
            scores: games.iter().map(SavedGame::score).collect(),
            right_share: (!games.is_empty())
                .then(|| Chance(right as f64 / (games.len() * GUESSES) as f64)),
            first_plays: first_plays.iter().map(|game| game.score()).collect(),
            best: finished.best(),
            accuracy: accuracy(&first_plays),
            periods: periods(&first_plays),
            recent: numbered
                .map(|(number, game)| NumberedGame { number, game: game.clone() })
                .collect(),
            streak: Streak::of(finished, today),
        }
    }
}

fn accuracy(games: &[&SavedGame]) -> Option<Chance> {
    let mistakes = games.iter().map(|game| game.mistake_count()).sum();
    (!games.is_empty()).then(|| coach::accuracy(mistakes, games.len() * GUESSES))
}

/// Periods of nearly equal length. Few games make few periods, since one game says little.
fn periods(games: &[&SavedGame]) -> Vec<Period> {
    let count = games.len().isqrt().min(PERIODS);
    let period = |index: usize| {
        let games = &games[index * games.len() / count..(index + 1) * games.len() / count];
        Some(Period { games: games.len(), accuracy: accuracy(games)? })
    };
    (0..count).filter_map(period).collect()
}
