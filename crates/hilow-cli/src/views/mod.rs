//! Pages of text that more than one command or front end shows. Each fits the width of its `OutputStyle`.

mod ending;
mod review;
mod rules;
mod scores;
mod shell;

pub use ending::{ending_at_a_glance, ending_in_full, last_game, summary};
use plumbing::{OutputStyle, Tone};
pub use rules::{rules, rules_with_title};
pub use scores::{simulation, statistics};

use crate::{
    messages::{Message, say},
    session::{Session, Stage},
};

/// What a player should know about the game that is about to start, a sentence each.
pub fn opening(style: OutputStyle, session: &Session) -> Vec<String> {
    let resumed = match session.stage() {
        Stage::Asking(question) if session.is_saved() => Some(question),
        _ => None,
    };
    let notes = [
        resumed.as_ref().map(Message::Resumed),
        session.is_repeat().then_some(Message::RepeatSetsNoRecord),
    ];
    notes.into_iter().flatten().map(|note| say(style, note)).collect()
}

fn paragraph(style: OutputStyle, message: Message) -> String {
    style.wrap(&say(style, message))
}

fn heading(style: OutputStyle, message: Message) -> String {
    style.wrap(&style.paint(Tone::Strong, say(style, message)))
}
