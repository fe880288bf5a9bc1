//! What is told of a game in play, and of practice.

use cards::{Card, CardSet, Order, Suit};
use plumbing::OutputStyle;

use super::text::paragraph;
use crate::{
    messages::{Message, say},
    practice::Practice,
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
        // A hint saves a game too, but before the first guess there is nothing to resume.
        Stage::Asking(question)
            if session.is_saved() && [question.round(), question.turn()] != [1, 1] =>
        {
            Some(question)
        }
        _ => None,
    };
    let notes = [
        resumed.as_ref().map(Message::Resumed),
        session.is_repeat().then_some(Message::RepeatSetsNoRecord),
    ];
    notes.into_iter().flatten().map(|note| say(style, note)).collect()
}

/// A line for each position of a set that was answered against the odds, or that there was none.
pub fn missed(style: OutputStyle, practice: &Practice) -> String {
    let missed = practice.positions().filter(|position| !position.is_right());
    let lines: Vec<String> =
        missed.map(|position| paragraph(style, Message::Missed(position))).collect();
    if lines.is_empty() { paragraph(style, Message::NoneMissed) } else { lines.join("\n") }
}
