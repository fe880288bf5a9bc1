//! Scrolling a page that is taller than the window.

use crate::{engine::Guess, frontend::screen::keys::Key};

/// The lines that Page Up and Page Down move; the smallest window shows more.
const PAGE: usize = 8;

/// What drawing has found out about the window.
#[derive(Default)]
pub struct Viewport {
    pub too_small: bool,
    /// The lines of a page that are above the window.
    pub scroll: usize,
    /// The lines of a page that do not fit.
    pub overflow: usize,
}

impl Viewport {
    /// Scrolls, if there is more to see and the key is for that.
    pub(super) fn scrolls_with(&mut self, key: Key) -> bool {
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
