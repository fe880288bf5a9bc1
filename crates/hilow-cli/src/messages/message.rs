//! Everything that there is to say, in no language.

use cards::{Card, Seed, Suit};
use jiff::civil::Date;
use plumbing::StoreError;

use crate::{
    bot::{BotError, BotWarning},
    coach::{Chance, Interval, Judgement, Mistake, Odds, Strategy, Tally, Tip, Verdict},
    engine::{Bonus, Guess, Question, Score, Scoring, Turn},
    practice::Position,
    storage::{NumberedGame, Period, SavedGame},
};

#[derive(Clone, Copy)]
pub enum Message<'a> {
    // Before a game.
    Title,
    DailyTitle(Date),
    HowToPlay,
    CardOrder,
    WhatToType,
    HintSetsNoRecord,
    HowToPlayBriefly,
    Menu(MenuItem),
    ResumeAt(usize, Score),
    DailyStatus(DailyStatus),
    StreakBriefly(usize),
    TacticsBriefly,
    PastMistakes,
    CloseCalls,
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
    Hint(Card, Odds),
    RoundName(usize),
    RoundBriefly(usize),
    You,
    PerfectRound,
    HintBriefly(Card, Odds),
    UnseenBelow(usize),
    UnseenAbove(usize),
    ConfirmHelp,
    SuitDecides([Suit; 2]),
    AtStake(i8),
    UnseenInSuit(Suit, &'a [Card]),
    Unseen(usize),
    Action(Action),
    TooSmall { columns: u16, rows: u16 },

    // After a game.
    GameOver,
    FinalScore(Score),
    OutOfMost,
    BestStreak(usize),
    NextDeal { hours: i32, minutes: i32 },
    DealIsReady,
    DetailsOnOffer { has_mistakes: bool },
    ReviewTitle,
    NewRecord,
    HelpedSetsNoRecord,
    RepeatSetsNoRecord,
    Guess(Guess),
    Verdict(bool),
    GameVerdict(Verdict),
    Accuracy(Chance),
    MistakeCount(Mistake, usize),
    ChanceLost(f64),
    GuessesRight { right: usize, expected: f64 },
    PointsScored { own: Score, by_counting: Score },
    Tip(Tip),
    Mistake(&'a Judgement),
    GuessInWords(&'a Judgement),
    RoundPoints(usize, isize),
    GridLegend,
    ShareTitle(Option<Date>, &'a SavedGame),
    CommandOnQuit,
    PlayAgain,
    SavedForLater,

    // Practice.
    PracticeTitle,
    WhatToTypeInPractice,
    PracticeNumber { number: usize, size: usize, is_mistake: bool },
    TallyIs(isize),
    TallyIsNotEnough,
    TallyWorked(Tally),
    TallyBriefly(Tally),
    OnTheMiddle(isize),
    Missed(&'a Position),
    NoneMissed,
    AnotherSet,
    PracticeResult(&'a Position),
    PracticeScore(usize, usize),

    // The titles of columns.
    RoundColumn,
    GuessColumn,
    OddsColumn,
    AccuracyColumn,
    ResultColumn,
    ScoreColumn,
    GamesColumn,
    EventColumn,
    PointsColumn,

    // The rules.
    RulesTitle,
    RulesOfPlay,
    RulesOfScoring,
    TacticsTitle,
    MiddleRule,
    MiddleTitle,
    MiddleResult,
    TallyTitle,
    TallyResult,
    TallyValues,
    TallyRule,
    TallyExample,
    TacticsCommand,
    RightGuess,
    WrongGuess,
    BonusRule(Bonus),

    // Statistics and simulations.
    FirstPlays,
    RecentGames,
    DailyName,
    Repeat,
    FirstGames(Period),
    LastGames(Period),
    Steady,
    OtherGames(u64),
    DailyStreak(usize),
    RecentInWords(&'a NumberedGame),
    DateColumn,
    ReviewCommand,
    RunToPlay,
    NoGamesYet,
    Games(u64),
    Mean(f64),
    Strategy(Strategy),
    Hints(u64),
    InvalidLines(u64),
    Seed(&'a Seed),

    // Errors.
    Warning,
    FileWarning(&'a StoreError),
    NoSuchGame(usize, usize),
    NoGameOnSeed(&'a Seed),
    NothingToReview,
    PlayFlagBeforeCommand,
    VersusCounting(Interval),
    BotWarning(BotWarning<'a>),
    BotFailed(&'a BotError, &'a Seed),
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
    Tactics,
    Menu,
    Quit,
    Select,
    SelectGame,
    Review,
    Leave,
    Open,
    TakeHelp,
    Cancel,
    PlayAgain { with_enter: bool },
    Replay,
    Details,
    Practise,
    Copy { is_done: bool },
    GoOn,
    AnotherSet,
    Back,
    Scroll,
}

/// A line of the home screen.
#[derive(Clone, Copy)]
pub enum MenuItem {
    Continue,
    NewGame,
    Daily,
    Practice,
    Statistics,
    Tactics,
    Rules,
}

impl MenuItem {
    /// Its short cut, which is the same in every language.
    pub const fn letter(self) -> Option<char> {
        match self {
            Self::Continue => None,
            Self::NewGame => Some('n'),
            Self::Daily => Some('d'),
            Self::Practice => Some('p'),
            Self::Statistics => Some('s'),
            Self::Tactics => Some('t'),
            Self::Rules => Some('r'),
        }
    }
}

/// How far the player is with today's deal.
#[derive(Clone, Copy)]
pub enum DailyStatus {
    Open,
    Begun,
    Done(Score),
}
