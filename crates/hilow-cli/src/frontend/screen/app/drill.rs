//! The keys in the drill for the tally.

use super::{App, View};
use crate::{
    drill::Drill,
    engine::Guess,
    frontend::screen::{
        drill::{DrillTable, STRAY, Step},
        keys::Key,
    },
};

impl App {
    pub(super) fn show_drill(&mut self, drill: Drill) {
        self.show(View::Drill(DrillTable::new(drill)));
    }

    /// Whether the key is for the answer in a drill. Backspace is until the drill is over, so that
    /// one too many does not throw it away.
    pub(super) const fn is_for_drill_answer(&self, key: Key) -> bool {
        let View::Drill(table) = &self.view else {
            return false;
        };
        match key {
            Key::Backspace => !table.drill.is_over(),
            Key::Letter(_)
            | Key::Guess(_)
            | Key::Help(_)
            | Key::Yes
            | Key::No
            | Key::Arrow(_)
            | Key::Enter => matches!(table.step, Step::Asking(_)),
            _ => false,
        }
    }

    /// Edits or gives the answer, if one is asked for.
    ///
    /// Every press counts here, since a number is typed faster than a card is read.
    pub(super) fn press_in_drill_answer(&mut self, key: Key) {
        let View::Drill(table) = &mut self.view else {
            return;
        };
        let Step::Asking(entry) = &mut table.step else {
            return;
        };
        match key {
            Key::Letter(typed) => entry.push(typed),
            // These are letters too, and `1h2` must not become 12.
            Key::Guess(_) | Key::Help(_) | Key::Yes | Key::No => entry.push(STRAY),
            Key::Backspace => entry.erase(),
            Key::Arrow(Guess::Higher) => entry.add(1),
            Key::Arrow(Guess::Lower) => entry.add(-1),
            Key::Enter => table.go_on(),
            _ => {}
        }
    }

    pub(super) fn press_in_drill(&mut self, key: Key) -> Result<(), plumbing::Error> {
        let View::Drill(table) = &mut self.view else {
            return Ok(());
        };
        match (key, table.drill.round()) {
            (Key::Enter | Key::Right | Key::Letter(' '), Some(_)) => table.go_on(),
            (Key::Enter | Key::Yes, None) => self.show_drill(Drill::fresh()?),
            _ => {}
        }
        Ok(())
    }
}
