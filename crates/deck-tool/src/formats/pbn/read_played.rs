//! Reading the auction, the play and the comments of a game.
//!
//! ```text
//! [Auction "S"]            The calls go clockwise from the seat of the tag.
//! 1S Pass 2NT =1= Pass     `=1=` points to a note.
//! 4S AP                    `AP` is "all pass".
//! [Note "1:a strong raise"]
//! [Play "W"]               Each row is a trick, and each column a seat, from the opening leader.
//! CA C2 C3 C7
//! CK -  -  -               `-` is a card that was not played.
//! *                        Nothing follows.
//! ```
//!
//! A section that breaks these rules or those of bridge is not understood, and none of it is read.

use std::{
    collections::{HashMap, HashSet},
    iter,
};

use cards::{
    Card, Seat,
    bridge::{Bid, Contract, Doubling},
};

use super::{
    game::{DEAL, Game, Kind, WrittenTag},
    syntax::{BARE_ALERT, unescape},
};
use crate::{
    deal::{Board, Deal, Tag},
    formats::hands::is_given,
    played::{
        Auction, Call, Comment, Play, Played, Section, is_same_side, parse_bid, parse_card,
        seat_after,
    },
    text::one_line,
};

/// Gives the board what is understood. Tells whether that has notes or marks which are not kept,
/// such as `?` for a poor call.
pub(super) fn read_played(game: &Game, deal: &mut Deal) -> bool {
    let mut reader = Reader { game, has_other_marks: false };
    let dealer = deal.board.dealer;
    let auction = reader.auction().filter(|auction| dealer.is_none_or(|it| it == auction.dealer()));
    let contract = contract(&deal.board, auction.as_ref());
    let cards = contract.and_then(|contract| reader.play(contract, &deal.hands));
    let has_cards = cards.is_some();
    let mut play = cards.or_else(|| contract.map(Play::new));
    if let Some(play) = &mut play
        && let Some(tricks) =
            given(&deal.board, Tag::Result).and_then(|it| result(it, play.contract()))
    {
        // A number that is too high is no result.
        let _ = play.claim(tricks);
    }
    let comments = comments(game, auction.as_ref().map_or(0, |auction| auction.calls().len()));
    deal.board.played = Played { auction, play, comments, ..Played::default() };
    deal.board.played.not_understood = not_understood(game, &deal.board, has_cards);
    reader.has_other_marks
}

/// The sections that a game has and its board has not been given.
fn not_understood(game: &Game, board: &Board, has_cards: bool) -> Vec<Section> {
    let Played { auction, play, .. } = &board.played;
    let has_section = |name| {
        game.tags_where(|number| number.is_none()).any(|tag| tag.is(name) && is_given(tag.value))
    };
    let has_contract = auction.as_ref().and_then(Auction::contract).is_some()
        || given(board, Tag::Contract).is_some_and(|value| !value.eq_ignore_ascii_case("Pass"));
    let lacks_result = play.as_ref().is_some_and(|play| play.result().is_none());
    let sections = [
        (Section::Auction, auction.is_none() && has_section("Auction")),
        (Section::Contract, play.is_none() && has_contract),
        (Section::Play, !has_cards && has_section("Play")),
        (Section::Result, lacks_result && given(board, Tag::Result).is_some()),
    ];
    sections.into_iter().filter_map(|(section, is_lost)| is_lost.then_some(section)).collect()
}

fn given(board: &Board, tag: Tag) -> Option<&str> {
    board.tag(tag).map(str::trim).filter(|value| is_given(value))
}

struct Reader<'a> {
    game: &'a Game,
    has_other_marks: bool,
}

impl<'a> Reader<'a> {
    fn auction(&mut self) -> Option<Auction> {
        let (first_column, words) = self.section("Auction")?;
        // A dash stands for a seat before the dealer.
        let dashes = words.iter().take_while(|&&word| word == "-").count();
        let mut auction = Auction::new(seat_after(first_column, dashes));
        let (notes, note_count) = self.notes();
        let mut used_notes = HashSet::new();
        for &word in &words[dashes..] {
            let note = word.strip_prefix('=').and_then(|rest| rest.strip_suffix('='));
            if let Some(number) = note {
                let made = auction.last_call()?;
                made.is_alerted = true;
                if made.note.is_none()
                    && let Some(text) = notes.get(number)
                {
                    made.note = Some(one_line(&unescape(text))).filter(|text| says_more(text));
                    used_notes.insert(number);
                }
            } else if word == "!" {
                auction.last_call()?.is_alerted = true;
            } else if is_mark(word) {
                self.has_other_marks = true;
            } else if is_all_pass(word) {
                auction.all_pass();
            } else {
                auction.add(Call::parse(word)?).ok()?;
            }
        }
        self.has_other_marks |= used_notes.len() < note_count;
        Some(auction)
    }

    /// The text of each note by its number, and how many notes there are. The play numbers its own
    /// from 1 again, so the first after the Auction tag is the one that counts.
    fn notes(&self) -> (HashMap<&'a str, &'a str>, usize) {
        let mut tags: Vec<WrittenTag> = self.game.tags().collect();
        let auction = tags.iter().position(|tag| tag.is("Auction")).unwrap_or(0);
        tags.rotate_left(auction);
        tags.retain(|tag| tag.is("Note"));
        let numbered = tags.iter().rev().filter_map(|tag| tag.value.split_once(':'));
        (numbered.map(|(number, text)| (number.trim(), text)).collect(), tags.len())
    }

    fn play(&mut self, contract: Contract, hands: &[Vec<Card>]) -> Option<Play> {
        let (first_column, mut words) = self.section("Play")?;
        let mut play = Play::new(contract);
        if first_column != play.opening_leader() {
            return None;
        }
        self.has_other_marks |= words.iter().any(|word| is_mark(word));
        words.retain(|word| !is_mark(word));

        'tricks: for row in words.chunks(Seat::ALL.len()) {
            let seats = (0..row.len()).map(|column| seat_after(first_column, column));
            let trick: HashMap<Seat, &str> = seats.zip(row.iter().copied()).collect();
            for _ in Seat::ALL {
                match trick.get(&play.next_seat()) {
                    None | Some(&"-") => break 'tricks,
                    Some(word) => play.add(parse_card(word)?, hands).ok()?,
                }
            }
        }
        // A card that follows a gap has no place in the order of play.
        let written = words.iter().filter(|&&word| word != "-").count();
        (play.cards().len() == written).then_some(play)
    }

    /// The seat of a tag that the game has once, and the words under it, less the sign for the end.
    fn section(&self, name: &str) -> Option<(Seat, Vec<&'a str>)> {
        let game = self.game;
        let mut tags = game.tags_where(|number| number.is_none()).filter(|tag| tag.is(name));
        let seat = Seat::from_name(tags.next()?.value.trim())?;
        if tags.next().is_some() {
            return None;
        }
        let lines = game.parts_under_tags().filter(|(part, tag)| {
            matches!(part.kind, Kind::Text) && tag.is_some_and(|tag| tag.is(name))
        });
        let mut words: Vec<&str> = lines.flat_map(|(part, _)| words(game.text_of(part))).collect();
        words.pop_if(|&mut last| last == "*" || last == "+");
        Some((seat, words))
    }
}

/// Whether a note says more than that its call was alerted.
fn says_more(note: &str) -> bool {
    !note.is_empty() && note != BARE_ALERT
}

fn is_all_pass(word: &str) -> bool {
    word.eq_ignore_ascii_case("AP")
}

fn is_mark(word: &str) -> bool {
    word.starts_with(['=', '!', '?', '$'])
}

/// The words of a line. A mark needs no space in front of it: `2NT!=1=` is three words.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line.trim_start();
    iter::from_fn(move || {
        let first = rest.chars().next()?;
        let tail = &rest[first.len_utf8()..];
        let tail_length = match first {
            '=' => tail.find('=').map(|at| at + 1),
            '!' | '?' => tail.find(|sign| !matches!(sign, '!' | '?')),
            _ => tail.find(|sign: char| sign.is_whitespace() || "=!?$*".contains(sign)),
        };
        let (word, after) = rest.split_at(first.len_utf8() + tail_length.unwrap_or(tail.len()));
        rest = after.trim_start();
        Some(word)
    })
}

/// The contract that the auction and the tags agree on.
fn contract(board: &Board, auction: Option<&Auction>) -> Option<Contract> {
    let of_auction = auction.and_then(Auction::contract);
    let (bid, doubling) = match given(board, Tag::Contract) {
        Some(value) => parse_contract(value)?,
        None => of_auction.map(|contract| (contract.bid, contract.doubling))?,
    };
    let declarer = match given(board, Tag::Declarer) {
        Some(value) => Seat::from_name(value)?,
        None => of_auction?.declarer,
    };
    let contract = Contract { bid, doubling, declarer };
    let is_contradicted = auction.is_some_and(Auction::is_over) && of_auction != Some(contract);
    (!is_contradicted).then_some(contract)
}

/// Reads `4S`, `3NTX` or `1Cxx`.
fn parse_contract(value: &str) -> Option<(Bid, Doubling)> {
    let bid = value.trim_end_matches(['X', 'x']);
    let doublings = [Doubling::Undoubled, Doubling::Doubled, Doubling::Redoubled];
    Some((parse_bid(bid)?, *doublings.get(value.len() - bid.len())?))
}

/// Declarer's tricks, from `10`, or from the tricks of a side, as in `EW 3` or `NS 10 EW 3`.
fn result(value: &str, contract: Contract) -> Option<u8> {
    let (side, tricks) = match value.split_whitespace().collect::<Vec<_>>()[..] {
        [tricks] => (contract.declarer, tricks),
        ["NS", tricks, ..] => (Seat::North, tricks),
        ["EW", tricks, ..] => (Seat::East, tricks),
        _ => return None,
    };
    // `+1` may mean an overtrick.
    let tricks: u8 = tricks.parse().ok().filter(|_| !tricks.starts_with('+'))?;
    if is_same_side(side, contract.declarer) {
        Some(tricks)
    } else {
        Play::TRICKS.checked_sub(tricks)
    }
}

/// The comments of a game, given how many of its calls were understood.
fn comments(game: &Game, all_calls: usize) -> Vec<Comment> {
    if !game.parts.iter().any(|part| matches!(part.kind, Kind::Comment)) {
        return Vec::new();
    }
    let mut comments: Vec<Comment> = Vec::new();
    let mut calls = 0;
    let mut cards = 0;
    let mut is_introduction = true;
    // The line after a comment that starts with a semicolon. Another such comment there goes on.
    let mut next_line = None;
    for (part, tag) in game.parts_under_tags() {
        let text = game.text_of(part);
        let is_under = |name| tag.is_some_and(|tag| tag.is(name));
        is_introduction &= tag.is_none_or(|tag| tag.number != Some(DEAL));
        match part.kind {
            Kind::Text if is_under("Auction") && words(text).any(is_all_pass) => calls = all_calls,
            Kind::Text if is_under("Auction") => {
                calls += words(text).filter_map(Call::parse).count();
            }
            Kind::Text if is_under("Play") => cards += words(text).filter_map(parse_card).count(),
            Kind::Comment => {
                let after = if cards > 0 { all_calls + cards } else { calls.min(all_calls) };
                let rest_of_line = text.strip_prefix(';');
                let goes_on = rest_of_line.is_some() && next_line == Some(part.line);
                next_line = rest_of_line.map(|_| part.line + 1);
                match (comments.last_mut(), rest_of_line) {
                    (Some(last), Some(line)) if goes_on => last.text.extend(["\n", line.trim()]),
                    _ => {
                        let inside = rest_of_line.unwrap_or_else(|| &text[1..text.len() - 1]);
                        comments.push(Comment { text: inside.to_owned(), after, is_introduction });
                    }
                }
            }
            Kind::Text | Kind::Tag(_) | Kind::Setting => {}
        }
    }
    comments.into_iter().filter_map(Comment::cleaned).collect()
}
