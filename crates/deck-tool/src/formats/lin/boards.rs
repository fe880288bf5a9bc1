//! Gathering the keys and values of LIN into boards.

use std::mem;

use cards::{Card, Seat};

use super::{
    SEATS,
    hands::parse_hands,
    read_played::{self, read_played},
    text::read_name,
};
use crate::{
    deal::{Board, Deal, Tag, Vulnerable},
    formats::{Detail, Entry, Found, InputFault, hands::set_once, lines::MAX_LINE},
    played::LinField,
};

/// The keys that make up a board, besides `pn`, which may stand in front of its `qx`.
const KEYS: [&str; 4] = ["qx", "md", "ah", "sv"];

/// LIN does not mark where a board ends: `qx` starts the next, and so does a key that comes again.
/// Names and comments in front of that key may be those of the next board.
#[derive(Default)]
pub struct Boards {
    /// The board so far. It has hands once its `md` has been read.
    deal: Deal,
    /// In the closed room of a match: the deal of the open room, which it need not repeat.
    open_room: Option<Deal>,
    /// For each of the [`KEYS`], where the board had it last.
    seen: [Option<SeenKey>; KEYS.len()],
    /// The value of its `pn`.
    names: Option<String>,
    /// The last `pn` and its line, until it is clear whose it is.
    pending_names: Option<(String, usize)>,
    /// The line of the last key that can only be this board's.
    last_own_line: usize,
    /// The comments that open a line since then.
    opening_comments: Option<OpeningComments>,
    /// Its calls, cards and comments, how many bytes they take, and how many came before its hands.
    fields: Vec<LinField>,
    field_bytes: usize,
    before_hands: usize,
    /// Whether the file has had bytes that were no text.
    pub is_undecodable: bool,
}

#[derive(Clone, Copy)]
struct SeenKey {
    line: usize,
    is_after_hands: bool,
}

#[derive(Clone, Copy)]
struct OpeningComments {
    line: usize,
    first_field: usize,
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
                let open_room = self.deal_for_closed_room(key, value, line);
                self.start_next(key, line, found);
                self.open_room = open_room;
            }
            self.seen[index] = Some(SeenKey { line, is_after_hands: !self.deal.hands.is_empty() });
        }
        self.track_owner(key, line);
        let board = &mut self.deal.board;
        match key {
            "md" => self.take_hands(value, line, found)?,
            "sv" => set_once(&mut board.vulnerable, "Vulnerable", value, vulnerability)?,
            // The later number wins, since `qx` often only counts the boards of a file.
            "qx" | "ah" => {
                board.number = board_number(value).or(board.number);
                board.is_in_closed_room |= key == "qx" && is_number_after("c", value);
            }
            "pn" => self.pending_names = Some((value.to_owned(), line)),
            _ => self.keep_field(key, value)?,
        }
        if let Some(detail) = detail(key, value) {
            found.unused(line, detail, value);
        }
        Ok(())
    }

    /// A copy of the deal, if this key starts the same board in the closed room.
    fn deal_for_closed_room(&self, key: &str, value: &str, line: usize) -> Option<Deal> {
        let Board { number, dealer, vulnerable, .. } = self.deal.board;
        let is_same_board =
            key == "qx" && is_number_after("c", value) && board_number(value) == number;
        (is_same_board && !self.deal.hands.is_empty()).then(|| Deal {
            line,
            hands: self.deal.hands.clone(),
            board: Board { dealer, vulnerable, ..Board::default() },
            ..Deal::default()
        })
    }

    /// Gives a closed room that was played, and has no hands, those of the open room.
    fn borrow_hands(&mut self) {
        if self.deal.hands.is_empty()
            && self.is_played()
            && let Some(open_room) = self.open_room.take()
        {
            self.deal.board.fill_from(&open_room.board);
            self.deal.hands = open_room.hands;
            self.deal.line = open_room.line;
        }
    }

    fn is_played(&self) -> bool {
        self.fields.iter().any(|field| !matches!(field.key, "nt" | "at" | "pg"))
    }

    /// A key that can only be this board's shows that the names and comments before it are too.
    fn track_owner(&mut self, key: &str, line: usize) {
        if KEYS.contains(&key) || matches!(key, "mb" | "an" | "pc" | "mc") {
            self.settle_names();
            self.last_own_line = line;
            self.opening_comments = None;
        } else if key == "pn" {
            self.settle_names();
        } else if matches!(key, "nt" | "at") && line != self.last_own_line {
            let earlier = self.opening_comments.filter(|comments| comments.line == line);
            let these = OpeningComments { line, first_field: self.fields.len() };
            self.opening_comments = earlier.or(Some(these));
        }
    }

    fn settle_names(&mut self) {
        if let Some((names, _)) = self.pending_names.take() {
            self.names = Some(names);
        }
    }

    fn keep_field(&mut self, key: &str, value: &str) -> Result<(), InputFault> {
        let known = read_played::KEYS.into_iter().find(|&known| known == key);
        // A pause matters only after something.
        let matters = !value.is_empty() || key == "pg" && !self.fields.is_empty();
        if let Some(key) = known.filter(|_| matters) {
            self.field_bytes += "xx||".len() + value.len();
            self.fields.push(LinField { key, value: value.to_owned() });
        }
        if self.field_bytes > MAX_LINE { Err(InputFault::LongLinBoard) } else { Ok(()) }
    }

    fn comes_again(&self, key: usize, line: usize) -> bool {
        // In `md|…|sv|o|sv|b|` on one line, the second `sv` only repeats the first.
        let is_of_last_board = |seen: SeenKey| !(seen.is_after_hands && seen.line == line);
        !self.deal.hands.is_empty() && self.seen[key].is_some_and(is_of_last_board)
    }

    fn take_hands(&mut self, text: &str, line: usize, found: &mut Found) -> Result<(), InputFault> {
        if text.len() < 2 {
            if self.open_room.is_none() {
                found.unused(line, Detail::GamesWithoutDeal, "");
            }
            return Ok(());
        }
        let hands = text.strip_prefix(|sign: char| sign.is_ascii_digit()).unwrap_or(text);
        self.deal.hands =
            parse_hands(hands.trim_end_matches(',').split(',')).map_err(InputFault::BadLinDeal)?;
        self.deal.line = line;
        self.before_hands = self.fields.len();
        let seat = |digit: &str| SEATS.get(digit.parse::<usize>().ok()?.checked_sub(1)?).copied();
        set_once(&mut self.deal.board.dealer, "Dealer", &text[..text.len() - hands.len()], seat)
    }

    /// Starts a board with this key. Names and comments that have had no hands belong to it, and so
    /// do the comments that open its line.
    fn start_next(&mut self, key: &str, line: usize, found: &mut Found) {
        self.borrow_hands();
        if self.deal.hands.is_empty() {
            if self.is_played() {
                found.unused(line, Detail::GamesWithoutDeal, "");
                self.fields.retain(|field| matches!(field.key, "nt" | "at"));
            }
            self.deal = Deal::default();
            self.seen = Default::default();
        } else {
            let names =
                if self.are_names_of_next(key, line) { self.pending_names.take() } else { None };
            let opening = self.opening_comments.filter(|comments| comments.line == line);
            let comments =
                self.fields.split_off(opening.map_or(self.fields.len(), |it| it.first_field));
            self.close(found);
            self.pending_names = names;
            self.fields = comments;
        }
    }

    /// Whether the pending names are those of the board that starts with this key.
    fn are_names_of_next(&self, key: &str, line: usize) -> bool {
        let Some((_, names_line)) = self.pending_names else { return false };
        let has_names = self.names.is_some();
        if names_line == self.last_own_line {
            names_line == line && has_names
        } else {
            names_line == line || has_names || key == "qx"
        }
    }

    /// Ends the board, and passes it on if it has hands.
    pub fn close(&mut self, found: &mut Found) {
        self.borrow_hands();
        self.settle_names();
        let next = Self { is_undecodable: self.is_undecodable, ..Self::default() };
        let Self { mut deal, names, fields, before_hands, .. } = mem::replace(self, next);
        if deal.hands.is_empty() {
            return;
        }
        let names = names.iter().filter_map(|names| four_names(names)).flatten();
        for (seat, name) in SEATS.into_iter().zip(names) {
            set_name(&mut deal.board, seat, name);
        }
        read_played(fields, before_hands, &mut deal);
        let undecodable = self.is_undecodable.then_some(deal.line);
        found.entry(Entry { deal, game: None, undecodable });
    }
}

/// The names in `pn`, from South clockwise. A match has eight, and does not say whose board is whose.
fn four_names(value: &str) -> Option<impl Iterator<Item = &str>> {
    let names = value.trim_end_matches(',').split(',');
    names.clone().nth(SEATS.len()).is_none().then_some(names)
}

/// The name of a player's own seat stands for one who is not known.
fn is_name(seat: Seat, name: &str) -> bool {
    !name.trim().is_empty() && !name.trim().eq_ignore_ascii_case(seat.name())
}

pub fn set_name(board: &mut Board, seat: Seat, name: &str) {
    board.tags[Tag::of_player(seat) as usize] = is_name(seat, name).then(|| read_name(name).into());
}

/// What a value says besides the board itself, if anything.
fn detail(key: &str, value: &str) -> Option<Detail> {
    match key {
        _ if value.is_empty() => None,
        "md" | "sv" => None,
        "qx" if is_number_after("o", value) => None,
        "qx" if is_number_after("c", value) => Some(Detail::Room),
        "ah" if is_number_after("Board ", value) => None,
        "pn" if let Some(names) = four_names(value) => {
            names.zip(SEATS).any(|(name, seat)| is_name(seat, name)).then_some(Detail::Names)
        }
        "mb" | "an" => Some(Detail::Auction),
        "pc" | "mc" => Some(Detail::Play),
        "nt" | "at" => Some(Detail::Commentary),
        _ => Some(Detail::OtherTag(format!("{key}|"))),
    }
}

fn is_number_after(start: &str, value: &str) -> bool {
    value.strip_prefix(start).is_some_and(|rest| rest.parse::<u64>().is_ok())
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
