//! Taking turns: what there is to say, in any language.

mod chinese;
mod english;

use cards::Player;

use crate::deck::turns::StepKind;

#[derive(Clone, Copy)]
pub enum TurnMessage {
    CardsHeading,
    WonHeading,
    LastTurnHeading,
    Drew(usize),
    Played,
    Passed,
    Gave(usize, Player),
    /// In place of the count of an empty hand.
    Out,
    CannotClear,
    /// The heading of the plays, of which so many are not listed.
    OnTheTable {
        earlier: usize,
    },
    PlayBy {
        player: Option<Player>,
        is_flip: bool,
    },
    /// The heading of a hand of so many cards.
    YourHand(usize),
    Answers,
    AnswersBetweenTurns,
    Example(AnswerKind),
    Meaning(AnswerKind),
    GoBack,
    PressEnter(Player),
    YourPlay(Player),
    TookBack(StepKind, Player),
    DrawUndone(Player, usize),
    FlipUndone(Player),
    GoneOut(Player),
    AllOut,
    Ended,
    Holds(Player, usize),
    HasWon(Player, usize),
    NextHand,
    SpoilHand,
    Saved,
}

/// A line of the help.
#[derive(Clone, Copy)]
pub enum AnswerKind {
    Play,
    Pass,
    Draw,
    Flip,
    Give,
    Take,
    TakeFor,
    To,
    Undo,
    End,
    Quit,
}

impl AnswerKind {
    pub const ALL: [Self; 11] = [
        Self::Play,
        Self::Pass,
        Self::Draw,
        Self::Flip,
        Self::Give,
        Self::Take,
        Self::TakeFor,
        Self::To,
        Self::Undo,
        Self::End,
        Self::Quit,
    ];
}
