//! What is on the screen, and what each key does to it.

use std::time::Instant;

use plumbing::{OutputStyle, StoreError};

use super::{
    animation::Animation,
    debounce::Debounce,
    keys::{Help, Key},
};
use crate::{
    engine::Guess,
    messages::{Message, say},
    session::{Session, Stage},
    views,
};

/// The lines that Page Up and Page Down move; the smallest window shows more.
const PAGE: usize = 8;

pub struct App {
    pub session: Session,
    pub style: OutputStyle,
    pub animation: Animation,
    /// The pages that lie over the game, the top one last.
    pub pages: Vec<Page>,
    pub coaching: Coaching,
    pub viewport: Viewport,
    debounce: Debounce,
    /// What is printed of each finished game when the screen is given back.
    summaries: Vec<String>,
}

pub enum Page {
    Welcome,
    Rules,
    Warning(StoreError),
}

/// The help that is on show.
#[derive(Default)]
pub struct Coaching {
    pub hint: bool,
    pub unseen_cards: bool,
    /// Help that was asked for once, and is given if asked for again.
    pub offered: Option<Help>,
}

/// What drawing has found out about the window.
#[derive(Default)]
pub struct Viewport {
    pub too_small: bool,
    /// The lines of a page that are above the window.
    pub scroll: usize,
    /// The lines of a page that do not fit.
    pub overflow: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    GoOn,
    Quit,
}

impl App {
    pub fn new(session: Session, style: OutputStyle, animates: bool) -> Self {
        let mut app = Self {
            session,
            style,
            animation: Animation::new(animates),
            pages: vec![Page::Welcome],
            coaching: Coaching::default(),
            viewport: Viewport::default(),
            debounce: Debounce::default(),
            summaries: Vec::new(),
        };
        app.show_any_warning();
        app
    }

    pub fn was_drawn(&mut self, now: Instant) {
        self.animation.shown(now);
        if self.viewport.too_small || self.animation.frame().is_some() || !self.pages.is_empty() {
            self.debounce.close();
        } else {
            self.debounce.shown(now);
        }
    }

    pub const fn was_hidden(&mut self) {
        self.debounce.close();
    }

    /// Moves the animation on.
    pub fn advance(&mut self) {
        self.animation.advance();
        self.show_any_warning();
    }

    pub fn press(&mut self, key: Key, pressed: Instant) -> anyhow::Result<Flow> {
        let deliberate = self.debounce.admits(pressed);
        let over = matches!(self.session.stage(), Stage::Over(_));
        match key {
            Key::Quit => return Ok(Flow::Quit),
            Key::Escape if self.viewport.too_small => return Ok(Flow::Quit),
            _ if self.viewport.too_small => {}
            _ if self.animation.frame().is_some() => self.animation.skip(),
            _ if self.viewport.scrolls_with(key) => {}
            Key::Rules if !matches!(self.pages.last(), Some(Page::Rules)) => self.open(Page::Rules),
            Key::Escape if matches!(self.pages[..], [Page::Welcome]) => return Ok(Flow::Quit),
            _ if !self.pages.is_empty() => self.close_page(),
            Key::Escape | Key::No if self.coaching.offered.is_some() => {
                self.coaching.offered = None;
            }
            Key::Escape => return Ok(Flow::Quit),
            Key::No if over => return Ok(Flow::Quit),
            Key::Yes if over && deliberate => self.play_again()?,
            Key::Arrow(guess) | Key::Guess(guess) if deliberate => self.answer(guess),
            Key::Help(help) if !over => self.ask_for(help, deliberate),
            _ => {}
        }
        self.show_any_warning();
        Ok(Flow::GoOn)
    }

    /// What to leave in the shell, a paragraph each.
    pub fn exit_text(self) -> impl Iterator<Item = String> {
        let saved = self.session.is_saved().then(|| say(self.style, Message::SavedForLater));
        self.summaries.into_iter().chain(saved)
    }

    fn open(&mut self, page: Page) {
        self.pages.push(page);
        self.viewport.scroll = 0;
    }

    fn close_page(&mut self) {
        self.viewport.scroll = 0;
        if let Some(Page::Welcome) = self.pages.pop()
            && self.session.turns().is_empty()
        {
            self.animation.shuffle_and_deal();
        }
    }

    fn show_any_warning(&mut self) {
        if self.animation.frame().is_none()
            && let Some(error) = self.session.store().take_warning()
        {
            self.open(Page::Warning(error));
        }
    }

    fn answer(&mut self, guess: Guess) {
        if self.session.answer(guess).is_none() {
            return;
        }
        self.debounce.close();
        self.coaching =
            Coaching { unseen_cards: self.coaching.unseen_cards, ..Coaching::default() };
        self.animation.turn();
        match self.session.stage() {
            Stage::Asking(next) if next.turn() == 1 => self.animation.deal(),
            Stage::Asking(_) => {}
            Stage::Over(ending) => self.summaries.push(views::summary(self.style, &ending)),
        }
    }

    fn ask_for(&mut self, help: Help, deliberate: bool) {
        if !self.session.is_helped() && self.coaching.offered != Some(help) {
            self.coaching.offered = Some(help);
            self.debounce.close();
        } else if self.session.is_helped() || deliberate {
            self.session.accept_help();
            self.coaching.offered = None;
            match help {
                Help::Hint => self.coaching.hint = true,
                Help::UnseenCards => self.coaching.unseen_cards ^= true,
            }
        }
    }

    fn play_again(&mut self) -> anyhow::Result<()> {
        self.session.play_again()?;
        self.debounce.close();
        self.coaching = Coaching::default();
        self.viewport.scroll = 0;
        self.animation.shuffle_and_deal();
        Ok(())
    }
}

impl Viewport {
    /// Scrolls, if there is more to see and the key is for that.
    fn scrolls_with(&mut self, key: Key) -> bool {
        let wanted = match key {
            _ if self.overflow == 0 => return false,
            Key::Arrow(Guess::Higher) => self.scroll.saturating_sub(1),
            Key::Arrow(Guess::Lower) => self.scroll + 1,
            Key::PageUp => self.scroll.saturating_sub(PAGE),
            Key::PageDown => self.scroll + PAGE,
            _ => return false,
        };
        self.scroll = wanted.min(self.overflow);
        true
    }
}
