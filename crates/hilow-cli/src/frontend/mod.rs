//! The three front ends.

pub mod bot;
mod drill_words;
pub mod plain;
pub mod progress;
pub mod screen;
mod words;

use plumbing::Console;

use crate::storage::GameStore;

/// Reports on standard error any problem with the saved files that has not been reported.
fn report_warning(store: &mut GameStore, console: &Console) {
    if let Some(error) = store.take_warning() {
        console.warn(&words::file_warning(console.err, &error));
    }
}
