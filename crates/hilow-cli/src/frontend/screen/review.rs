//! The review of a finished game, in which one steps from guess to guess.

use crate::{
    coach::{Judgement, Review},
    engine::{GUESSES, Turn},
    storage::SavedGame,
};

/// A finished game, and the guess of it that is on show.
pub struct ReviewPage {
    pub game: SavedGame,
    review: Review,
    /// The guess on show, from 0.
    place: usize,
}

impl ReviewPage {
    /// Starts at the first guess. A game that is not over has no review, which would help with it.
    pub fn of(game: &SavedGame) -> Option<Self> {
        let review = Review::of(&game.replay());
        game.is_over().then(|| Self { game: game.clone(), review, place: 0 })
    }

    /// The guess on show.
    pub fn guess(&self) -> &Judgement {
        &self.review.guesses[self.place]
    }

    /// The number of the guess on show, from 1.
    pub const fn number(&self) -> usize {
        self.place + 1
    }

    /// The places of the mistakes, from 0.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..GUESSES).filter(|&place| self.review.guesses[place].is_mistake())
    }

    /// The number of the guess on show among the mistakes, from 1, if it is one.
    pub fn mistake_number(&self) -> Option<usize> {
        self.mistakes().position(|place| place == self.place).map(|index| index + 1)
    }

    /// The guesses up to the one on show, and that one.
    pub fn turns(&self) -> Vec<Turn> {
        self.review.guesses[..=self.place].iter().map(|guess| guess.turn).collect()
    }

    /// Goes to the guess before, unless this is the first.
    pub const fn step_back(&mut self) {
        self.place = self.place.saturating_sub(1);
    }

    /// Goes to the next guess, unless this is the last.
    pub fn step_on(&mut self) {
        self.place = (self.place + 1).min(GUESSES - 1);
    }

    /// Goes to the first guess.
    pub const fn go_to_first(&mut self) {
        self.place = 0;
    }

    /// Goes to the last guess.
    pub const fn go_to_last(&mut self) {
        self.place = GUESSES - 1;
    }

    /// Goes to the next mistake, and from the last of them to the first.
    pub fn go_to_next_mistake(&mut self) {
        let later = self.mistakes().find(|&place| place > self.place);
        let first = self.mistakes().next();
        self.place = later.or(first).unwrap_or(self.place);
    }
}
