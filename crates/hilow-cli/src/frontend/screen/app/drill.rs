//! The keys in the drill for the tally.

use super::{App, View};
use crate::{
    drill::Drill,
    engine::Guess,
    frontend::screen::{
        drill::{DrillTable, Step},
        keys::Key,
    },
};

impl App {
    pub(super) fn show_drill(&mut self, drill: Drill) {
        self.show(View::Drill(DrillTable::new(drill)));
    }

    /// Edits or gives the answer, if one is asked for and the key is for that.
    ///
    /// Every press counts here, since a number is typed faster than a card is read.
    pub(super) fn answers_drill_with(&mut self, key: Key) -> bool {
        let View::Drill(table) = &mut self.view else {
            return false;
        };
        let Step::Asking(entry) = &mut table.step else {
            return false;
        };
        match key {
            Key::Letter(typed) => entry.push(typed),
            Key::Backspace => entry.erase(),
            Key::Arrow(Guess::Higher) => entry.add(1),
            Key::Arrow(Guess::Lower) => entry.add(-1),
            Key::Enter => table.go_on(),
            _ => return false,
        }
        true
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
