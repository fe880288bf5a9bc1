//! Practice: the player's past mistakes, asked again, and after them close calls from fresh deals.
//!
//! An answer is judged by the odds alone. The dealer's card is never turned.

use std::collections::VecDeque;

use cards::{Card, ShuffleNumber, Shuffler};
use plumbing::SeedLength;

use crate::{
    coach::{self, Odds},
    engine::{Game, Guess, Question, Turn},
    storage::{GameStore, PastMistake},
};

pub struct Practice {
    /// The mistakes that have not been asked in this session.
    waiting: VecDeque<PastMistake>,
    /// Deals the close calls, and the number of its next deal.
    fresh: (Shuffler, ShuffleNumber),
    pub position: Position,
    pub answered: usize,
    pub right: usize,
}

/// A moment in a game.
pub struct Position {
    pub question: Question,
    /// The guesses before it.
    pub turns: Vec<Turn>,
    /// What the player has said this time.
    pub answer: Option<Guess>,
    /// Without one, this is a close call.
    mistake: Option<PastMistake>,
}

impl Practice {
    /// Starts from the games that the store has last read.
    pub fn start(store: &mut GameStore) -> anyhow::Result<Self> {
        let mut waiting = store.open_mistakes().into();
        let mut fresh =
            (Shuffler::new(&plumbing::draw_seed(SeedLength::Spoken)?), ShuffleNumber::ONE);
        let position = next_position(&mut waiting, &mut fresh);
        Ok(Self { waiting, fresh, position, answered: 0, right: 0 })
    }

    /// How many mistakes are still to come in this session, the present one included.
    pub fn mistakes_left(&self) -> usize {
        self.waiting.len() + usize::from(self.position.is_mistake())
    }

    /// Takes the answer. A mistake that is put right is retired; any other waits for another day.
    pub fn answer(&mut self, guess: Guess, store: &mut GameStore) {
        if self.position.answer.is_some() {
            return;
        }
        self.position.answer = Some(guess);
        self.answered += 1;
        if self.position.is_right() {
            self.right += 1;
            if let Some(mistake) = &self.position.mistake {
                store.retire(mistake);
            }
        }
    }

    pub fn advance(&mut self) {
        self.position = next_position(&mut self.waiting, &mut self.fresh);
    }
}

impl Position {
    pub const fn is_mistake(&self) -> bool {
        self.mistake.is_some()
    }

    pub fn odds(&self) -> Odds {
        Odds::of(&self.question)
    }

    /// Whether the answer took the likelier side.
    pub fn is_right(&self) -> bool {
        self.answer.is_some_and(|guess| !self.odds().is_against(guess))
    }

    /// The cards of both sides that are out of the game, in the order played.
    pub fn played(&self) -> Vec<Card> {
        self.turns.iter().flat_map(|turn| [turn.question.card(), turn.dealer]).collect()
    }

    /// Plays a game by the odds up to the first question that is `wanted`.
    fn find(mut game: Game, wanted: impl Fn(usize, &Question) -> bool) -> Option<Self> {
        loop {
            let question = game.question()?;
            if wanted(game.turns().len(), &question) {
                return Some(Self {
                    question,
                    turns: game.turns().to_vec(),
                    answer: None,
                    mistake: None,
                });
            }
            game.answer(coach::by_counting(&question));
        }
    }
}

fn next_position(
    waiting: &mut VecDeque<PastMistake>,
    (shuffler, number): &mut (Shuffler, ShuffleNumber),
) -> Position {
    if let Some(mistake) = waiting.pop_front()
        && let Some(position) =
            Position::find(Game::new(&mistake.seed), |index, _| index == mistake.index)
    {
        return Position { mistake: Some(mistake), ..position };
    }
    loop {
        let game = Game::numbered(shuffler, *number);
        *number = number.checked_add(1).unwrap_or(ShuffleNumber::ONE);
        if let Some(position) = Position::find(game, |_, question| coach::is_close_call(question)) {
            return position;
        }
    }
}
