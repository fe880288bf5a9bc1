//! Writing the comments, the auction and the play of a game. Each line ends with LF.

use cards::{Seat, Suit};

use super::{syntax::BARE_ALERT, write::escape};
use crate::played::{Auction, Call, Comment, Play, card_text, seat_after};

/// The last line of a section that stops early.
const NO_MORE: &str = "*\n";

/// PBN has no escapes in a comment. But one that starts with a semicolon may hold any sign, so
/// that form takes the text which could be mistaken for the end of a comment, or for a tag.
pub(super) fn comment_text(comment: &Comment) -> String {
    if comment.text.contains(['{', '}', '[', '"']) {
        comment.text.lines().flat_map(|line| ["; ", line, "\n"]).collect()
    } else {
        format!("{{{}}}\n", comment.text)
    }
}

pub(super) fn auction_text(auction: &Auction) -> String {
    let mut lines = vec![format!("[Auction \"{}\"]\n", auction.dealer().letter())];
    let mut notes = Vec::new();
    for round in auction.calls().chunks(Seat::ALL.len()) {
        let mut words = Vec::new();
        for made in round {
            words.push(call_text(made.call));
            if let Some(note) = made.note.as_deref().or(made.is_alerted.then_some(BARE_ALERT)) {
                let number = notes.len() + 1;
                words.push(format!("={number}="));
                notes.push(format!("[Note \"{number}:{}\"]\n", escape_note(note)));
            }
        }
        lines.push(words.join(" ") + "\n");
    }
    if !auction.is_over() {
        lines.push(NO_MORE.to_owned());
    }
    lines.concat() + &notes.concat()
}

fn call_text(call: Call) -> String {
    match call {
        Call::Pass => "Pass".to_owned(),
        Call::Double => "X".to_owned(),
        Call::Redouble => "XX".to_owned(),
        Call::Bid(bid) => bid.to_string(),
    }
}

/// The backslash of a suit stays single.
fn escape_note(note: &str) -> String {
    let mut value = escape(note).trim_start().to_owned();
    for letter in Suit::ALL.map(Suit::letter) {
        value = value.replace(&format!("\\\\{letter}"), &format!("\\{letter}"));
    }
    value
}

/// A row for each trick, and a column for each seat from the opening leader's.
pub(super) fn play_text(play: &Play) -> String {
    let leader = play.opening_leader();
    let mut lines = vec![format!("[Play \"{}\"]\n", leader.letter())];
    for trick in play.cards().chunks(Seat::ALL.len()) {
        let row = [0, 1, 2, 3].map(|column| {
            let played = trick.iter().find(|&&(seat, _)| seat == seat_after(leader, column));
            played.map_or_else(|| "-".to_owned(), |&(_, card)| card_text(card))
        });
        lines.push(row.join(" ") + "\n");
    }
    if play.tricks_won().is_none() {
        lines.push(NO_MORE.to_owned());
    }
    lines.concat()
}
