//! Telling skill from luck in a game that has been played.

use super::{
    odds::{Chance, Odds},
    strategy::by_counting,
    tally::{Tally, by_midpoint},
    verdict::{Luck, Mistake, Skill, Tip, Verdict},
};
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

    /// The tally when the guess was due.
    pub fn tally(&self) -> Tally {
        Tally::of(&self.turn.question)
    }

    /// Whether the other guess was likelier. How the card fell has no say in this.
    pub fn is_mistake(&self) -> bool {
        self.odds.is_against(self.turn.guess)
    }

    /// Whether the guess had under 40%.
    const fn is_long_shot(&self) -> bool {
        // In whole numbers, so that exactly 40% is none.
        5 * self.odds.cards_for(self.turn.guess) < 2 * self.odds.unseen()
    }

    /// What kind of mistake the guess was, if it was one.
    pub fn mistake(&self) -> Option<Mistake> {
        if !self.is_mistake() {
            None
        } else if self.turn.guess == by_midpoint(&self.turn.question) || self.follows_tally() {
            Some(Mistake::CountingMiss)
        } else if self.is_long_shot() {
            Some(Mistake::Blunder)
        } else {
            Some(Mistake::Slip)
        }
    }

    fn follows_tally(&self) -> bool {
        self.turn.guess == self.tally().guess()
    }

    /// The chance of the better side, less that of the chosen one.
    fn chance_lost(&self) -> f64 {
        let best = self.odds.below.max(self.odds.above);
        (best - self.odds.cards_for(self.turn.guess)) as f64 / self.odds.unseen() as f64
    }
}

/// What some guesses gave away together. It is rounded, so that thirds add up to a whole.
fn chance_lost<'a>(guesses: impl Iterator<Item = &'a Judgement>) -> f64 {
    let sum = guesses.fold(0.0, |sum, guess| sum + guess.chance_lost());
    (sum * 1e9).round() / 1e9
}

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
        self.of_kind(kind).count()
    }

    fn of_kind(&self, kind: Mistake) -> impl Iterator<Item = &Judgement> {
        self.guesses.iter().filter(move |guess| guess.mistake() == Some(kind))
    }

    /// How many right guesses the mistakes cost, with ordinary luck.
    pub fn chance_lost(&self) -> f64 {
        chance_lost(self.mistakes())
    }

    pub fn accuracy(&self) -> Chance {
        accuracy(self.mistakes().count(), self.guesses.len())
    }

    pub fn verdict(&self) -> Verdict {
        Verdict {
            skill: Skill::of(self.chance_lost()),
            luck: Luck::of(self.right() as f64 - self.expected_right()),
        }
    }

    /// The advice for the kind of mistake that cost the most.
    pub fn tip(&self) -> Tip {
        let cost = |kind| chance_lost(self.of_kind(kind));
        let made = Mistake::ALL.into_iter().filter(|&kind| self.count(kind) > 0);
        match made.max_by(|&a, &b| cost(a).total_cmp(&cost(b))) {
            None => Tip::KeepItUp,
            Some(Mistake::Blunder) => Tip::UseTheMiddle,
            Some(Mistake::Slip) => Tip::TrustTheMiddle,
            Some(kind) if self.of_kind(kind).all(Judgement::follows_tally) => Tip::RecallTheCards,
            Some(Mistake::CountingMiss) => Tip::KeepTheTally,
        }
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
        let against_the_method = |guess: &&Judgement| guess.mistake() == Some(Mistake::Blunder);
        let turn =
            reviews(|_| Guess::Higher)[0].guesses.iter().find(against_the_method).unwrap().turn;
        let kinds = [(5, 5), (4, 6), (3, 5), (0, 3)]
            .map(|(below, above)| Judgement { turn, odds: Odds { below, above } }.mistake());
        assert_eq!(
            kinds,
            [None, Some(Mistake::Slip), Some(Mistake::Blunder), Some(Mistake::Blunder)]
        );
    }

    fn by_tally(question: &Question) -> Guess {
        Tally::of(question).guess()
    }

    #[test]
    fn following_the_method_is_never_a_blunder_or_a_slip() {
        for player in [by_midpoint, by_tally] {
            let reviews = reviews(player);
            let mistakes = || reviews.iter().flat_map(Review::mistakes);
            assert!(mistakes().any(Judgement::is_long_shot));
            assert!(mistakes().all(|guess| guess.mistake() == Some(Mistake::CountingMiss)));
        }
    }

    /// Counts the cards, but says higher wherever that has at least this chance.
    fn careless(least: f64) -> Vec<Review> {
        reviews(|asked| Guess::higher_if(Odds::of(asked).chance(Guess::Higher).0 >= least))
    }

    #[test]
    fn a_game_that_lost_more_chance_never_gets_kinder_words() {
        let mut games = [0.5, 0.4, 0.3, 0.2, 0.0].map(careless).concat();
        games.extend(reviews(by_midpoint));
        games.sort_by(|a, b| a.chance_lost().total_cmp(&b.chance_lost()));
        let mut skills: Vec<Skill> = games.iter().map(|game| game.verdict().skill).collect();
        skills.dedup();
        assert_eq!(skills, [Skill::Perfect, Skill::Good, Skill::Fair, Skill::Poor]);
        assert_eq!(
            [0.0, 0.01, 0.9, 0.91, 2.0, 2.01].map(Skill::of),
            [Skill::Perfect, Skill::Good, Skill::Good, Skill::Fair, Skill::Fair, Skill::Poor]
        );
    }

    #[test]
    fn about_nine_in_ten_games_by_the_midpoint_are_played_well() {
        let games = reviews(by_midpoint);
        let good = games.iter().filter(|game| game.verdict().skill <= Skill::Good).count();
        assert!((84..=96).contains(&good), "{good}");
    }

    #[test]
    fn the_tip_is_for_the_costliest_kind_of_mistake() {
        let tips = |games: Vec<Review>| games.iter().map(Review::tip).collect::<Vec<_>>();
        assert_eq!(tips(reviews(by_counting)), [Tip::KeepItUp; 100]);
        assert_eq!(tips(reviews(|_| Guess::Lower)), [Tip::UseTheMiddle; 100]);
        assert!(tips(careless(0.4)).contains(&Tip::TrustTheMiddle));
        assert!(tips(reviews(by_midpoint)).contains(&Tip::KeepTheTally));
        let after_tally = tips(reviews(by_tally));
        assert!(after_tally.contains(&Tip::RecallTheCards));
        assert!(!after_tally.contains(&Tip::KeepTheTally));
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

            assert!(gain > 0.0 && (gain - stubborn.chance_lost()).abs() < 1e-8);
        }
    }
}
