//! Why an answer did nothing.

use cards::{Card, Rank};

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum TurnError {
    /// This line is no cards and no other answer.
    NoPlay(String),
    WhichJoker,
    HowToDraw,
    HowToFlip,
    HowToGive,
    HowToGiveTurn,
    /// `take 2` could mean two cards or player 2, and between turns a bare `take` could be anybody's.
    TakeForWhom,
    /// The player has not yet asked to see their hand.
    EnterFirst,
    NotHeld(Card),
    /// The player holds only so many of a rank.
    TooFewHeld(Rank, usize),
    /// Only so many cards can be drawn or flipped.
    ShortStock(usize),
    NothingToTake,
    GiftToSelf,
    NothingToUndo,
}
