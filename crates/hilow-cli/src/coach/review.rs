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
        self.odds.is_against(self.turn.guess)
    }

    /// How bad the guess was, if it was a mistake.
    pub fn mistake(&self) -> Option<Mistake> {
        // In whole numbers, so that exactly 40% is no blunder.
        let is_blunder = 5 * self.odds.cards_for(self.turn.guess) < 2 * self.odds.unseen();
        self.is_mistake().then_some(if is_blunder { Mistake::Blunder } else { Mistake::Slip })
    }
}

/// A guess against the odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Its side had at least 40%.
    Slip,
    /// Its side had less.
    Blunder,
}

/// A game in a sentence: how well it was played, and how the cards fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub skill: Skill,
    pub luck: Luck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Perfect,
    Good,
    Fair,
    Poor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Good,
    Ordinary,
    Bad,
}

/// How many right guesses above or below the expected number are called luck.
const LUCK: f64 = 1.5;

/// The share of `guesses` that were not against the odds.
pub fn accuracy(mistakes: usize, guesses: usize) -> Chance {
    Chance((guesses - mistakes) as f64 / guesses.max(1) as f64)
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

    /// The mistakes, the one with the lowest chance first.
    pub fn worst_mistakes(&self) -> Vec<&Judgement> {
        let mut mistakes: Vec<_> = self.mistakes().collect();
        mistakes.sort_by(|a, b| a.chance().0.total_cmp(&b.chance().0));
        mistakes
    }

    pub fn count(&self, kind: Mistake) -> usize {
        self.guesses.iter().filter(|guess| guess.mistake() == Some(kind)).count()
    }

    pub fn accuracy(&self) -> Chance {
        accuracy(self.mistakes().count(), self.guesses.len())
    }

    pub fn verdict(&self) -> Verdict {
        let skill = match (self.count(Mistake::Blunder), self.mistakes().count()) {
            (_, 0) => Skill::Perfect,
            (0, ..=3) => Skill::Good,
            (..=2, _) => Skill::Fair,
            _ => Skill::Poor,
        };
        let luck = match self.right() as f64 - self.expected_right() {
            LUCK.. => Luck::Good,
            surplus if surplus <= -LUCK => Luck::Bad,
            _ => Luck::Ordinary,
        };
        Verdict { skill, luck }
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
    fn a_blunder_had_under_40_percent() {
        let turn = reviews(|_| Guess::Higher)[0].guesses[0].turn;
        let kinds = [(5, 5), (4, 6), (3, 5), (0, 3)]
            .map(|(below, above)| Judgement { turn, odds: Odds { below, above } }.mistake());
        assert_eq!(
            kinds,
            [None, Some(Mistake::Slip), Some(Mistake::Blunder), Some(Mistake::Blunder)]
        );
    }

    #[test]
    fn the_verdict_tells_skill_from_luck() {
        let counted = reviews(by_counting);
        for luck in [Luck::Good, Luck::Ordinary, Luck::Bad] {
            assert!(
                counted
                    .iter()
                    .any(|game| game.verdict() == Verdict { skill: Skill::Perfect, luck })
            );
        }
        assert!(reviews(|_| Guess::Lower).iter().all(|game| game.verdict().skill == Skill::Poor));
    }

    #[test]
    fn mistakes_cost_what_counting_would_have_gained() {
        for (stubborn, counting) in reviews(|_| Guess::Lower).iter().zip(reviews(by_counting)) {
            assert_eq!(stubborn.counting_score(), counting.score);
            let gain = counting.expected_right() - stubborn.expected_right();
            let cost: f64 = stubborn.mistakes().map(|guess| 1.0 - 2.0 * guess.chance().0).sum();
            assert!(gain > 0.0 && (gain - cost).abs() < 1e-9);
        }
    }
}
