//! Everything that a person reads, in one table for each language.
//!
//! Each table is an exhaustive `match` or a struct, so a missing translation does not compile.

mod chinese;
mod english;
mod message;

pub use message::{Action, DailyStatus, MenuItem, Message};
use plumbing::{Language, OutputStyle};

pub fn say(style: OutputStyle, message: Message) -> String {
    match style.language {
        Language::English => english::say(style, message),
        Language::Chinese => chinese::say(style, message),
    }
}
