//! PBN files. Only the deals matter, with each board's number, dealer and vulnerability.

use std::collections::VecDeque;

use super::scanner::{Scanner, Token};
use cards::Seat;

use crate::deal::Deal;
use crate::deal::{Board, Vulnerable};
use crate::formats::{InputError, InputFault, Item, Lines, Syntax};

/// The tags that are kept. A game has each only once, so a second one starts the next game.
#[derive(Clone, Copy)]
enum Tag {
    Event,
    Board,
    Dealer,
    Vulnerable,
    Deal,
}

const TAG_NAMES: [(&str, Tag); 5] = [
    ("Event", Tag::Event),
    ("Board", Tag::Board),
    ("Dealer", Tag::Dealer),
    ("Vulnerable", Tag::Vulnerable),
    ("Deal", Tag::Deal),
];

#[derive(Default)]
pub struct Pbn {
    scanner: Scanner,
    games: Games,
}

#[derive(Default)]
struct Games {
    /// The line where the open game starts, if one is open.
    start: Option<usize>,
    /// For each [`Tag`], the line where the open game has it.
    lines: [Option<usize>; TAG_NAMES.len()],
    /// For each [`Tag`], its latest value in any game, which is what `"#"` repeats.
    values: [String; TAG_NAMES.len()],
    ready: VecDeque<Result<Item, InputError>>,
}

impl Syntax for Pbn {
    fn next_item(&mut self, lines: &mut Lines) -> Result<Option<Item>, InputError> {
        while self.games.ready.is_empty() {
            let Some(line) = lines.next()? else {
                self.scanner.finish()?;
                self.games.close();
                break;
            };
            let scanned = self
                .scanner
                .scan(&line.text, line.number, |token| self.games.take(token, line.number));
            self.games.ready.extend(scanned.err().map(Err));
        }
        self.games.ready.pop_front().transpose()
    }
}

impl Games {
    fn take(&mut self, token: Token, line: usize) -> Result<(), InputFault> {
        let Token::Tag { name, value } = token else {
            self.close();
            return Ok(());
        };
        if let Some(&(_, tag)) =
            TAG_NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            if self.lines[tag as usize].is_some() {
                self.close();
            }
            self.lines[tag as usize] = Some(line);
            let latest = &mut self.values[tag as usize];
            match value.trim() {
                "#" if latest.is_empty() && matches!(tag, Tag::Deal) => {
                    return Err(InputFault::NothingToRepeat);
                }
                "#" => {}
                value => value.trim_start_matches("##").clone_into(latest),
            }
        }
        self.start.get_or_insert(line);
        Ok(())
    }

    fn close(&mut self) {
        let Some(start) = self.start.take() else {
            return;
        };
        let item = match self.known(Tag::Deal) {
            None => Ok(Item::Skipped(start)),
            Some((value, line)) => Deal::from_bridge_value(value, line)
                .map(|deal| Item::Deal(Deal { board: self.board(), ..deal }))
                .map_err(|fault| fault.at(line)),
        };
        self.ready.push_back(item);
        self.lines = Default::default();
    }

    fn board(&self) -> Board {
        let value = |tag| self.known(tag).map(|(value, _)| value);
        Board {
            name: value(Tag::Board).map(|name| name.replace("\\\"", "\"").replace(r"\\", "\\")),
            dealer: value(Tag::Dealer).and_then(Seat::from_name),
            vulnerable: value(Tag::Vulnerable).and_then(Vulnerable::from_name),
        }
    }

    /// The value of a tag in the open game and its line, unless it is missing or unknown.
    fn known(&self, tag: Tag) -> Option<(&str, usize)> {
        let value = self.values[tag as usize].as_str();
        self.lines[tag as usize].filter(|_| !matches!(value, "" | "?")).map(|line| (value, line))
    }
}
