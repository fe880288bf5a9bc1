//! Telling skill from luck in a game that has been played.

use super::{Chance, Odds, strategy::by_counting};
use crate::engine::{Game, Score, ScoreCounter, Turn};

/// A guess beside the odds that it had.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub turn: Turn,
    pub odds: Odds,
}

impl Judgement {
    /// How likely the guess was to be right.
    pub fn chance(&self) -> Chance {
        self.odds.chance(self.turn.guess)
    }

    /// Whether the other guess was likelier. How the card fell has no say in this.
    pub fn is_mistake(&self) -> bool {
        self.odds.favourite().is_some_and(|favourite| favourite != self.turn.guess)
    }

    /// The right guesses given up, on average, by not taking the likelier side.
    pub fn cost(&self) -> f64 {
        if self.is_mistake() { 1.0 - 2.0 * self.chance().0 } else { 0.0 }
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    pub guesses: Vec<Judgement>,
    pub score: Score,
}

impl Review {
    pub fn of(game: &Game) -> Self {
        let judge = |&turn: &Turn| Judgement { turn, odds: Odds::of(&turn.question) };
        Self { guesses: game.turns().iter().map(judge).collect(), score: game.score() }
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Judgement> {
        self.guesses.iter().filter(|guess| guess.is_mistake())
    }

    /// What the mistakes cost together, in right guesses.
    pub fn cost(&self) -> f64 {
        self.guesses.iter().map(Judgement::cost).sum()
    }

    pub fn right(&self) -> usize {
        self.guesses.iter().filter(|guess| guess.turn.scoring.correct).count()
    }

    /// How many of these guesses are right with ordinary luck.
    pub fn expected_right(&self) -> f64 {
        self.guesses.iter().map(|guess| guess.chance().0).sum()
    }

    /// What the counting strategy scores on the same cards.
    pub fn counting_score(&self) -> Score {
        let mut counter = ScoreCounter::default();
        for Judgement { turn, .. } in &self.guesses {
            counter.count(by_counting(&turn.question) == turn.truth());
        }
        counter.score()
    }
}

#[cfg(test)]
mod tests {
    use cards::Seed;

    use super::*;
    use crate::engine::{Guess, Question};

    fn reviews(player: impl Fn(&Question) -> Guess) -> Vec<Review> {
        let play = |number: u32| {
            let mut game = Game::new(&Seed::new(number.to_string()).unwrap());
            while let Some(question) = game.question() {
                game.answer(player(&question));
            }
            Review::of(&game)
        };
        (0..100).map(play).collect()
    }

    #[test]
    fn neither_even_odds_nor_bad_luck_is_a_mistake() {
        for at_even_odds in [Guess::Higher, Guess::Lower] {
            let reviews = reviews(|asked| Odds::of(asked).favourite().unwrap_or(at_even_odds));
            let guesses = || reviews.iter().flat_map(|review| &review.guesses);
            assert!(guesses().any(|guess| guess.odds.favourite().is_none()));
            assert!(guesses().any(|guess| !guess.turn.scoring.correct));
            assert!(reviews.iter().all(|review| review.mistakes().count() == 0));
        }
    }

    #[test]
    fn mistakes_cost_what_counting_would_have_gained() {
        for (stubborn, counting) in reviews(|_| Guess::Lower).iter().zip(reviews(by_counting)) {
            assert_eq!(stubborn.counting_score(), counting.score);
            let gain = counting.expected_right() - stubborn.expected_right();
            assert!(gain > 0.0 && (gain - stubborn.cost()).abs() < 1e-9);
        }
    }
}
