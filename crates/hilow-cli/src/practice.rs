//! Practice, in sets: the player's past mistakes, asked again, and close calls from fresh deals.
//!
//! An answer is judged by the odds alone. The dealer's card is never turned.

use std::collections::VecDeque;

use cards::{Seed, ShuffleNumber, Shuffler};
use plumbing::SeedLength;

use crate::{
    coach::{self, Odds, Tally},
    engine::{Game, Guess, Question, ROUNDS},
    storage::{GameStore, PastMistake, SavedGame},
};

/// The positions in a set.
const SET_SIZE: usize = 10;

/// A close call is at most this many faces from the middle.
const CLOSE: isize = 1;

/// One set.
pub struct Practice {
    /// The positions that have been left behind, each with its answer.
    done: Vec<Position>,
    /// The position on show, and those after it.
    waiting: VecDeque<Position>,
}

/// A moment in a game.
pub struct Position {
    pub question: Question,
    /// What the player has said this time.
    pub answer: Option<Guess>,
    /// Whether the player has asked for the unseen cards.
    pub shows_unseen: bool,
    /// Without one, this is a close call.
    mistake: Option<PastMistake>,
}

impl Practice {
    /// The latest mistakes in the games that the store knows, made up to a set with close calls.
    pub fn start(store: &mut GameStore) -> Result<Self, plumbing::Error> {
        let mistakes = store.open_mistakes(SET_SIZE).into_iter().filter_map(Position::of_mistake);
        let close_calls = close_calls(&plumbing::draw_seed(SeedLength::Spoken)?);
        Ok(Self { done: Vec::new(), waiting: mistakes.chain(close_calls).take(SET_SIZE).collect() })
    }

    /// The mistakes of one game, however many, and nothing else.
    pub fn of_game(game: &SavedGame) -> Self {
        let mistakes = game.mistakes().map(|index| PastMistake::of(game, index));
        Self { done: Vec::new(), waiting: mistakes.filter_map(Position::of_mistake).collect() }
    }

    /// The position on show, or `None` when the set is over.
    pub fn position(&self) -> Option<&Position> {
        self.waiting.front()
    }

    /// How many positions of this one's kind, past mistakes or close calls, have been left behind.
    pub fn done_like(&self, position: &Position) -> usize {
        self.done.iter().filter(|other| other.is_mistake() == position.is_mistake()).count()
    }

    /// How many positions of this one's kind the set has.
    pub fn all_like(&self, position: &Position) -> usize {
        self.positions().filter(|other| other.is_mistake() == position.is_mistake()).count()
    }

    /// The whole set, in order.
    pub fn positions(&self) -> impl Iterator<Item = &Position> {
        self.done.iter().chain(&self.waiting)
    }

    pub fn answered(&self) -> usize {
        self.positions().filter(|position| position.answer.is_some()).count()
    }

    pub fn right(&self) -> usize {
        self.positions().filter(|position| position.is_right()).count()
    }

    /// Takes the answer. A mistake that is put right is retired; any other waits for another set.
    pub fn answer(&mut self, guess: Guess, store: &mut GameStore) {
        let Some(position) = self.waiting.front_mut() else {
            return;
        };
        position.answer.get_or_insert(guess);
        if let Some(mistake) = &position.mistake
            && position.is_right()
        {
            store.retire(mistake);
        }
    }

    pub fn toggle_unseen(&mut self) {
        if let Some(position) = self.waiting.front_mut() {
            position.shows_unseen ^= true;
        }
    }

    pub fn advance(&mut self) {
        self.done.extend(self.waiting.pop_front());
    }
}

impl Position {
    fn of_mistake(mistake: PastMistake) -> Option<Self> {
        let question = questions(Game::new(&mistake.seed)).nth(mistake.index)?;
        Some(Self { question, answer: None, shows_unseen: false, mistake: Some(mistake) })
    }

    pub const fn is_mistake(&self) -> bool {
        self.mistake.is_some()
    }

    pub fn odds(&self) -> Odds {
        Odds::of(&self.question)
    }

    pub fn tally(&self) -> Tally {
        Tally::of(&self.question)
    }

    /// Whether the tally points the wrong way, so that it takes the unseen cards to answer.
    pub fn defeats_tally(&self) -> bool {
        self.tally().better_guess().is_some()
    }

    /// Whether the answer took the likelier side.
    pub fn is_right(&self) -> bool {
        self.answer.is_some_and(|guess| !self.odds().is_against(guess))
    }
}

/// The questions of a game, in order. The cards do not depend on the guesses.
fn questions(mut game: Game) -> impl Iterator<Item = Question> {
    std::iter::from_fn(move || game.answer(Guess::Higher).map(|turn| turn.question))
}

/// What one close call of a set is to be like.
#[derive(Clone, Copy)]
struct CloseCall {
    round: usize,
    /// Whether the midpoint rule is right. If it never were, defying it would become a habit.
    follows_midpoint: bool,
}

impl CloseCall {
    fn fits(self, question: &Question) -> bool {
        let tally = Tally::of(question);
        question.round() == self.round
            && tally.distance().abs() <= CLOSE
            && Odds::of(question).favourite() == Some(tally.guess())
            && (coach::by_midpoint(question) == tally.guess()) == self.follows_midpoint
    }
}

/// Ten positions that the tally settles, in random order: for each round, one that the midpoint
/// rule gets right and one that it gets wrong.
fn close_calls(seed: &Seed) -> impl Iterator<Item = Position> + use<> {
    let both = |round| [true, false].map(|follows_midpoint| CloseCall { round, follows_midpoint });
    let mut wanted: Vec<CloseCall> = (1..=ROUNDS).flat_map(both).collect();
    let mut shuffler = Shuffler::new(seed);
    shuffler.shuffle(ShuffleNumber::ONE, &mut wanted);

    let numbers = (2..u64::MAX).filter_map(|number| ShuffleNumber::new(number).ok());
    let mut games = numbers.map(move |number| Game::numbered(&mut shuffler, number));
    wanted.into_iter().filter_map(move |call| {
        let question = games.find_map(|game| questions(game).find(|asked| call.fits(asked)))?;
        Some(Position { question, answer: None, shows_unseen: false, mistake: None })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tally_settles_every_close_call_and_the_midpoint_half_of_them() {
        for seed in 0..20 {
            let set: Vec<Position> = close_calls(&Seed::new(seed.to_string()).unwrap()).collect();
            let midpoint_fails = |position: &&Position| {
                position.odds().is_against(coach::by_midpoint(&position.question))
            };
            assert_eq!(set.len(), SET_SIZE);
            assert_eq!(set.iter().filter(midpoint_fails).count(), SET_SIZE / 2);
            assert!(!set.iter().any(Position::defeats_tally));
            assert!(set.iter().all(|position| position.odds().favourite().is_some()));
        }
    }
}
