//! Everything that a person reads, in one table for each language.
//!
//! Each table is an exhaustive `match` or a struct, so a missing translation does not compile.

mod chinese;
mod english;
mod help;
mod signs;

use cards::{Card, Seed, Suit};
pub use help::help;
use jiff::civil::Date;
use plumbing::{Language, OutputStyle, StoreError, Tone};
pub use signs::{arrow, mark};

use crate::{
    coach::{Chance, Judgement, Odds, Strategy},
    engine::{Bonus, Guess, Question, Score, Scoring, Turn},
    storage::SavedGame,
};

#[derive(Clone, Copy)]
pub enum Message<'a> {
    // Before a game.
    Title,
    HowToPlay,
    CardOrder,
    WhatToType,
    HintSetsNoRecord,
    Resumed(&'a Question),

    // At the table.
    Round(usize),
    Score(Score),
    Best(Score),
    Helped,
    YourCard,
    Dealer,
    Versus,
    Shuffling,
    Hand(&'a [Card]),
    Ask(Card),
    AskBriefly(Card),
    Reveal(&'a Turn),
    LastReveal(&'a Turn),
    Points(Scoring),
    PointsAndScore(Scoring),
    AtStake(Bonus),
    Hint(Card, Odds),
    ConfirmHelp,
    Unseen(usize),
    Action(Action),
    TooSmall { columns: u16, rows: u16 },

    // After a game.
    GameOver,
    FinalScore(Score),
    NewRecord,
    HelpedSetsNoRecord,
    RepeatSetsNoRecord,
    Skill { mistakes: usize, cost: f64 },
    Luck { right: usize, expected: f64 },
    CountingScore(Score),
    Mistake(&'a Judgement),
    GridLegend,
    Guess(Guess),
    Verdict(bool),
    Replay,
    DailyTitle(Date, &'a SavedGame),
    PlayAgain,
    SavedForLater,

    // The titles of columns.
    RoundColumn,
    GuessColumn,
    OddsColumn,
    ResultColumn,
    ScoreColumn,
    GamesColumn,
    EventColumn,
    PointsColumn,

    // The rules.
    RulesTitle,
    RulesOfPlay,
    RulesOfScoring,
    RightGuess,
    WrongGuess,
    BonusRule(Bonus),

    // Statistics and simulations.
    StatisticsTitle,
    NoGamesYet,
    NoRecordYet,
    Games(u64),
    Mean(f64),
    RightShare(Chance),
    DailyStreak(usize),
    Strategy(Strategy),
    Seed(&'a Seed),

    // Errors.
    Warning,
    FileWarning(&'a StoreError),
    NothingToReview,
    PlayFlagBeforeCommand,
    BotLeft(&'a Question),
}

/// What a key does.
#[derive(Clone, Copy)]
pub enum Action {
    Higher,
    Lower,
    Hint,
    Unseen,
    Rules,
    Quit,
    Play,
    PlayAgain,
    GoOn,
    Scroll,
}

pub fn say(style: OutputStyle, message: Message) -> String {
    match style.language {
        Language::English => english::say(style, message),
        Language::Chinese => chinese::say(style, message),
    }
}

/// The suits from low to high: `♣ < ♦ < ♥ < ♠`.
fn suit_order(style: OutputStyle) -> String {
    Suit::ALL.map(|suit| style.suit(suit)).join(" < ")
}

const fn tone_of(correct: bool) -> Tone {
    if correct { Tone::Good } else { Tone::Bad }
}
