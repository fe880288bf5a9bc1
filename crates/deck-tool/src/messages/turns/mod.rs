//! Taking turns: what there is to say, in any language.

mod chinese;
mod english;

use cards::{Card, Player, Rank};

use crate::turns::Step;

#[derive(Clone, Copy)]
pub enum TurnMessage {
    CardsHeading,
    LastTurnHeading,
    Drew(usize),
    Played,
    Passed,
    /// In place of the count of an empty hand.
    Out,
    CannotClear,
    LastPlay(Player),
    /// The heading of a hand of so many cards.
    YourHand(usize),
    Answers,
    AnswersBetweenTurns,
    PressEnter(Player),
    YourPlay(Player),
    TookBack(Step, Player),
    HandsStayHidden,
    TurnNotSaved,
}

/// Why the turns did not begin, or an answer did nothing.
#[derive(Debug)]
pub enum TurnError {
    /// Nobody holds a card.
    DealFirst,
    /// This line is no cards and no other answer.
    NoPlay(String),
    WhichJoker,
    HowToDraw,
    HowToGiveTurn,
    /// The player has not yet asked to see their hand.
    EnterFirst,
    NotHeld(Card),
    /// The player holds only so many of a rank.
    TooFewHeld(Rank, usize),
    /// The stock has only so many cards.
    ShortStock(usize),
    NothingToUndo,
}
