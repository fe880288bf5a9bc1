//! Writing the calls, the cards and the commentary of a board. `pg` is where a viewer pauses.

use std::{iter::Peekable, vec};

use cards::{Seat, bridge::Strain};

use super::text::write_text;
use crate::{
    formats::push,
    played::{Auction, Call, Comment, MadeCall, Play, Played, card_text},
};

pub fn write_played(played: &Played, out: &mut Vec<u8>) {
    let mut comments: Vec<&Comment> = played.comments.iter().collect();
    comments.sort_by_key(|comment| comment.after);
    let mut writer = Writer { comments: comments.into_iter().peekable(), steps: 0, out };

    if !played.unread_lin.is_empty() {
        return played.unread_lin.iter().for_each(|field| writer.field(field.key, &field.value));
    }
    for made in played.auction.iter().flat_map(Auction::calls) {
        writer.call(made);
    }
    writer.field("pg", "");
    let play = played.play_after_auction();
    for trick in play.iter().flat_map(|play| play.cards().chunks(Seat::ALL.len())) {
        for &(_, card) in trick {
            writer.step("pc", &card_text(card));
        }
        writer.field("pg", "");
    }
    writer.comments_up_to(usize::MAX);
    if let Some(tricks) = play.and_then(claim) {
        writer.field("mc", &tricks.to_string());
    }
}

/// The result, unless the cards show it.
fn claim(play: &Play) -> Option<u8> {
    play.result().filter(|&tricks| play.tricks_won() != Some(tricks))
}

struct Writer<'a> {
    /// Those that are still to be written.
    comments: Peekable<vec::IntoIter<&'a Comment>>,
    /// How many calls and cards have been written.
    steps: usize,
    out: &'a mut Vec<u8>,
}

impl Writer<'_> {
    fn call(&mut self, made: &MadeCall) {
        let call = match made.call {
            Call::Pass => "p".to_owned(),
            Call::Double => "d".to_owned(),
            Call::Redouble => "r".to_owned(),
            Call::Bid(bid) if bid.strain() == Strain::Notrump => format!("{}N", bid.level()),
            Call::Bid(bid) => bid.to_string(),
        };
        self.step("mb", &(call + if made.is_alerted { "!" } else { "" }));
        if let Some(note) = &made.note {
            self.field("an", note);
        }
    }

    fn step(&mut self, key: &str, value: &str) {
        self.comments_up_to(self.steps);
        self.field(key, value);
        self.steps += 1;
    }

    /// A board is one line, so each paragraph is a comment of its own.
    fn comments_up_to(&mut self, steps: usize) {
        while let Some(comment) = self.comments.next_if(|comment| comment.after <= steps) {
            for paragraph in comment.text.split("\n\n").filter(|text| !text.trim().is_empty()) {
                self.field("nt", paragraph);
                self.field("pg", "");
            }
        }
    }

    fn field(&mut self, key: &str, value: &str) {
        let value = if value.is_empty() { String::new() } else { write_text(value) };
        for part in [key, "|", &value, "|"] {
            push(self.out, part);
        }
    }
}
