//! What the home screen offers.

use plumbing::{Message, OutputStyle};

use crate::{
    daily,
    engine::{Question, Score},
    session::{Session, Stage},
    storage::{SavedGame, Statistics},
};

pub struct Home {
    pub items: Vec<MenuItem>,
    pub selected: usize,
    /// Where the game that can be continued stands.
    pub resumable: Option<Question>,
    pub resumes_daily: bool,
    pub daily: DailyStatus,
    pub has_mistakes: bool,
    pub statistics: Statistics,
}

impl Home {
    /// From the files as the session has last read them.
    pub fn of(session: &mut Session) -> Result<Self, plumbing::Error> {
        let resumable = match session.stage() {
            Stage::Asking(question) if session.is_under_way() => Some(question),
            _ => None,
        };
        let resumes_daily = session.daily().is_some();
        let today = session.today();
        let seed = daily::seed(today)?;
        let store = session.store();
        let result = store.finished().first_on(&seed).map(SavedGame::score);
        let unplayed = if store.unfinished_on(&seed).is_some() {
            DailyStatus::Begun
        } else {
            DailyStatus::Open
        };
        let always = [
            MenuItem::NewGame,
            MenuItem::Daily,
            MenuItem::Practice,
            MenuItem::Drill,
            MenuItem::Statistics,
            MenuItem::Tactics,
            MenuItem::Rules,
        ];
        Ok(Self {
            items: resumable.map(|_| MenuItem::Continue).into_iter().chain(always).collect(),
            selected: 0,
            resumable,
            resumes_daily,
            daily: result.map_or(unplayed, DailyStatus::Done),
            has_mistakes: !store.open_mistakes(1).is_empty(),
            statistics: Statistics::of(store.finished(), today),
        })
    }

    /// Moves the selection, round the ends of the list.
    pub const fn select(&mut self, up: bool) {
        self.selected =
            (self.selected + if up { self.items.len() - 1 } else { 1 }) % self.items.len();
    }
}

/// A line of the home screen.
#[derive(Clone, Copy)]
pub enum MenuItem {
    Continue,
    NewGame,
    Daily,
    Practice,
    Drill,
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
            Self::Drill => Some('k'),
            Self::Statistics => Some('s'),
            Self::Tactics => Some('t'),
            Self::Rules => Some('r'),
        }
    }
}

impl Message for MenuItem {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::Continue => style.say("Continue", "继续"),
            Self::NewGame => style.say("New game", "新游戏"),
            Self::Daily => style.say("Daily", "每日牌局"),
            Self::Practice => style.say("Practice", "练习"),
            Self::Drill => style.say("Keep tally", "计数练习"),
            Self::Statistics => style.say("Statistics", "战绩"),
            Self::Tactics => style.say("Tactics", "攻略"),
            Self::Rules => style.say("Rules", "规则"),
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
