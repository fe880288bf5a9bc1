//! Reading the calls, the cards and the commentary of a board, once all its fields are known.

use std::iter;

use cards::Card;

use super::text::read_text;
use crate::{
    deal::{Board, Deal},
    played::{Auction, Call, Comment, LinField, Play, Played, Section, parse_card},
    text::one_line,
};

/// A call, its explanation, a card, a claim, a comment, more of a comment, and a pause.
pub const KEYS: [&str; 7] = ["mb", "an", "pc", "mc", "nt", "at", "pg"];

/// No call or card is spelt with more letters.
const LONGEST_WORD: usize = "pass".len();

/// Gives the board what is understood of its fields, of which the first `before_hands` stood in
/// front of its hands. If that is not all, it keeps the fields too.
pub fn read_played(fields: Vec<LinField>, before_hands: usize, deal: &mut Deal) {
    let Deal { board, hands, .. } = deal;
    let dealer = board.dealer.or_else(|| board.number.map(|number| Board::usual(number).0));
    let with_keys =
        |keys: [&'static str; 2]| fields.iter().filter(move |it| keys.contains(&it.key));
    let has_calls = with_keys(["mb", "an"]).next().is_some();
    let has_cards = with_keys(["pc", "mc"]).next().is_some();

    let auction = dealer
        .filter(|_| has_calls)
        .and_then(|dealer| with_keys(["mb", "an"]).try_fold(Auction::new(dealer), add_to_auction));
    let no_play = auction.as_ref().and_then(Auction::contract).map(Play::new);
    let play = no_play.clone().and_then(|no_play| {
        with_keys(["pc", "mc"]).try_fold(no_play, |play, field| add_to_play(play, field, hands))
    });
    let mut not_understood = Vec::new();
    not_understood.extend((has_calls && auction.is_none()).then_some(Section::Auction));
    not_understood.extend((has_cards && play.is_none()).then_some(Section::Play));

    let comments = comments(&fields, before_hands);
    // LIN is written with a dealer, who would seem to have made the first of the calls.
    let is_copied = !not_understood.is_empty() && (dealer.is_some() || !has_calls);
    let unread_lin = if is_copied { fields } else { Vec::new() };
    board.has_auction = has_calls;
    board.played = Played { auction, play: play.or(no_play), comments, not_understood, unread_lin };
    board.set_tags_of_contract();
}

fn add_to_auction(mut auction: Auction, field: &LinField) -> Option<Auction> {
    if field.key == "an" {
        let note = auction.last_call()?.note.get_or_insert_default();
        note.push_str(if note.is_empty() { "" } else { " " });
        note.push_str(&one_line(&read_text(&field.value)));
        return Some(auction);
    }
    let mut rest = field.value.trim_start();
    while !rest.is_empty() {
        if let Some(after) = rest.strip_prefix('!') {
            auction.last_call()?.is_alerted = true;
            rest = after.trim_start();
        } else if rest.eq_ignore_ascii_case("ap") {
            auction.all_pass();
            break;
        } else {
            auction.add(take_word(&mut rest, Call::parse)?).ok()?;
        }
    }
    Some(auction)
}

fn add_to_play(mut play: Play, field: &LinField, hands: &[Vec<Card>]) -> Option<Play> {
    let mut rest = field.value.trim();
    if field.key == "mc" {
        play.claim(rest.parse().ok()?).ok()?;
        return Some(play);
    }
    while !rest.is_empty() {
        play.add(take_word(&mut rest, parse_card)?, hands).ok()?;
    }
    Some(play)
}

/// Takes the longest call or card off the start of a text, in which they may run together.
fn take_word<T>(text: &mut &str, parse: fn(&str) -> Option<T>) -> Option<T> {
    let (word, rest) = (1..=LONGEST_WORD).rev().find_map(|length| {
        let (word, rest) = text.split_at_checked(length)?;
        Some((parse(word)?, rest))
    })?;
    *text = rest.trim_start();
    Some(word)
}

fn comments(fields: &[LinField], before_hands: usize) -> Vec<Comment> {
    let mut comments = Vec::new();
    let mut after = 0;
    for (index, field) in fields.iter().enumerate() {
        match field.key {
            "mb" => after += count_words(&field.value.replace('!', ""), Call::parse),
            "pc" => after += count_words(&field.value, parse_card),
            "nt" | "at" => {
                let text = read_text(&field.value);
                comments.extend(
                    Comment { text, after, is_introduction: index < before_hands }.cleaned(),
                );
            }
            _ => {}
        }
    }
    comments
}

fn count_words<T>(mut text: &str, parse: fn(&str) -> Option<T>) -> usize {
    iter::from_fn(|| take_word(&mut text, parse)).count()
}
