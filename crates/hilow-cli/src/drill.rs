//! The drill for the tally: the cards of a deal are turned up, and each round ends with a question.

use cards::{Card, Seed};

use crate::{
    coach,
    engine::{Game, Guess, HAND_SIZE, Turn},
    session::seed_or_drawn,
};

/// The five rounds of one deal.
pub struct Drill {
    rounds: Vec<Round>,
    /// The round on show, from 0.
    current: usize,
    /// Whether the player chose the deal, and so could play it later.
    pub is_seeded: bool,
}

/// Ten cards, and the tally that the player gave after them.
#[derive(Clone, Copy)]
pub struct Round {
    /// From 1.
    pub number: usize,
    /// The player's cards, which are seen first and all at once.
    pub own: [Card; HAND_SIZE],
    /// The dealer's cards, which are seen one by one.
    pub dealer: [Card; HAND_SIZE],
    /// The right tally before these cards, whatever the player said.
    pub before: isize,
    /// What the player has said.
    pub answer: Option<isize>,
}

impl Drill {
    /// A drill on a fresh shuffle.
    pub fn fresh() -> Result<Self, plumbing::Error> {
        Ok(Self { is_seeded: false, ..Self::on_seed(&seed_or_drawn(None)?) })
    }

    /// A drill on the deal of a seed, whose cards it gives away.
    pub fn on_seed(seed: &Seed) -> Self {
        let mut game = Game::new(seed);
        // The cards do not depend on the guesses.
        while game.answer(Guess::Higher).is_some() {}
        let (hands, _) = game.turns().as_chunks::<HAND_SIZE>();
        let mut rounds: Vec<Round> = Vec::new();
        for turns in hands {
            let before = rounds.last().map_or(0, Round::tally);
            rounds.push(Round::of(turns, before));
        }
        Self { rounds, current: 0, is_seeded: true }
    }

    /// All five rounds, in order.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The round on show, or `None` when the drill is over.
    pub fn round(&self) -> Option<Round> {
        self.rounds.get(self.current).copied()
    }

    /// The round on show, to be answered.
    pub fn round_mut(&mut self) -> Option<&mut Round> {
        self.rounds.get_mut(self.current)
    }

    /// Goes on to the next round.
    pub const fn advance(&mut self) {
        self.current += 1;
    }

    /// Whether the last round has been left.
    pub const fn is_over(&self) -> bool {
        self.current >= self.rounds.len()
    }

    /// How many rounds have an answer.
    pub fn answered(&self) -> usize {
        self.rounds.iter().filter(|round| round.answer.is_some()).count()
    }

    /// How many rounds have the right answer.
    pub fn right(&self) -> usize {
        self.rounds.iter().filter(|round| round.is_right()).count()
    }
}

impl Round {
    fn of(turns: &[Turn; HAND_SIZE], before: isize) -> Self {
        let first = turns[0].question;
        let dealer = turns.map(|turn| turn.dealer);
        Self { number: first.round(), own: first.hand(), dealer, before, answer: None }
    }

    /// What the ten cards add to the tally.
    pub fn change(&self) -> isize {
        self.own.into_iter().chain(self.dealer).map(coach::tally_value).sum()
    }

    /// The right tally after the ten cards.
    pub fn tally(&self) -> isize {
        self.before + self.change()
    }

    /// Whether the player has given the right tally.
    pub fn is_right(&self) -> bool {
        self.answer == Some(self.tally())
    }

    /// What the player has said, if it was wrong.
    pub fn wrong_answer(&self) -> Option<isize> {
        self.answer.filter(|&said| said != self.tally())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Tally;

    #[test]
    fn the_drill_counts_as_the_coach_does() {
        for seed in 0..100 {
            let seed = Seed::new(seed.to_string()).unwrap();
            let mut game = Game::new(&seed);
            for round in Drill::on_seed(&seed).rounds {
                let hand: isize = round.own.map(coach::tally_value).iter().sum();
                assert_eq!(round.before + hand, Tally::of(&game.question().unwrap()).count);
                assert_eq!(
                    round.dealer,
                    [(); 5].map(|()| game.answer(Guess::Lower).unwrap().dealer)
                );
            }
            assert!(game.question().is_none());
        }
    }
}
