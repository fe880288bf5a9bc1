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
    skipped::{self, BOARD_TAGS, LeftOut},
    supplement::{Gatherer, Mark},
};
use crate::{
    deal::{Board, Deal, Tag, Vulnerable},
    formats::{
        InputError, InputFault, InputNote, Lines, ReadError, Sink, hands::hands_of,
        resemblance::Mentions,
    },
};

/// The 15 mandatory tags are numbered: first each [`Tag`], and then the [`BOARD_TAGS`].
const BOARD: usize = Tag::ALL.len();
const DEALER: usize = BOARD + 1;
const VULNERABLE: usize = BOARD + 2;
const DEAL: usize = BOARD + 3;
const TAGS: usize = DEAL + 1;

/// The mandatory tags that a game has.
type Game = [Option<Value>; TAGS];

#[derive(Clone)]
struct Value {
    text: Arc<str>,
    line: usize,
}

impl Value {
    fn is_given(&self) -> bool {
        !matches!(&*self.text, "" | "?")
    }
}

/// What earlier games have said of a tag.
#[derive(Default)]
struct History {
    /// The value that `"#"` repeats.
    latest: Option<Value>,
    /// Whether a value has begun with `##`. From then on, a game that lacks the tag repeats it too.
    is_inherited: bool,
}

impl History {
    /// The value of the tag in a game, from what that game has written.
    fn resolve(&mut self, written: Option<Value>) -> Option<Value> {
        let Some(Value { text, line }) = written else {
            return self.latest.clone().filter(|_| self.is_inherited);
        };
        let after_hashes = text.strip_prefix("##");
        self.is_inherited |= after_hashes.is_some();
        let text = match after_hashes.unwrap_or(&text) {
            "#" => Arc::clone(&self.latest.as_ref()?.text),
            "" if after_hashes.is_some() => Arc::clone(&self.latest.as_ref()?.text),
            own if after_hashes.is_some() || own.contains('\\') => unescape(own),
            _ => text,
        };
        self.latest = Some(Value { text, line });
        self.latest.clone()
    }
}

pub fn read(lines: &mut Lines, sink: &mut dyn Sink) -> Result<(), ReadError> {
    let mut scanner = Scanner::default();
    let mut games = Games::new(sink);
    while let Some(line) = lines.next()? {
        scanner.scan(&line.text, line.number, &mut |token, line| games.take(token, line))?;
    }
    scanner.finish(&mut |token, line| games.take(token, line))?;
    games.take(Token::BlankLine, 0)?;
    if let Some(line) = games.gatherer.as_ref().and_then(Gatherer::line_left_over) {
        games.sink.note(line, InputNote::CommentWithoutGame);
    }
    if let Some((line, omitted)) = games.left_out.finish().filter(|_| games.gatherer.is_none()) {
        games.sink.note(line, InputNote::LeftOut(omitted));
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
    history: [History; TAGS],
    /// Whether text now belongs to the last tag, as the calls belong to `Auction`.
    in_section: bool,
    /// Whether the last tag of the game is not a mandatory one. Any such tag may have data under it.
    is_after_supplement: bool,
    left_out: LeftOut,
    /// The cards in the latest comment. Comments with nothing between them count as one.
    mentions: Mentions,
    /// There is one if the sink wants the supplements. Nothing is left out then.
    gatherer: Option<Gatherer>,
    /// How much had been gathered when `next` got its first tag.
    next_starts: Option<Mark>,
}

impl<'a> Games<'a> {
    fn new(sink: &'a mut dyn Sink) -> Self {
        Self {
            gatherer: sink.wants_supplements().then(Gatherer::default),
            next_starts: None,
            sink,
            start: None,
            game: Game::default(),
            next: Game::default(),
            history: Default::default(),
            in_section: false,
            is_after_supplement: false,
            left_out: LeftOut::default(),
            mentions: Mentions::default(),
        }
    }

    fn take(&mut self, token: Token, line: usize) -> Result<(), ReadError> {
        self.gather_text(token, line)?;
        self.count_mentions(token);
        match token {
            Token::Tag { name, value } => self.take_tag(name, value, line)?,
            Token::BlankLine => {
                self.is_after_supplement = false;
                self.in_section = false;
                self.next_starts = None;
                for tag in 0..TAGS {
                    if let Some(repeat) = self.next[tag].take() {
                        set_tag(&mut self.game, tag, repeat, self.sink);
                    }
                }
                self.close()?;
            }
            Token::Comment { text, opened, is_braced } => {
                self.left_out.add_comment(line);
                if !skipped::comment_hides_deal(text, &self.mentions) {
                    self.note(line, skipped::note_on_hidden_tag(text));
                } else if is_braced {
                    self.sink.note(opened, InputNote::CommentHidesDeal(line));
                } else {
                    self.sink.note(line, InputNote::Skipped(text.trim().to_owned()));
                }
            }
            Token::BrokenTag(name) => self.note(line, skipped::note_on_broken_tag(name)),
            Token::Escape(text) => self.note(line, skipped::note_on_remark(text)),
            Token::Other(text) if self.in_section => {
                self.note(line, skipped::note_on_section(text));
            }
            Token::Other(text) => self.note(line, skipped::note_on_stray_text(text)),
        }
        if self.mentions.exceed_a_hand() {
            self.sink.note(line, InputNote::CardsInComment);
        }
        Ok(())
    }

    fn count_mentions(&mut self, token: Token) {
        match token {
            Token::Comment { text, .. } | Token::Escape(text) => self.mentions.add(text),
            Token::Other(text) if text.trim().is_empty() => {}
            Token::BlankLine => {}
            Token::Other(_) | Token::Tag { .. } | Token::BrokenTag(_) => {
                self.mentions = Mentions::default();
            }
        }
    }

    /// Keeps a comment or the data of a section, if the sink wants them.
    fn gather_text(&mut self, token: Token, line: usize) -> Result<(), InputError> {
        let Some(gatherer) = &mut self.gatherer else {
            return Ok(());
        };
        match token {
            Token::Comment { text, opened, is_braced: true } => {
                gatherer.add_comment(text, opened, line)
            }
            Token::Comment { text, .. } => gatherer.add_text(&format!(";{text}"), line),
            Token::Other(text) if self.in_section || self.is_after_supplement => {
                gatherer.add_text(text, line)
            }
            Token::Other(_)
            | Token::Tag { .. }
            | Token::BrokenTag(_)
            | Token::BlankLine
            | Token::Escape(_) => Ok(()),
        }
    }

    fn note(&mut self, line: usize, note: Option<InputNote>) {
        if let Some(note) = note {
            self.sink.note(line, note);
        }
    }

    fn take_tag(&mut self, name: &str, value: &str, line: usize) -> Result<(), ReadError> {
        let mut names = Tag::ALL.into_iter().map(Tag::name).chain(BOARD_TAGS);
        let tag = names.position(|known| known.eq_ignore_ascii_case(name));
        if tag != Some(DEAL) {
            self.note(line, skipped::note_on_remark(value));
        } else if self.game[DEAL].is_some() {
            // To other programs these are one game.
            self.sink.note(line, InputNote::GamesRunTogether);
            self.close()?;
            self.game = std::mem::take(&mut self.next);
        }
        self.start.get_or_insert(line);
        self.is_after_supplement = tag.is_none();
        self.in_section = tag.is_none() && skipped::opens_section(name);
        let Some(tag) = tag else {
            self.left_out.add_tag(name, line);
            if let Some(gatherer) = &mut self.gatherer {
                gatherer.add_tag(name, value, line)?;
            }
            return Ok(());
        };

        let is_next = self.game[DEAL].is_some()
            && (self.game[tag].is_some() || self.next.iter().any(Option::is_some));
        if is_next && self.next_starts.is_none() {
            self.next_starts = self.gatherer.as_mut().map(Gatherer::mark);
        }
        let text = if tag >= BOARD { value.trim() } else { value };
        // Most values are those of the game before, and need not be copied again.
        let text = match &self.history[tag].latest {
            Some(latest) if *latest.text == *text => Arc::clone(&latest.text),
            _ => text.into(),
        };
        let game = if is_next { &mut self.next } else { &mut self.game };
        set_tag(game, tag, Value { text, line }, self.sink);
        Ok(())
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let Some(start) = self.start.take() else {
            return Ok(());
        };
        let supplement =
            self.gatherer.as_mut().map(|gatherer| gatherer.take(self.next_starts.take()));
        let deal_line = self.game[DEAL].as_ref().map(|deal| deal.line);
        let game: Game =
            std::array::from_fn(|tag| self.history[tag].resolve(self.game[tag].take()));
        if let (Some(line), None) = (deal_line, &game[DEAL]) {
            return Err(InputFault::NothingToRepeat.at(line).into());
        }
        let known = |tag: usize| game[tag].as_ref().filter(|value| value.is_given());
        let Some(&Value { ref text, line }) = known(DEAL) else {
            // A stray blank line may have parted these tags from their deal.
            let parted = (BOARD..DEAL).find(|&tag| deal_line.is_none() && known(tag).is_some());
            self.sink.note(start, InputNote::GameWithoutDeal);
            self.note(start, parted.map(|tag| InputNote::Unread(BOARD_TAGS[tag - BOARD].into())));
            return Ok(());
        };
        let deal = text.parse().map_err(|error| InputFault::BadDeal(error).at(line))?;

        let name = known(BOARD).map(|name| &name.text);
        let number: Option<u64> = name.and_then(|name| name.parse().ok());
        let board = Board {
            number,
            name: name.filter(|name| number.is_none() || name.starts_with(['0', '+'])).cloned(),
            dealer: self.choice("Dealer", known(DEALER), Seat::from_name),
            vulnerable: self.choice("Vulnerable", known(VULNERABLE), Vulnerable::from_name),
            tags: std::array::from_fn(|tag| {
                let text = &game[tag].as_ref()?.text;
                (&**text != "?").then(|| Arc::clone(text))
            }),
            supplement: supplement.unwrap_or_default(),
        };
        self.sink.deal(Deal { line, hands: hands_of(&deal), stock: Vec::new(), board })
    }

    /// The value of a tag that has only a few, with a note if it is none of those.
    fn choice<T>(
        &mut self,
        tag: &'static str,
        given: Option<&Value>,
        parse: fn(&str) -> Option<T>,
    ) -> Option<T> {
        let Value { text: value, line } = given?;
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

/// The first value that a game gives for a tag is the one that counts.
fn set_tag(game: &mut Game, tag: usize, value: Value, sink: &mut dyn Sink) {
    let Some(first) = game[tag].as_ref().filter(|first| first.is_given()) else {
        game[tag] = Some(value);
        return;
    };
    let agrees = match tag {
        BOARD => first.text == value.text,
        DEALER => Seat::from_name(&first.text) == Seat::from_name(&value.text),
        VULNERABLE => Vulnerable::from_name(&first.text) == Vulnerable::from_name(&value.text),
        _ => return,
    };
    if !agrees && value.is_given() {
        sink.note(value.line, InputNote::GivenTwice(BOARD_TAGS[tag - BOARD]));
    }
}

fn unescape(value: &str) -> Arc<str> {
    value.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
}
