//! The three front ends.

pub mod bot;
pub mod plain;
mod reply;
pub mod screen;

use plumbing::Console;

use crate::{
    messages::{Message, say},
    session::Session,
};

/// Reports on standard error any problem with the saved files that has not been reported.
fn report_warning(session: &mut Session, console: &Console) {
    if let Some(error) = session.take_warning() {
        console.warn(&say(console.err, Message::FileWarning(&error)));
    }
}
