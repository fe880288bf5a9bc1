//! Playing a strategy many times.

use cards::{Seed, ShuffleNumber, Shuffler};
use rand::{SeedableRng, rngs::ChaCha20Rng};
use sha2::{Digest, Sha256};

use super::{
    difference::Interval,
    histogram::Histogram,
    odds::{Chance, Odds},
    strategy::Strategy,
};
use crate::engine::{GUESSES, Game};

/// A game is so quick that to report each one would slow the simulation.
const GAMES_PER_REPORT: u64 = 10_000;

/// Who played the games of a simulation.
#[derive(Clone, Copy)]
pub enum Subject {
    Strategy(Strategy),
    /// A program, and its lead over the counting strategy.
    Bot(Interval),
}

/// The lines of a bot that were no guess.
#[derive(Clone, Copy, Default)]
pub struct OtherLines {
    pub hints: u64,
    pub invalid: u64,
}

pub struct Simulation {
    pub subject: Subject,
    pub seed: Seed,
    pub scores: Histogram,
    /// The guesses against the odds, in all the games.
    pub mistakes: u64,
    pub other_lines: OtherLines,
}

impl Simulation {
    /// Game K is played on shuffle K of the seed, so every strategy meets the same cards.
    ///
    /// `on_progress` is told now and then how many more games have been played.
    pub fn run(strategy: Strategy, seed: Seed, games: u64, on_progress: impl Fn(u64)) -> Self {
        let mut shuffler = Shuffler::new(&seed);
        // The coin has a key of its own, so that it knows nothing of the cards.
        let key = Sha256::new_with_prefix("hilow-coin-v1:").chain_update(seed.as_str()).finalize();
        let mut coin = ChaCha20Rng::from_seed(key.into());
        let mut mistakes = 0;
        let play = |number: ShuffleNumber| {
            let mut game = Game::numbered(&mut shuffler, number);
            while let Some(question) = game.question() {
                let guess = strategy.guess(&question, &mut coin);
                mistakes += u64::from(Odds::of(&question).is_against(guess));
                game.answer(guess);
            }
            if number.get().is_multiple_of(GAMES_PER_REPORT) {
                on_progress(GAMES_PER_REPORT);
            }
            game.score()
        };
        let numbers = (1..=games).filter_map(|number| ShuffleNumber::new(number).ok());
        let scores = numbers.map(play).collect();
        Self {
            subject: Subject::Strategy(strategy),
            seed,
            scores,
            mistakes,
            other_lines: OtherLines::default(),
        }
    }

    /// The share of the guesses that were not against the odds.
    pub fn accuracy(&self) -> Chance {
        let guesses = self.scores.games() * GUESSES as u64;
        Chance((guesses - self.mistakes) as f64 / guesses as f64)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn progress_is_told_of_the_games_since_the_last_report() {
        let reports = RefCell::new(Vec::new());
        let seed = Seed::new("demo").unwrap();
        Simulation::run(Strategy::Midpoint, seed, 25_000, |games| reports.borrow_mut().push(games));
        assert_eq!(reports.into_inner(), [10_000, 10_000]);
    }
}
