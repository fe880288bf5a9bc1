//! What the finished games add up to.

use jiff::civil::Date;

use super::{SavedGame, finished::Finished, streak::Streak};
use crate::{
    coach::{self, Chance, Histogram},
    engine::{GUESSES, Score},
};

/// How many games count as recent.
const RECENT: usize = 10;

pub struct Statistics {
    /// The scores of all games.
    pub scores: Histogram,
    pub right_share: Option<Chance>,
    /// The scores of the games that were neither helped nor a repeat.
    pub first_plays: Histogram,
    // The next three count only those first plays.
    pub best: Option<Score>,
    pub accuracy: Option<Chance>,
    pub trend: Option<Trend>,
    /// The last games of any kind, oldest first, with their numbers from 1.
    pub recent: Vec<(usize, SavedGame)>,
    pub streak: Streak,
}

/// The accuracy of the last few first plays, beside that of as many before them.
#[derive(Clone, Copy)]
pub struct Trend {
    pub games: usize,
    pub before: Chance,
    pub now: Chance,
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
            trend: trend(&first_plays),
            recent: numbered.map(|(number, game)| (number, game.clone())).collect(),
            streak: Streak::of(finished, today),
        }
    }
}

fn accuracy(games: &[&SavedGame]) -> Option<Chance> {
    let mistakes = games.iter().map(|game| game.mistake_count()).sum();
    (!games.is_empty()).then(|| coach::accuracy(mistakes, games.len() * GUESSES))
}

fn trend(first_plays: &[&SavedGame]) -> Option<Trend> {
    let games = (first_plays.len() / 2).min(RECENT);
    let (before, now) = first_plays[first_plays.len() - 2 * games..].split_at(games);
    Some(Trend { games, before: accuracy(before)?, now: accuracy(now)? })
}
