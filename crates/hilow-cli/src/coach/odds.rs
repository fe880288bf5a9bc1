//! The exact odds of a guess.

use std::{fmt, sync::LazyLock};

use cards::{Card, CardSet};
use serde::Serialize;

use crate::engine::{Guess, Question};

/// For each card, by index, the cards that it beats.
static BEATEN: LazyLock<[CardSet; Card::COUNT]> = LazyLock::new(|| {
    Card::ALL.map(|own| {
        let beats = |&dealer: &Card| Guess::right_for(own, dealer) == Guess::Higher;
        Card::SUITED.into_iter().filter(beats).collect()
    })
});

/// How the unseen cards lie on either side of the card in play. Each is as likely as any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Odds {
    pub below: usize,
    pub above: usize,
}

/// A share from 0 to 1, shown as a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Chance(pub f64);

impl Odds {
    pub fn of(question: &Question) -> Self {
        let below = question.unseen().intersection(BEATEN[question.card().index()]).len();
        Self { below, above: question.unseen().len() - below }
    }

    pub const fn unseen(self) -> usize {
        self.below + self.above
    }

    /// How many of the unseen cards would make a guess right.
    pub const fn cards_for(self, guess: Guess) -> usize {
        match guess {
            Guess::Higher => self.below,
            Guess::Lower => self.above,
        }
    }

    /// How likely a guess is to be right.
    pub fn chance(self, guess: Guess) -> Chance {
        Chance(self.cards_for(guess) as f64 / self.unseen() as f64)
    }

    /// Whether the other guess is likelier.
    pub const fn is_against(self, guess: Guess) -> bool {
        2 * self.cards_for(guess) < self.unseen()
    }

    /// The likelier guess, unless the odds are even.
    pub fn favourite(self) -> Option<Guess> {
        (self.below != self.above).then(|| Guess::higher_if(self.below > self.above))
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.0}%", self.0 * 100.0))
    }
}

#[cfg(test)]
mod tests {
    use cards::Seed;

    use super::*;
    use crate::engine::Game;

    #[test]
    fn the_odds_count_only_unseen_cards() {
        // The hand is ♠6 ♣A ♦10 ♦6 ♣3. Of the 19 cards below ♠6, two are in it.
        let mut game = Game::new(&Seed::new("demo").unwrap());
        assert_eq!(Odds::of(&game.question().unwrap()), Odds { below: 17, above: 30 });
        // The dealer shows ♠J. Only the other three aces are above ♣A.
        game.answer(Guess::Lower);
        assert_eq!(Odds::of(&game.question().unwrap()), Odds { below: 43, above: 3 });
    }
}
