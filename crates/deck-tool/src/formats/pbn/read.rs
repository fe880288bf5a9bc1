//! Reading PBN.
//!
//! ```text
//! file = games, with a blank line or a second Deal tag between them
//! game = tags, among comments, escape lines, sections and stray text
//! ```

use std::sync::Arc;

use cards::Seat;

use super::{
    scanner::{Scanner, Token},
    skipped::{self, LeftOut},
};
use crate::{
    deal::{Board, Deal, Tag, Vulnerable},
    formats::ReadError,
    formats::{InputFault, InputNote, Lines, Sink, hands::hands_of},
};

/// The 15 mandatory tags are numbered: first each [`Tag`], and then these.
const OTHER_NAMES: [&str; 4] = ["Board", "Dealer", "Vulnerable", "Deal"];
const BOARD: usize = Tag::ALL.len();
const DEALER: usize = BOARD + 1;
const VULNERABLE: usize = BOARD + 2;
const DEAL: usize = BOARD + 3;
const TAGS: usize = DEAL + 1;

/// For each mandatory tag that a game has, its value and its line.
type Game = [Option<(Arc<str>, usize)>; TAGS];

pub fn read(lines: &mut Lines, sink: &mut dyn Sink) -> Result<(), ReadError> {
    let mut scanner = Scanner::default();
    let mut games = Games::new(sink);
    while let Some(line) = lines.next()? {
        scanner.scan(&line.text, line.number, &mut |token, line| games.take(token, line))?;
    }
    scanner.finish(&mut |token, line| games.take(token, line))?;
    games.take(Token::BlankLine, 0)?;
    if let Some((line, note)) = games.left_out.into_note() {
        games.sink.note(line, note);
    }
    Ok(())
}

struct Games<'a> {
    sink: &'a mut dyn Sink,
    /// The line where the open game starts, if one is open.
    start: Option<usize>,
    game: Game,
    /// The tags from the first that is repeated after the deal. They open the next game if another
    /// deal follows; a blank line shows that they were only repeats.
    next: Game,
    /// The latest value of each tag, which `"#"` repeats, and the one that `"##…"` gave to all
    /// later games.
    latest: [Option<Arc<str>>; TAGS],
    inherited: Game,
    /// Whether text now belongs to the last tag, as the calls belong to `Auction`.
    in_section: bool,
    left_out: LeftOut,
}

impl<'a> Games<'a> {
    fn new(sink: &'a mut dyn Sink) -> Self {
        let empty = Game::default;
        Self {
            sink,
            start: None,
            game: empty(),
            next: empty(),
            latest: Default::default(),
            inherited: empty(),
            in_section: false,
            left_out: LeftOut::default(),
        }
    }

    fn take(&mut self, token: Token, line: usize) -> Result<(), ReadError> {
        match token {
            Token::Tag { name, value } => self.take_tag(name, value, line)?,
            Token::BlankLine => {
                self.in_section = false;
                for (own, repeat) in self.game.iter_mut().zip(&mut self.next) {
                    *own = own.take().or(repeat.take());
                }
                self.close()?;
            }
            Token::Comment { text, opened } => {
                self.left_out.add_comment(line);
                self.note(opened, skipped::note_on_comment(text, line));
            }
            Token::Escape(text) => self.note(line, skipped::note_on_remark(text)),
            Token::Other(text) if self.in_section => {
                self.note(line, skipped::note_on_section(text))
            }
            Token::Other(text) => self.note(line, skipped::note_on_stray_text(text)),
        }
        Ok(())
    }

    fn note(&mut self, line: usize, note: Option<InputNote>) {
        if let Some(note) = note {
            self.sink.note(line, note);
        }
    }

    fn take_tag(&mut self, name: &str, value: &str, line: usize) -> Result<(), ReadError> {
        let mut names = Tag::ALL.into_iter().map(Tag::name).chain(OTHER_NAMES);
        let tag = names.position(|known| known.eq_ignore_ascii_case(name));
        if tag != Some(DEAL) {
            self.note(line, skipped::note_on_remark(value));
        } else if self.game[DEAL].is_some() {
            self.close()?;
            self.game = std::mem::take(&mut self.next);
        }
        self.start.get_or_insert(line);
        self.in_section = tag.is_none() && skipped::opens_section(name);
        let Some(tag) = tag else {
            self.left_out.add_tag(name, line);
            return Ok(());
        };

        let is_next = self.game[DEAL].is_some()
            && (self.game[tag].is_some() || self.next.iter().any(Option::is_some));
        let slot = &mut (if is_next { &mut self.next } else { &mut self.game })[tag];
        if slot.is_some() {
            return Ok(());
        }
        let value = if tag >= BOARD { value.trim() } else { value };
        let (text, is_inherited) =
            value.strip_prefix("##").map_or((value, false), |text| (text, true));
        let latest = &mut self.latest[tag];
        if text == "#" || is_inherited && text.is_empty() {
            if latest.is_none() && tag == DEAL {
                return Err(InputFault::NothingToRepeat.at(line).into());
            }
        } else if latest.as_deref() != Some(text) || text.contains('\\') {
            *latest = Some(unescape(text));
        }
        *slot = Some((latest.clone().unwrap_or_else(|| "?".into()), line));
        if is_inherited {
            self.inherited[tag].clone_from(slot);
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let Some(start) = self.start.take() else {
            return Ok(());
        };
        let mut game = std::mem::take(&mut self.game);
        for (own, inherited) in game.iter_mut().zip(&self.inherited) {
            *own = own.take().or_else(|| inherited.clone());
        }
        let known =
            |tag: usize| game[tag].as_ref().filter(|(value, _)| !matches!(&**value, "" | "?"));
        let Some(&(ref value, line)) = known(DEAL) else {
            self.sink.note(start, InputNote::GameWithoutDeal);
            return Ok(());
        };
        let deal = value.parse().map_err(|error| InputFault::BadDeal(error).at(line))?;

        let name = known(BOARD).map(|(name, _)| name);
        let number: Option<u64> = name.and_then(|name| name.parse().ok());
        let board = Board {
            number,
            name: name.filter(|name| number.is_none() || name.starts_with(['0', '+'])).cloned(),
            dealer: self.choice("Dealer", known(DEALER), Seat::from_name),
            vulnerable: self.choice("Vulnerable", known(VULNERABLE), Vulnerable::from_name),
            tags: std::array::from_fn(|tag| {
                game[tag]
                    .as_ref()
                    .filter(|(value, _)| &**value != "?")
                    .map(|(value, _)| Arc::clone(value))
            }),
        };
        self.sink.deal(Deal { line, hands: hands_of(&deal), board })
    }

    /// The value of a tag that has only a few, with a note if it is none of those.
    fn choice<T>(
        &mut self,
        tag: &'static str,
        given: Option<&(Arc<str>, usize)>,
        parse: fn(&str) -> Option<T>,
    ) -> Option<T> {
        let (value, line) = given?;
        // Any long value is unknown, and may be repeated in every game, so it is not copied.
        let parsed = (value.len() < 16).then(|| parse(value)).flatten();
        if parsed.is_none() {
            self.sink.note(
                *line,
                InputNote::UnknownValue { tag, value: value.chars().take(100).collect() },
            );
        }
        parsed
    }
}

fn unescape(value: &str) -> Arc<str> {
    if !value.contains('\\') {
        return value.into();
    }
    value.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
}
