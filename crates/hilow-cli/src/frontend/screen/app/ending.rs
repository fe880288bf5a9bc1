//! The keys when a game is over.

use std::time::{Duration, Instant};

use plumbing::OutputStyle;

use super::{App, Flow, Page, View};
use crate::{
    frontend::screen::{
        debounce::REACTION_TIME,
        keys::{Help, Key},
        review::ReviewPage,
    },
    practice::Practice,
    session::{Ending, Stage},
    views,
};

/// How long an ending is on the screen before Enter leaves it. Enter also skips animations, so a
/// second one may well be on its way.
const ENDING_TIME: Duration = Duration::from_secs(2);

impl App {
    /// The ending that the view shows, if it shows one.
    pub fn ending(&self) -> Option<Ending<'_>> {
        match &self.view {
            View::Game => match self.session.stage() {
                Stage::Over(ending) => Some(ending),
                Stage::Asking(_) => None,
            },
            View::FinishedDaily(game) => Some(self.session.ending_of(game)),
            View::Home(_) | View::Practice(_) | View::Drill(_) => None,
        }
    }

    /// Whether a game has ended too lately to be left with Enter.
    pub fn has_just_ended(&self) -> bool {
        matches!(self.view, View::Game)
            && self.session.is_over()
            && !self.was_shown_for(ENDING_TIME)
    }

    /// When Enter starts to work, or the time to the next daily deal is out of date.
    pub(super) fn ending_deadline(&self) -> Option<Instant> {
        if self.has_just_ended() {
            return self.shown_since.map(|since| since + ENDING_TIME);
        }
        self.ending()?.daily.map(|_| self.now + Duration::from_mins(1))
    }

    pub(super) fn press_at_ending(&mut self, key: Key) -> Result<Flow, plumbing::Error> {
        self.animation.skip();
        let Some(ending) = self.ending().filter(|_| self.was_shown_for(REACTION_TIME)) else {
            return Ok(Flow::GoOn);
        };
        match key {
            Key::No => return Ok(Flow::Quit),
            Key::Enter if self.has_just_ended() => {}
            Key::Enter | Key::Yes => {
                // After a daily result the session already holds that deal, for a replay.
                if self.session.is_over() {
                    self.session.play_again()?;
                }
                self.show_game();
            }
            Key::Letter('d') | Key::Right => {
                if let Some(review) = ReviewPage::of(ending.game) {
                    self.open(Page::Review(Box::new(review)));
                }
            }
            Key::Letter('p') if ending.game.mistake_count() > 0 => {
                let practice = Practice::of_game(ending.game);
                self.came_from_home = true;
                self.show(View::Practice(Box::new(practice)));
            }
            // `c` shows the unseen cards at the table, and here copies the share text.
            Key::Help(Help::UnseenCards) | Key::Left => {
                let unadorned = OutputStyle { color: false, ..self.style };
                let text = views::share_text(unadorned, &ending);
                // Not every terminal copies, so the text is left in the shell as well.
                let summary = views::summary(self.style, &ending);
                if matches!(self.view, View::FinishedDaily(_)) && !self.summaries.contains(&summary)
                {
                    self.summaries.push(summary);
                }
                self.has_asked_to_copy = true;
                return Ok(Flow::Copy(text));
            }
            Key::Arrow(_)
            | Key::Guess(_)
            | Key::Help(Help::Hint)
            | Key::Rules
            | Key::Tactics
            | Key::Menu
            | Key::Backspace
            | Key::Letter(_)
            | Key::Home
            | Key::End
            | Key::PageUp
            | Key::PageDown
            | Key::Escape
            | Key::Quit
            | Key::Suspend
            | Key::Redraw
            | Key::Other => {}
        }
        Ok(Flow::GoOn)
    }
}
