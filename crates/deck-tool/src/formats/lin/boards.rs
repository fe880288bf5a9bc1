//! Gathering the keys and values of LIN into boards.

use cards::{BridgeDeal, BridgeError, Card, Seat};

use super::SEATS;
use crate::{
    deal::{Deal, Vulnerable},
    formats::{
        InputFault, InputNote, ReadError, Sink,
        holdings::{FULL_HAND, holdings},
    },
};

/// The text between two bars, and the line where it starts.
#[derive(Default)]
pub struct Field {
    pub text: String,
    pub line: usize,
}

/// The keys that make up a board.
const KEYS: [&str; 5] = ["qx", "pn", "md", "ah", "sv"];

/// LIN does not mark where a board ends: `qx` starts the next, and so does a key that comes again.
#[derive(Default)]
pub struct Boards {
    /// The board so far. It has hands once its `md` has been read.
    deal: Deal,
    seen: Vec<SeenKey>,
    /// The line of the last board's `md`.
    previous_line: usize,
}

struct SeenKey {
    key: &'static str,
    line: usize,
    is_after_hands: bool,
}

impl Boards {
    pub fn has_whole_deal(&self) -> bool {
        self.deal.hands.iter().map(Vec::len).sum::<usize>() == Card::SUITED.len()
    }

    pub fn take(&mut self, key: &str, value: &Field, sink: &mut dyn Sink) -> Result<(), ReadError> {
        let is_own_name = |name: &str| !name.trim().is_empty() && name.parse::<Seat>().is_err();
        if matches!(key, "mb" | "pc") && !value.text.is_empty()
            || key == "pn" && value.text.split(',').any(is_own_name)
        {
            sink.note(value.line, InputNote::LinRecord);
        }
        let Some(key) = KEYS.into_iter().find(|known| *known == key) else {
            return Ok(());
        };
        if self.starts_next_board(key, value.line) {
            self.close(sink)?;
        }
        let is_after_hands = !self.deal.hands.is_empty();
        self.seen.retain(|seen| seen.key != key);
        self.seen.push(SeenKey { key, line: value.line, is_after_hands });
        match key {
            "md" => self.take_hands(value, sink)?,
            "sv" => self.take_vulnerability(value, sink),
            "qx" | "ah" => self.take_number(value, sink),
            _ => {}
        }
        Ok(())
    }

    fn starts_next_board(&self, key: &str, line: usize) -> bool {
        // In `md|…|sv|o|sv|b|` on one line, the second `sv` only repeats the first.
        let comes_again =
            |seen: &SeenKey| seen.key == key && !(seen.is_after_hands && seen.line == line);
        key == "qx" || !self.deal.hands.is_empty() && self.seen.iter().any(comes_again)
    }

    fn take_hands(&mut self, value: &Field, sink: &mut dyn Sink) -> Result<(), ReadError> {
        let Field { ref text, line } = *value;
        if text.len() < 2 {
            sink.note(line, InputNote::GameWithoutDeal);
            return Ok(());
        }
        let hands = text.strip_prefix(|sign: char| sign.is_ascii_digit()).unwrap_or(text);
        self.deal.hands = parse_hands(hands.trim_end_matches(',').split(','))
            .map_err(|error| InputFault::BadLinDeal(error).at(line))?;
        self.deal.line = line;

        let dealer = &text[..text.len() - hands.len()];
        let index = ["1", "2", "3", "4"].iter().position(|digit| *digit == dealer);
        self.deal.board.dealer = index.map(|index| SEATS[index]);
        if index.is_none() && !dealer.is_empty() {
            sink.note(line, InputNote::UnknownValue { tag: "Dealer", value: dealer.to_owned() });
        }
        // A program that reads a board from each line gives this key to the board before.
        let is_on_line_before =
            |seen: &&SeenKey| seen.line == self.previous_line && seen.line < line;
        if let Some(seen) = self.seen.iter().find(is_on_line_before) {
            sink.note(seen.line, InputNote::Unread(format!("{}|", seen.key)));
        }
        Ok(())
    }

    fn take_vulnerability(&mut self, value: &Field, sink: &mut dyn Sink) {
        if let Some(given) = vulnerability(&value.text, value.line, sink)
            && *self.deal.board.vulnerable.get_or_insert(given) != given
        {
            sink.note(value.line, InputNote::GivenTwice("Vulnerable"));
        }
    }

    /// The later number wins, since `qx` often only counts the boards of a file.
    fn take_number(&mut self, value: &Field, sink: &mut dyn Sink) {
        match board_number(&value.text) {
            Some(number) => {
                let before = self.deal.board.number.replace(number);
                if let Some(before) = before.filter(|&before| before != number) {
                    sink.note(value.line, InputNote::Unread(format!("Board {before}")));
                }
            }
            None if value.text.contains(char::is_numeric) => {
                sink.note(value.line, InputNote::Unread(value.text.clone()));
            }
            None => {}
        }
    }

    /// Ends the board, and passes it on if it has hands.
    pub fn close(&mut self, sink: &mut dyn Sink) -> Result<(), ReadError> {
        let deal = std::mem::take(&mut self.deal);
        let seen = std::mem::take(&mut self.seen);
        if !deal.hands.is_empty() {
            self.previous_line = deal.line;
            return sink.deal(deal);
        }
        if let Some(seen) = seen.iter().find(|seen| !matches!(seen.key, "pn" | "md")) {
            sink.note(seen.line, InputNote::Unread(format!("{}|", seen.key)));
        }
        Ok(())
    }
}

/// `o12` or `c12` in `qx`, and `Board 12`, `Session 2 Board 12` or `第 12 副` in `ah`.
fn board_number(text: &str) -> Option<u64> {
    let text = cards::fold(text);
    let number = if let Some((_, after)) = text.split_once("board") {
        after.split([' ', ',']).find(|word| !word.is_empty())?
    } else if let Some((before, _)) = text.split_once('副') {
        before.rsplit_once('第')?.1
    } else {
        let name = text.split(',').next()?;
        name.strip_prefix(['o', 'c']).unwrap_or(name)
    };
    number.trim().parse().ok()
}

pub fn vulnerability(text: &str, line: usize, sink: &mut dyn Sink) -> Option<Vulnerable> {
    match text.to_ascii_lowercase().as_str() {
        "" | "?" => None,
        "o" | "0" | "-" => Some(Vulnerable::None),
        "n" => Some(Vulnerable::NorthSouth),
        "e" => Some(Vulnerable::EastWest),
        "b" => Some(Vulnerable::All),
        _ => {
            sink.note(line, InputNote::UnknownValue { tag: "Vulnerable", value: text.to_owned() });
            None
        }
    }
}

/// Reads hands from South clockwise, and gives them from North. One that is left out beside three
/// full ones has the rest of the pack.
pub fn parse_hands<'t>(
    texts: impl Iterator<Item = &'t str>,
) -> Result<Vec<Vec<Card>>, BridgeError> {
    let hand = |text: &str| match holdings(text) {
        Some(suits) => Ok(suits.into_iter().flat_map(|suit| suit.cards).collect()),
        None if text.trim().is_empty() => Ok(Vec::new()),
        None => Err(BridgeError::BadHand(text.to_owned())),
    };
    let mut hands: Vec<Vec<Card>> = texts.map(hand).collect::<Result<_, _>>()?;
    hands.resize(hands.len().max(SEATS.len()), Vec::new());
    hands.rotate_left(Seat::South as usize);
    BridgeDeal::from_hands(&hands)?;
    let dealt = hands.concat();
    if dealt.len() == 3 * FULL_HAND
        && let Some(missing) = hands.iter_mut().find(|hand| hand.is_empty())
    {
        missing.extend(Card::SUITED.iter().filter(|card| !dealt.contains(card)));
    }
    Ok(hands)
}
