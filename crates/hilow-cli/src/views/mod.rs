//! Pages of text that more than one command or front end shows. Each fits the width of its `OutputStyle`.

mod ending;
mod rounds;
mod rules;
mod scores;
mod shell;

use cards::{Card, CardSet, Order, Suit};
pub use ending::{Detail, ending, share_on_screen, summary};
use plumbing::{OutputStyle, Tone, pad, width_of};
pub use rules::{rules, rules_with_title};
pub use scores::{simulation, statistics};

use crate::{
    messages::{Message, say},
    session::{Session, Stage},
};

/// The cards that the dealer's may be, a line for each suit from low to high.
pub fn unseen_cards(style: OutputStyle, unseen: CardSet) -> String {
    let line = |suit| {
        let mut cards: Vec<Card> = unseen.iter().filter(|card| card.suit() == Some(suit)).collect();
        cards.sort_by(|&a, &b| Order::AceHigh.compare(a, b));
        paragraph(style, Message::UnseenInSuit(suit, &cards))
    };
    format!(
        "{}\n{}",
        paragraph(style, Message::Unseen(unseen.len())),
        Suit::ALL.map(line).join("\n")
    )
}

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

fn flush_right(text: &str, width: usize) -> String {
    pad("", width.saturating_sub(width_of(text))) + text
}
