//! Playing a strategy many times.

use cards::{Seed, ShuffleNumber, Shuffler};
use rand::{SeedableRng, rngs::ChaCha20Rng};
use sha2::{Digest, Sha256};

use super::{Histogram, Interval, Strategy};
use crate::engine::Game;

/// Who played the games of a simulation.
#[derive(Clone, Copy)]
pub enum Subject {
    Strategy(Strategy),
    /// A program, and its lead over the counting strategy.
    Bot(Interval),
}

pub struct Simulation {
    pub subject: Subject,
    pub seed: Seed,
    pub scores: Histogram,
}

impl Simulation {
    /// Game K is played on shuffle K of the seed, so every strategy meets the same cards.
    pub fn run(strategy: Strategy, seed: Seed, games: u64) -> Self {
        let mut shuffler = Shuffler::new(&seed);
        // The coin has a key of its own, so that it knows nothing of the cards.
        let key = Sha256::new_with_prefix("hilow-coin-v1:").chain_update(seed.as_str()).finalize();
        let mut coin = ChaCha20Rng::from_seed(key.into());
        let play = |number| {
            let mut game = Game::numbered(&mut shuffler, number);
            while let Some(question) = game.question() {
                game.answer(strategy.guess(&question, &mut coin));
            }
            game.score()
        };
        let numbers = (1..=games).filter_map(|number| ShuffleNumber::new(number).ok());
        Self { subject: Subject::Strategy(strategy), scores: numbers.map(play).collect(), seed }
    }
}
