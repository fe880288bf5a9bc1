//! The three front ends.

pub mod bot;
pub mod plain;
mod reply;
pub mod screen;

use plumbing::Console;

use crate::{
    sitting::Sitting,
    text::{Message, say},
};

/// Reports on standard error any trouble with the saved files that has not been reported.
fn warn_of_trouble(sitting: &mut Sitting, console: &Console) {
    if let Some(trouble) = sitting.take_warning() {
        console.warn(&say(console.err, Message::FileTrouble(&trouble)));
    }
}
