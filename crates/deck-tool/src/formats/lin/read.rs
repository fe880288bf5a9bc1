//! Reading LIN.
//!
//! ```text
//! file = (key "|" value "|")..., where a key is two letters
//! md   = dealer South "," West "," North ["," [East]]
//! ```
//!
//! `qx` and `ah` give the number of a board, and `sv` its vulnerability. The rest is skipped.

use cards::{BridgeDeal, BridgeError, Card, Seat};

use super::SEATS;
use crate::{
    deal::{Deal, Vulnerable},
    formats::ReadError,
    formats::{
        InputFault, InputNote, Lines, Sink,
        holdings::{FULL_HAND, holdings},
        lines::MAX_LINE,
        resemblance::{has_card, has_deal},
    },
};

pub fn is_lin_line(line: &str) -> bool {
    let starts_with_key =
        line.split_once('|').is_some_and(|(key, _)| is_key(key) && key.parse::<Card>().is_err());
    starts_with_key && line.matches('|').nth(1).is_some() || line.contains("|md|")
}

pub fn read(lines: &mut Lines, sink: &mut dyn Sink) -> Result<(), ReadError> {
    let mut reader = Reader::new(sink);
    while let Some(line) = lines.next()? {
        reader.read_line(&line.text, line.number)?;
    }
    reader.finish()
}

pub(super) struct Reader<'a> {
    sink: &'a mut dyn Sink,
    /// The text since the last bar, and the line where it starts.
    field: (String, usize),
    /// The key whose value that is.
    key: Option<String>,
    /// The board so far. It has hands once its `md` has been read.
    deal: Deal,
    /// The keys of a board that it has had. One that comes again starts the next board.
    seen: Vec<String>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(sink: &'a mut dyn Sink) -> Self {
        Self { sink, field: (String::new(), 0), key: None, deal: Deal::default(), seen: Vec::new() }
    }

    pub(super) fn read_line(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        for (index, part) in text.split('|').enumerate() {
            if index > 0 {
                self.end_field()?;
            }
            if self.field.0.is_empty() {
                self.field.1 = line;
            }
            self.field.0 += part.trim();
        }
        if self.field.0.len() > MAX_LINE {
            Err(InputFault::LongLine.at(self.field.1).into())
        } else {
            Ok(())
        }
    }

    pub(super) fn finish(mut self) -> Result<(), ReadError> {
        self.end_field()?;
        self.close()
    }

    fn end_field(&mut self) -> Result<(), ReadError> {
        let (text, line) = (std::mem::take(&mut self.field.0), self.field.1);
        let key = self.key.take();
        let hides_cards = match key.as_deref() {
            Some("md") => false,
            Some(_) => has_deal(&text),
            None => !is_key(&text) && has_card(&text),
        };
        if hides_cards {
            self.sink.note(line, InputNote::Skipped(text.clone()));
        }
        // A field that is no key is skipped alone, so that one lost bar does not shift all the rest.
        let Some(key) = key else {
            self.key = is_key(&text).then(|| text.to_ascii_lowercase());
            return Ok(());
        };
        if !["qx", "pn", "md", "ah", "sv"].contains(&key.as_str()) {
            return Ok(());
        }
        if self.seen.contains(&key) && !self.deal.hands.is_empty() || key == "qx" {
            self.close()?;
        }
        let board = &mut self.deal.board;
        match key.as_str() {
            "md" if text.len() < 2 => self.sink.note(line, InputNote::GameWithoutDeal),
            "md" => {
                let hands = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
                board.dealer = text[..text.len() - hands.len()]
                    .parse()
                    .ok()
                    .and_then(|dealer: usize| SEATS.get(dealer.checked_sub(1)?).copied());
                self.deal.hands = parse_hands(hands.trim_end_matches(',').split(','))
                    .map_err(|error| InputFault::BadLinDeal(error).at(line))?;
                self.deal.line = line;
            }
            "sv" => board.vulnerable = vulnerability(&text, line, self.sink),
            "qx" | "ah" => board.number = board_number(&text).or(board.number),
            _ => {}
        }
        if !self.seen.contains(&key) {
            self.seen.push(key);
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), ReadError> {
        self.seen.clear();
        let deal = std::mem::take(&mut self.deal);
        if deal.hands.is_empty() { Ok(()) } else { self.sink.deal(deal) }
    }
}

fn is_key(text: &str) -> bool {
    text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// `o12` or `c12` in `qx`, and `Board 12` in `ah`.
fn board_number(text: &str) -> Option<u64> {
    let name = text.split(',').next()?.to_ascii_lowercase();
    ["board", "o", "c", ""].iter().find_map(|start| name.strip_prefix(start)?.trim().parse().ok())
}

pub(super) fn vulnerability(text: &str, line: usize, sink: &mut dyn Sink) -> Option<Vulnerable> {
    match text.to_ascii_lowercase().as_str() {
        "" => None,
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
pub(super) fn parse_hands<'t>(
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
