//! Writing PBN, as its export rules want it.

use cards::{BridgeDeal, Seat};
use plumbing::is_unprintable;

use super::{
    analysis::analysis_text,
    write_played::{auction_text, comment_text, play_text},
};
use crate::{
    deal::{Board, Tag},
    formats::{push, push_number},
    played::{Comment, Played},
};

pub const UTF_8_LINE: &str = "%Content-type: text/x-pbn; charset=UTF-8";

/// PBN is Latin-1 unless it says otherwise, so a file that starts with more than ASCII says so.
/// So does one that starts with names, calls or comments, since a later board may have more.
pub fn write_header(first: &Board, out: &mut Vec<u8>) {
    push(out, "% PBN 2.1\r\n% EXPORT\r\n");
    let mut values = first.tags.iter().chain([&first.name]).flatten();
    let has_names = Seat::ALL.into_iter().any(|seat| first.player(seat).is_some());
    if values.any(|value| !value.is_ascii()) || has_names || first.played != Played::default() {
        push(out, UTF_8_LINE);
        push(out, "\r\n");
    }
}

pub fn write_game(number: u64, board: &Board, deal: &BridgeDeal, out: &mut Vec<u8>) {
    let (dealer, vulnerable) = board.dealer_and_vulnerability(number);
    // Most boards have no text at all, and copying the tags whole is faster.
    let write_tags = |tags: &[Tag], unknown: &str, out: &mut Vec<u8>| {
        if tags.iter().all(|&tag| board.tag(tag).is_none()) {
            return push(out, unknown);
        }
        for &tag in tags {
            write_tag(tag.name(), board.tag(tag).unwrap_or("?"), out);
        }
    };
    write_comments(&board.played, |comment| comment.is_introduction, out);
    write_tags(&Tag::ALL[..3], "[Event \"?\"]\r\n[Site \"?\"]\r\n[Date \"?\"]\r\n", out);
    if let Some(name) = &board.name {
        write_tag("Board", name, out);
    } else {
        push(out, "[Board \"");
        push_number(out, number);
        push(out, "\"]\r\n");
    }
    write_tags(
        &Tag::ALL[3..7],
        "[West \"?\"]\r\n[North \"?\"]\r\n[East \"?\"]\r\n[South \"?\"]\r\n",
        out,
    );
    push(out, "[Dealer \"");
    out.push(dealer.letter() as u8);
    push(out, "\"]\r\n[Vulnerable \"");
    push(out, vulnerable.name());
    push(out, "\"]\r\n[Deal \"");
    deal.write_value(dealer, out);
    push(out, "\"]\r\n");
    write_tags(
        &Tag::ALL[7..],
        "[Scoring \"?\"]\r\n[Declarer \"?\"]\r\n[Contract \"?\"]\r\n[Result \"?\"]\r\n",
        out,
    );
    write_played(&board.played, out);
    if let Some(table) = board.tricks {
        write_lines(&analysis_text(table, dealer, vulnerable), out);
    }
}

/// A comment stands above the auction if it came before the first call, and otherwise below it.
fn write_played(played: &Played, out: &mut Vec<u8>) {
    let is_below = |comment: &Comment| {
        played.auction.is_some() && comment.after > 0 && !comment.is_introduction
    };
    write_comments(played, |comment| !comment.is_introduction && !is_below(comment), out);
    if let Some(auction) = &played.auction {
        write_lines(&auction_text(auction), out);
    }
    if played.comments.iter().any(is_below) {
        // Other readers take a comment for a call, unless a tag has ended the auction.
        write_tag("Annotator", "?", out);
        write_comments(played, is_below, out);
    }
    if let Some(play) = played.play.as_ref().filter(|play| !play.cards().is_empty()) {
        write_lines(&play_text(play), out);
    }
}

fn write_comments(played: &Played, is_chosen: impl Fn(&Comment) -> bool, out: &mut Vec<u8>) {
    for comment in played.comments.iter().filter(|comment| is_chosen(comment)) {
        write_lines(&comment_text(comment), out);
    }
}

/// Appends text with the line ends of PBN, and with spaces for control characters.
pub(super) fn write_lines(text: &str, out: &mut Vec<u8>) {
    let mut start = 0;
    for at in memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
        let line = &text[start..at];
        let end = if at < text.len() { "\r\n" } else { "" };
        start = at + 1;
        if line.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            push(out, line);
        } else {
            push(out, &line.replace(|sign| sign != '\t' && is_unprintable(sign), " "));
        }
        push(out, end);
    }
}

fn write_tag(name: &str, value: &str, out: &mut Vec<u8>) {
    for part in ["[", name, " \"", &escape(value), "\"]\r\n"] {
        push(out, part);
    }
}

/// Any text as the value of a tag.
pub(super) fn escape(value: &str) -> String {
    // These would mean "as in the game before", and PBN has no escape for them.
    let guard = if value == "#" || value.starts_with("##") { " " } else { "" };
    let value = value.replace(is_unprintable, " ").replace('\\', r"\\").replace('"', "\\\"");
    format!("{guard}{value}")
}
