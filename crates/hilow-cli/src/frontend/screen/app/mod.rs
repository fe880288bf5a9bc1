//! What is on the screen, and what each key does to it. The time is always passed in.

mod coaching;
mod drill;
mod ending;
mod game;
mod pages;
#[cfg(test)]
mod tests;
mod viewport;

use std::time::{Duration, Instant};

pub use coaching::Coaching;
use plumbing::{OutputStyle, StoreError};
pub use viewport::Viewport;

use super::{
    animation::Animation,
    debounce::{Debounce, REACTION_TIME},
    drill::DrillTable,
    home::{Home, MenuItem},
    keys::{Help, Key},
    review::ReviewPage,
    statistics::StatisticsPage,
};
use crate::{
    daily,
    drill::Drill,
    engine::Guess,
    frontend::words,
    practice::Practice,
    session::{Request, Session},
    storage::{SavedGame, Statistics},
};

pub struct App {
    pub session: Session,
    pub style: OutputStyle,
    pub view: View,
    /// The pages that cover the view, the top one last.
    pub pages: Vec<Page>,
    pub animation: Animation,
    pub coaching: Coaching,
    pub viewport: Viewport,
    debounce: Debounce,
    /// Since when the present hand, question or ending has been on the screen.
    shown_since: Option<Instant>,
    now: Instant,
    /// Whether Esc goes back to the home screen, where it would otherwise quit.
    came_from_home: bool,
    /// Whether the terminal has been asked to copy the share text of the ending on show.
    pub has_asked_to_copy: bool,
    /// What is printed of each finished game when the screen is given back.
    summaries: Vec<String>,
}

pub enum View {
    Home(Box<Home>),
    /// The table, or the ending once the game is over.
    Game,
    Practice(Box<Practice>),
    Drill(DrillTable),
    /// Today's deal, which has been played.
    FinishedDaily(SavedGame),
}

pub enum Page {
    Rules,
    Tactics,
    Statistics(Box<StatisticsPage>),
    Review(Box<ReviewPage>),
    /// The verdict on a finished game, and its figures.
    Summary(SavedGame),
    Warning(StoreError),
}

/// Where the command line asks to begin.
pub enum Start {
    Home,
    Game,
    /// Today's deal, or its result.
    Daily,
    Practice,
    Drill(Drill),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Flow {
    GoOn,
    /// Go on, after asking the terminal to copy this text.
    Copy(String),
    Quit,
}

impl App {
    pub fn new(
        session: Session,
        start: Start,
        style: OutputStyle,
        animates: bool,
        now: Instant,
    ) -> Result<Self, plumbing::Error> {
        let mut app = Self {
            session,
            style,
            view: View::Game,
            pages: Vec::new(),
            animation: Animation::new(animates),
            coaching: Coaching::default(),
            viewport: Viewport::default(),
            debounce: Debounce::default(),
            shown_since: None,
            now,
            came_from_home: false,
            has_asked_to_copy: false,
            summaries: Vec::new(),
        };
        match start {
            Start::Home => app.show_home()?,
            Start::Game => app.show_game(),
            Start::Daily => app.show_daily(),
            Start::Practice => app.choose(MenuItem::Practice)?,
            Start::Drill(drill) => app.show_drill(drill),
        }
        app.show_any_warning();
        Ok(app)
    }

    pub fn was_drawn(&mut self, now: Instant) {
        if self.viewport.too_small || !self.pages.is_empty() {
            self.was_hidden();
        } else if self.animation.frame().is_none() {
            self.shown_since.get_or_insert(now);
        }
    }

    pub const fn was_hidden(&mut self) {
        self.shown_since = None;
    }

    /// When the screen next changes by itself.
    pub fn deadline(&self) -> Option<Instant> {
        self.animation.deadline().into_iter().chain(self.ending_deadline()).min()
    }

    /// Moves the animations on to this time.
    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        self.animation.advance(now);
        self.show_any_warning();
    }

    pub fn press(&mut self, key: Key, pressed: Instant) -> Result<Flow, plumbing::Error> {
        self.now = pressed;
        let deliberate = self.debounce.is_deliberate(key, pressed);
        let at_home = matches!(self.view, View::Home(_));
        let mut flow = Flow::GoOn;
        match key {
            Key::Quit => return Ok(Flow::Quit),
            Key::Escape if self.viewport.too_small => return Ok(Flow::Quit),
            _ if self.viewport.too_small || self.viewport.scrolls_with(key) => {}
            Key::Rules if !matches!(self.pages.last(), Some(Page::Rules)) => self.open(Page::Rules),
            Key::Tactics if !matches!(self.pages.last(), Some(Page::Tactics)) => {
                self.open(Page::Tactics);
            }
            _ if !self.pages.is_empty() => self.press_on_page(key),
            _ if self.is_for_drill_answer(key) => self.press_in_drill_answer(key),
            Key::Escape if self.coaching.offered.is_some() => self.coaching.offered = None,
            Key::Escape if at_home || !self.came_from_home => return Ok(Flow::Quit),
            Key::Escape | Key::Menu | Key::Home | Key::Backspace if !at_home => {
                self.session.return_to_latest()?;
                self.show_home()?;
            }
            _ => match self.view {
                View::Home(_) => self.press_at_home(key, deliberate)?,
                // Auto-repeat does nothing at all: it must not even skip what the first press started.
                _ if !deliberate => {}
                View::Game if !self.session.is_over() => self.press_at_table(key),
                View::Game | View::FinishedDaily(_) => flow = self.press_at_ending(key)?,
                View::Practice(_) => self.press_in_practice(key)?,
                View::Drill(_) => self.press_in_drill(key)?,
            },
        }
        self.show_any_warning();
        Ok(flow)
    }

    /// What to leave in the shell, a paragraph each.
    pub fn exit_text(self) -> impl Iterator<Item = String> {
        let saved = self.session.is_saved().then(|| words::saved_for_later(self.style));
        self.summaries.into_iter().chain(saved)
    }

    fn press_at_home(&mut self, key: Key, deliberate: bool) -> Result<(), plumbing::Error> {
        let View::Home(home) = &mut self.view else {
            return Ok(());
        };
        let chosen = match key {
            Key::Arrow(direction) => {
                home.select(direction == Guess::Higher);
                None
            }
            Key::Enter | Key::Yes if deliberate => Some(home.items[home.selected]),
            Key::No => Some(MenuItem::NewGame),
            Key::Letter(letter) => {
                home.items.iter().copied().find(|item| item.letter() == Some(letter))
            }
            _ => None,
        };
        chosen.map_or(Ok(()), |item| self.choose(item))
    }

    fn choose(&mut self, item: MenuItem) -> Result<(), plumbing::Error> {
        match item {
            MenuItem::Continue => self.show_game(),
            MenuItem::NewGame => {
                self.session.play_again()?;
                self.show_game();
            }
            MenuItem::Daily => {
                let seed = Some(daily::seed(self.session.today())?);
                self.session.start(Request { seed, afresh: false })?;
                self.show_daily();
            }
            MenuItem::Practice => {
                let practice = Practice::start(self.session.store())?;
                self.show(View::Practice(Box::new(practice)));
            }
            MenuItem::Drill => self.show_drill(Drill::fresh()?),
            MenuItem::Statistics => {
                let today = self.session.today();
                let statistics = Statistics::of(self.session.store().finished(), today);
                self.open(Page::Statistics(Box::new(StatisticsPage {
                    statistics,
                    selected: None,
                })));
            }
            MenuItem::Tactics => self.open(Page::Tactics),
            MenuItem::Rules => self.open(Page::Rules),
        }
        Ok(())
    }

    fn press_in_practice(&mut self, key: Key) -> Result<(), plumbing::Error> {
        let was_seen = self.was_shown_for(REACTION_TIME);
        let View::Practice(practice) = &mut self.view else {
            return Ok(());
        };
        let Some(position) = practice.position() else {
            let wants_more = was_seen && matches!(key, Key::Enter | Key::Yes);
            return if wants_more { self.choose(MenuItem::Practice) } else { Ok(()) };
        };
        match (key, position.answer) {
            (Key::Arrow(guess) | Key::Guess(guess), None) if was_seen => {
                practice.answer(guess, self.session.store());
            }
            (Key::Help(Help::UnseenCards) | Key::Left, _) => practice.toggle_unseen(),
            (Key::Enter | Key::Yes, Some(_)) => practice.advance(),
            _ => return Ok(()),
        }
        self.was_hidden();
        Ok(())
    }

    fn show_home(&mut self) -> Result<(), plumbing::Error> {
        let home = Home::of(&mut self.session)?;
        self.came_from_home = true;
        self.show(View::Home(Box::new(home)));
        Ok(())
    }

    /// Shows the session's deal, or its result if that has been played and no replay is under way.
    fn show_daily(&mut self) {
        match self.session.earlier_result().filter(|_| !self.session.is_begun()).cloned() {
            Some(game) => self.show(View::FinishedDaily(game)),
            None => self.show_game(),
        }
    }

    fn show(&mut self, view: View) {
        self.view = view;
        self.coaching = Coaching::default();
        self.has_asked_to_copy = false;
        self.viewport.scroll = 0;
        self.animation.skip();
        self.was_hidden();
    }

    fn open(&mut self, page: Page) {
        self.animation.skip();
        self.pages.push(page);
        self.viewport.scroll = 0;
    }

    fn show_any_warning(&mut self) {
        if self.animation.frame().is_none()
            && let Some(error) = self.session.store().take_warning()
        {
            self.open(Page::Warning(error));
        }
    }

    fn was_shown_for(&self, time: Duration) -> bool {
        self.shown_since.is_some_and(|since| self.now >= since + time)
    }
}
