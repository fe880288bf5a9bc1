//! Gathering the keys and values of LIN into boards.

use cards::{Card, Seat};

use super::{SEATS, hands::parse_hands};
use crate::{
    deal::{Deal, Vulnerable},
    formats::{Detail, Found, InputFault, hands::set_once},
};

/// The keys that make up a board.
const KEYS: [&str; 5] = ["qx", "pn", "md", "ah", "sv"];

/// LIN does not mark where a board ends: `qx` starts the next, and so does a key that comes again.
#[derive(Default)]
pub struct Boards {
    /// The board so far. It has hands once its `md` has been read.
    deal: Deal,
    /// For each of the [`KEYS`], where the board had it last.
    seen: [Option<SeenKey>; KEYS.len()],
}

#[derive(Clone, Copy)]
struct SeenKey {
    line: usize,
    is_after_hands: bool,
}

impl Boards {
    pub fn has_whole_deal(&self) -> bool {
        self.deal.hands.iter().map(Vec::len).sum::<usize>() == Card::SUITED.len()
    }

    pub fn take(
        &mut self,
        key: &str,
        value: &str,
        line: usize,
        found: &mut Found,
    ) -> Result<(), InputFault> {
        if let Some(index) = KEYS.iter().position(|known| *known == key) {
            if key == "qx" || self.comes_again(index, line) {
                self.close(found);
            }
            self.seen[index] = Some(SeenKey { line, is_after_hands: !self.deal.hands.is_empty() });
        }
        let board = &mut self.deal.board;
        match key {
            "md" => self.take_hands(value, line, found)?,
            "sv" => set_once(&mut board.vulnerable, "Vulnerable", value, vulnerability)?,
            // The later number wins, since `qx` often only counts the boards of a file.
            "qx" | "ah" => board.number = board_number(value).or(board.number),
            "mb" => board.has_auction |= !value.is_empty(),
            _ => {}
        }
        if let Some(detail) = detail(key, value) {
            found.unused(line, detail, value);
        }
        Ok(())
    }

    fn comes_again(&self, key: usize, line: usize) -> bool {
        // In `md|…|sv|o|sv|b|` on one line, the second `sv` only repeats the first.
        let is_of_last_board = |seen: SeenKey| !(seen.is_after_hands && seen.line == line);
        !self.deal.hands.is_empty() && self.seen[key].is_some_and(is_of_last_board)
    }

    fn take_hands(&mut self, text: &str, line: usize, found: &mut Found) -> Result<(), InputFault> {
        if text.len() < 2 {
            found.unused(line, Detail::GamesWithoutDeal, "");
            return Ok(());
        }
        let hands = text.strip_prefix(|sign: char| sign.is_ascii_digit()).unwrap_or(text);
        self.deal.hands =
            parse_hands(hands.trim_end_matches(',').split(',')).map_err(InputFault::BadLinDeal)?;
        self.deal.line = line;
        let seat = |digit: &str| SEATS.get(digit.parse::<usize>().ok()?.checked_sub(1)?).copied();
        set_once(&mut self.deal.board.dealer, "Dealer", &text[..text.len() - hands.len()], seat)
    }

    /// Ends the board, and passes it on if it has hands.
    pub fn close(&mut self, found: &mut Found) {
        let deal = std::mem::take(self).deal;
        if !deal.hands.is_empty() {
            found.deal(deal);
        }
    }
}

/// What a value says besides the board itself, if anything.
fn detail(key: &str, value: &str) -> Option<Detail> {
    let is_number =
        |start| value.strip_prefix(start).is_some_and(|rest| rest.parse::<u64>().is_ok());
    let is_name = |name: &str| !name.is_empty() && Seat::from_name(name).is_none();
    match key {
        _ if value.is_empty() => None,
        "md" | "sv" => None,
        "qx" if is_number("o") => None,
        "ah" if is_number("Board ") => None,
        "pn" => value.split(',').any(is_name).then_some(Detail::Names),
        "mb" | "an" => Some(Detail::Auction),
        "pc" | "mc" => Some(Detail::Play),
        "nt" | "at" => Some(Detail::Comments),
        _ => Some(Detail::OtherTag(format!("{key}|"))),
    }
}

/// `o12` or `c12` in `qx`, and `Board 12`, `Session 2 Board 12` or `第 12 副` in `ah`.
fn board_number(text: &str) -> Option<u64> {
    if let Some(Ok(number)) = text.strip_prefix("Board ").or(text.strip_prefix('o')).map(str::parse)
    {
        return Some(number);
    }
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

pub fn vulnerability(text: &str) -> Option<Vulnerable> {
    match text {
        "o" | "O" | "0" | "-" => Some(Vulnerable::None),
        "n" | "N" => Some(Vulnerable::NorthSouth),
        "e" | "E" => Some(Vulnerable::EastWest),
        "b" | "B" => Some(Vulnerable::All),
        _ => None,
    }
}
