//! The game as the player sees it before a guess.

use cards::{Card, CardSet};

use super::{HAND_SIZE, Score};

/// Everything that may be known when a guess is due, and nothing else.
///
/// The coach, the strategies and the front ends are given this, never the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub(super) guesses_made: usize,
    pub(super) hand: [Card; HAND_SIZE],
    pub(super) unseen: CardSet,
    pub(super) score: Score,
}

impl Question {
    /// The round, from 1.
    pub const fn round(&self) -> usize {
        self.guesses_made / HAND_SIZE + 1
    }

    /// Which guess of the round this is, from 1.
    pub const fn turn(&self) -> usize {
        self.played() + 1
    }

    /// How many cards of the hand have been played.
    pub const fn played(&self) -> usize {
        self.guesses_made % HAND_SIZE
    }

    /// The card in play.
    pub const fn card(&self) -> Card {
        self.hand[self.played()]
    }

    /// The whole hand, as it was dealt.
    pub const fn hand(&self) -> [Card; HAND_SIZE] {
        self.hand
    }

    /// The cards not yet played, the one in play first.
    pub fn unplayed(&self) -> &[Card] {
        &self.hand[self.played()..]
    }

    /// The cards that the dealer's may be.
    pub const fn unseen(&self) -> CardSet {
        self.unseen
    }

    pub const fn score(&self) -> Score {
        self.score
    }
}
