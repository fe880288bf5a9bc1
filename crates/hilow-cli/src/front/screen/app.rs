//! What is on the screen, and what each key does to it.

use std::time::Instant;

use plumbing::{Look, StoreError};

use super::{
    gate::Gate,
    keys::{Help, Key},
    reel::Reel,
};
use crate::{
    engine::Guess,
    sitting::{Sitting, Stage},
    text::{Message, say},
    views,
};

/// The lines that Page Up and Page Down move; the smallest window shows more.
const PAGE: usize = 8;

pub struct App {
    pub sitting: Sitting,
    pub look: Look,
    pub reel: Reel,
    /// The pages that lie over the game, the top one last.
    pub pages: Vec<Page>,
    pub coaching: Coaching,
    pub viewport: Viewport,
    gate: Gate,
    /// What is printed of each finished game when the screen is given back.
    keepsakes: Vec<String>,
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
    pub fn new(sitting: Sitting, look: Look, animates: bool) -> Self {
        let mut app = Self {
            sitting,
            look,
            reel: Reel::new(animates),
            pages: vec![Page::Welcome],
            coaching: Coaching::default(),
            viewport: Viewport::default(),
            gate: Gate::default(),
            keepsakes: Vec::new(),
        };
        app.show_any_warning();
        app
    }

    pub fn was_drawn(&mut self, now: Instant) {
        self.reel.shown(now);
        if self.viewport.too_small || self.reel.pose().is_some() || !self.pages.is_empty() {
            self.gate.close();
        } else {
            self.gate.shown(now);
        }
    }

    pub const fn was_hidden(&mut self) {
        self.gate.close();
    }

    /// Moves the animation on.
    pub fn advance(&mut self) {
        self.reel.advance();
        self.show_any_warning();
    }

    pub fn press(&mut self, key: Key, pressed: Instant) -> anyhow::Result<Flow> {
        let deliberate = self.gate.admits(pressed);
        let over = matches!(self.sitting.stage(), Stage::Over(_));
        match key {
            Key::Quit => return Ok(Flow::Quit),
            Key::Escape if self.viewport.too_small => return Ok(Flow::Quit),
            _ if self.viewport.too_small => {}
            _ if self.reel.pose().is_some() => self.reel.skip(),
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
    pub fn farewell(self) -> impl Iterator<Item = String> {
        let saved = self.sitting.is_saved().then(|| say(self.look, Message::SavedForLater));
        self.keepsakes.into_iter().chain(saved)
    }

    fn open(&mut self, page: Page) {
        self.pages.push(page);
        self.viewport.scroll = 0;
    }

    fn close_page(&mut self) {
        self.viewport.scroll = 0;
        if let Some(Page::Welcome) = self.pages.pop()
            && self.sitting.turns().is_empty()
        {
            self.reel.shuffle_and_deal();
        }
    }

    fn show_any_warning(&mut self) {
        if self.reel.pose().is_none()
            && let Some(trouble) = self.sitting.take_warning()
        {
            self.open(Page::Warning(trouble));
        }
    }

    fn answer(&mut self, guess: Guess) {
        if self.sitting.answer(guess).is_none() {
            return;
        }
        self.gate.close();
        self.coaching =
            Coaching { unseen_cards: self.coaching.unseen_cards, ..Coaching::default() };
        self.reel.turn();
        match self.sitting.stage() {
            Stage::Asking(next) if next.turn() == 1 => self.reel.deal(),
            Stage::Asking(_) => {}
            Stage::Over(ending) => self.keepsakes.push(views::keepsake(self.look, &ending)),
        }
    }

    fn ask_for(&mut self, help: Help, deliberate: bool) {
        if !self.sitting.is_helped() && self.coaching.offered != Some(help) {
            self.coaching.offered = Some(help);
            self.gate.close();
        } else if self.sitting.is_helped() || deliberate {
            self.sitting.accept_help();
            self.coaching.offered = None;
            match help {
                Help::Hint => self.coaching.hint = true,
                Help::UnseenCards => self.coaching.unseen_cards ^= true,
            }
        }
    }

    fn play_again(&mut self) -> anyhow::Result<()> {
        self.sitting.play_again()?;
        self.gate.close();
        self.coaching = Coaching::default();
        self.viewport.scroll = 0;
        self.reel.shuffle_and_deal();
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
