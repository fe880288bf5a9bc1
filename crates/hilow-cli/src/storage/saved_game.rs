//! A game in the form that is saved: its seed and its guesses, from which all else follows.

use anyhow::{bail, ensure};
use cards::Seed;
use jiff::civil::Date;
use plumbing::SeedLength;
use serde::{Deserialize, Serialize};

use crate::{
    coach::{self, Chance, Odds},
    daily,
    engine::{GUESSES, Game, Guess, Score, Turn},
};

/// Tells a game from every other, also on the same deal, so that it is counted once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct SavedGame {
    pub(super) id: GameId,
    pub begun: Date,
    pub seed: Seed,
    /// Whether a hint or the unseen cards were shown.
    pub helped: bool,
    /// Whether the player had begun this deal before.
    pub repeat: bool,
    guesses: Vec<Guess>,
    right: usize,
    /// Bit N is set if guess N, from 0, was against the odds.
    mistakes: u32,
    score: Score,
}

impl SavedGame {
    pub fn begin(seed: Seed, today: Date) -> Result<Self, plumbing::Error> {
        let id = GameId(plumbing::draw_seed(SeedLength::Spoken)?.as_str().to_owned());
        Ok(Self::blank(id, today, seed))
    }

    fn blank(id: GameId, begun: Date, seed: Seed) -> Self {
        Self {
            id,
            begun,
            seed,
            helped: false,
            repeat: false,
            guesses: Vec::with_capacity(GUESSES),
            right: 0,
            mistakes: 0,
            score: Score::default(),
        }
    }

    pub fn add(&mut self, turn: &Turn) {
        self.mistakes |=
            u32::from(Odds::of(&turn.question).is_against(turn.guess)) << self.guesses.len();
        self.guesses.push(turn.guess);
        self.right += usize::from(turn.scoring.correct);
        self.score = turn.scoring.score;
    }

    /// The game, played up to where it was saved.
    pub fn replay(&self) -> Game {
        let mut game = Game::new(&self.seed);
        for &guess in &self.guesses {
            game.answer(guess);
        }
        game
    }

    pub const fn is_over(&self) -> bool {
        self.guesses.len() == GUESSES
    }

    pub const fn right(&self) -> usize {
        self.right
    }

    pub const fn score(&self) -> Score {
        self.score
    }

    /// The indexes of the guesses that were against the odds.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.guesses.len()).filter(|index| self.mistakes >> index & 1 == 1)
    }

    pub const fn mistake_count(&self) -> usize {
        self.mistakes.count_ones() as usize
    }

    pub fn accuracy(&self) -> Chance {
        coach::accuracy(self.mistake_count(), self.guesses.len())
    }

    /// Whether this is a first play of its deal, without help. Only those show a player's skill.
    pub const fn is_first_play(&self) -> bool {
        !self.helped && !self.repeat
    }

    /// The day of a daily deal that was begun on that day. Only those make a streak.
    pub(super) fn streak_day(&self) -> Option<Date> {
        daily::day_of(&self.seed).filter(|&day| day == self.begun)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    id: GameId,
    begun: Date,
    seed: String,
    /// `H` for higher and `L` for lower.
    guesses: String,
    /// For people who read the file, and as a check on the seed and the guesses.
    score: usize,
    helped: bool,
    repeat: bool,
}

impl From<SavedGame> for Record {
    fn from(game: SavedGame) -> Self {
        let letter = |guess: &Guess| match guess {
            Guess::Higher => 'H',
            Guess::Lower => 'L',
        };
        Self {
            id: game.id,
            begun: game.begun,
            seed: game.seed.as_str().to_owned(),
            guesses: game.guesses.iter().map(letter).collect(),
            score: game.score.points(),
            helped: game.helped,
            repeat: game.repeat,
        }
    }
}

impl TryFrom<Record> for SavedGame {
    type Error = anyhow::Error;

    fn try_from(record: Record) -> anyhow::Result<Self> {
        let Record { id, begun, seed, guesses, score, helped, repeat } = record;
        let mut saved = Self { helped, repeat, ..Self::blank(id, begun, Seed::new(seed)?) };
        let mut game = Game::new(&saved.seed);
        for letter in guesses.chars() {
            ensure!(matches!(letter, 'H' | 'L'), "{letter:?} is no guess");
            let Some(turn) = game.answer(Guess::higher_if(letter == 'H')) else {
                bail!("a game has more than {GUESSES} guesses");
            };
            saved.add(&turn);
        }
        ensure!(saved.score.points() == score, "the guesses of a game do not score {score}");
        Ok(saved)
    }
}
