//! The keys on a page that covers the view.

use super::{App, Page};
use crate::{
    engine::Guess,
    frontend::screen::{keys::Key, review::ReviewPage},
};

impl App {
    /// A key that the page has no use for goes back, but a review is not left by a slip.
    pub(super) fn press_on_page(&mut self, key: Key) {
        match (self.pages.last_mut(), key) {
            (Some(Page::Statistics(page)), Key::Arrow(direction)) => {
                page.select(direction == Guess::Higher);
            }
            (Some(Page::Statistics(page)), Key::Enter) => {
                match page.selected_game().and_then(ReviewPage::of) {
                    Some(review) => self.open(Page::Review(Box::new(review))),
                    None => self.close_page(),
                }
            }
            (Some(Page::Review(page)), _) => match key {
                Key::Left => page.step_back(),
                Key::Right => page.step_on(),
                Key::Home => page.go_to_first(),
                Key::End => page.go_to_last(),
                // `n` is also "no".
                Key::Arrow(Guess::Lower) | Key::No => page.go_to_next_mistake(),
                Key::Arrow(Guess::Higher) | Key::Letter('s') => {
                    let summary = Page::Summary(page.game.clone());
                    self.open(summary);
                }
                Key::Enter | Key::Escape | Key::Menu | Key::Backspace => self.close_page(),
                _ => {}
            },
            _ => self.close_page(),
        }
    }

    fn close_page(&mut self) {
        self.pages.pop();
        self.viewport.scroll = 0;
    }
}
