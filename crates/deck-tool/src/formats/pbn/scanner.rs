//! Cutting a PBN file into games, and finding the tags among their comments and other text.
//!
//! A blank line ends a game. Where that is missing, a second Deal tag shows it: the next game then
//! starts at the first mandatory tag that came again after the first deal.

use std::{mem, ops::Range};

use super::{
    game::{DEAL, Game, Kind, MANDATORY_TAGS, Part, TagPlace, mandatory_number},
    syntax::{self, broken_board_tag, end_of_other, hidden_board_tag, is_open_tag},
};
use crate::formats::{
    InputError, InputFault,
    lines::{Line, MAX_LINE},
};

#[derive(Default)]
pub struct Scanner {
    game: Game,
    open: Option<Open>,
    /// Which mandatory tags the game has had.
    seen: [bool; MANDATORY_TAGS],
    /// The part with which the next game starts, if another deal follows.
    first_repeat: Option<usize>,
    /// The parts with which further games have started in the latest line.
    starts: Vec<usize>,
    /// The line that the last game gave as undecodable.
    undecodable: Option<usize>,
    /// Whether a Markdown fence has opened round the games, and is still to be closed.
    is_fenced: bool,
}

/// A comment or a tag that goes on in the next line.
#[derive(Clone, Copy)]
struct Open {
    is_comment: bool,
    at: usize,
    line: usize,
}

impl Scanner {
    /// Takes a line, and gives the games that it completes.
    pub fn scan(&mut self, line: &Line) -> Result<Vec<Game>, InputError> {
        let text = self.text_of(line);
        let first_sign = text.trim_start().chars().next();
        if matches!(first_sign, None | Some('[' | '%')) {
            self.give_up_tag()?;
        }
        let start = self.game.text.len();
        self.add_line(text, line)?;
        let mut ends_game = false;
        match (self.open.take(), first_sign) {
            (Some(open), _) if open.is_comment => {
                let end = self.scan_comment(open, start)?;
                self.scan_from(end, line.number)?;
            }
            (Some(tag), _) => self.scan_from(tag.at, tag.line)?,
            (None, None) => ends_game = true,
            (None, Some('%')) => {
                // A setting above a game is no part of it.
                ends_game = start == 0;
                self.push(start..self.game.text.len() - 1, line.number, Kind::Setting);
            }
            (None, Some('[')) if let Some((name, value)) = syntax::plain_tag(&line.text) => {
                let value_start = name.len() + "[ \"".len();
                let place = TagPlace {
                    name: 1..1 + name.len(),
                    value: value_start..value_start + value.len(),
                    number: mandatory_number(name),
                };
                self.push_tag(start..start + line.text.len(), line.number, place);
            }
            (None, Some(_)) => self.scan_from(start, line.number)?,
        }
        let mut games =
            self.starts.pop().map_or_else(Vec::new, |start| self.take_games_before(start));
        games.extend(ends_game.then(|| self.take_game()));
        Ok(games)
    }

    /// Gives what is left at the end of the file.
    pub fn finish(&mut self) -> Result<Game, InputError> {
        self.give_up_tag()?;
        match self.open {
            Some(comment) => Err(InputFault::OpenComment.at(comment.line)),
            None => Ok(self.take_game()),
        }
    }

    /// A fence round the games counts as a blank line. One inside a game or a comment is text.
    fn text_of<'a>(&mut self, line: &'a Line) -> &'a str {
        let Some(fence) = &line.fence else { return &line.text };
        let is_in_comment = self.open.is_some_and(|open| open.is_comment);
        let is_in_game = self.game.has_tags() && !self.is_fenced;
        if is_in_comment || is_in_game {
            return fence;
        }
        self.is_fenced = !self.is_fenced;
        ""
    }

    fn add_line(&mut self, text: &str, line: &Line) -> Result<(), InputError> {
        let game = &mut self.game;
        if game.text.len() > MAX_LINE {
            return Err(match self.open.filter(|open| open.is_comment) {
                Some(comment) => InputFault::OpenComment.at(comment.line),
                None => {
                    InputFault::LongGame.at(game.parts.first().map_or(line.number, |it| it.line))
                }
            });
        }
        game.text.push_str(text);
        game.text.push('\n');
        game.undecodable = game.undecodable.or(line.is_undecodable.then_some(line.number));
        Ok(())
    }

    fn take_game(&mut self) -> Game {
        self.seen = Default::default();
        self.first_repeat = None;
        // The next game is likely to be as large as this one.
        let text = String::with_capacity(self.game.text.len());
        let parts = Vec::with_capacity(self.game.parts.len());
        let mut game = mem::replace(&mut self.game, Game { text, parts, ..Game::default() });
        game.undecodable = game.undecodable.or(self.undecodable);
        self.undecodable = game.undecodable;
        game
    }

    fn take_games_before(&mut self, last_start: usize) -> Vec<Game> {
        self.undecodable = self.game.undecodable.or(self.undecodable);
        self.game.undecodable = self.undecodable;
        let last = self.game.split_off(last_start);
        let mut earlier = mem::replace(&mut self.game, last);
        if let Some(open) = &mut self.open {
            open.at -= earlier.text.len();
        }
        self.first_repeat = self.first_repeat.map(|part| part - last_start);

        // From the back, so that no text is moved twice.
        let mut games: Vec<Game> =
            self.starts.drain(..).rev().map(|start| earlier.split_off(start)).collect();
        games.push(earlier);
        games.reverse();
        games
    }

    /// Finds the parts from here to the end of the line.
    fn scan_from(&mut self, mut at: usize, line: usize) -> Result<(), InputError> {
        loop {
            let length = end_of_other(&self.game.text[at..]);
            self.push_text(at..at + length, line);
            at += length;
            at = match self.game.text.as_bytes().get(at) {
                None => return Ok(()),
                Some(b';') => self.push(at..self.game.text.len() - 1, line, Kind::Comment),
                Some(b'{') => self.scan_comment(Open { is_comment: true, at, line }, at)?,
                Some(_) => self.scan_bracket(at, line)?,
            };
        }
    }

    /// Looks for the end of a comment from here on, and tells how far it has come.
    fn scan_comment(&mut self, comment: Open, from: usize) -> Result<usize, InputError> {
        let Some(length) = self.game.text[from..].find('}') else {
            self.open = Some(comment);
            return Ok(self.game.text.len());
        };
        let end = from + length + 1;
        // A brace that was never closed runs on to the end of some later comment.
        let before_later = self.game.text[comment.at + 1..end].rsplit_once('{');
        if before_later.is_some_and(|(text, _)| hidden_board_tag(text).is_some()) {
            return Err(InputFault::CommentOverBoard.at(comment.line));
        }
        Ok(self.push(comment.at..end, comment.line, Kind::Comment))
    }

    /// Reads the tag that a bracket opens, and tells how far it has come.
    fn scan_bracket(&mut self, at: usize, line: usize) -> Result<usize, InputError> {
        let text = &self.game.text[at..];
        let Some((name, value, after)) = syntax::tag(&text[1..]) else {
            if is_open_tag(text) {
                self.open = Some(Open { is_comment: false, at, line });
                return Ok(self.game.text.len());
            }
            return self.push_stray_bracket(at..at + 1, line).map(|()| at + 1);
        };
        if let Some(swallowed) = hidden_board_tag(value) {
            return Err(InputFault::BrokenTag(swallowed).at(line));
        }
        let name_start = text.len() - text[1..].trim_start().len();
        let value_start = text.find('"').unwrap_or(0) + 1;
        let place = TagPlace {
            name: name_start..name_start + name.len(),
            value: value_start..value_start + value.len(),
            number: mandatory_number(name),
        };
        let end = self.game.text.len() - after.len();
        Ok(self.push_tag(at..end, line, place))
    }

    fn push_tag(&mut self, span: Range<usize>, line: usize, place: TagPlace) -> usize {
        if let Some(number) = place.number {
            self.count_mandatory_tag(number);
        }
        self.push(span, line, Kind::Tag(place))
    }

    fn count_mandatory_tag(&mut self, number: usize) {
        let part = self.game.parts.len();
        if self.seen[DEAL] && self.seen[number] {
            self.first_repeat.get_or_insert(part);
        }
        if let Some(start) = self.first_repeat.take_if(|_| number == DEAL) {
            self.starts.push(start);
            self.seen = Default::default();
            for part in &self.game.parts[start..] {
                if let Kind::Tag(TagPlace { number: Some(number), .. }) = part.kind {
                    self.seen[number] = true;
                }
            }
        }
        self.seen[number] = true;
    }

    /// Takes a tag that has not gone on after all for stray text.
    fn give_up_tag(&mut self) -> Result<(), InputError> {
        match self.open.take_if(|open| !open.is_comment) {
            Some(tag) => self.push_stray_bracket(tag.at..self.game.text.len(), tag.line),
            None => Ok(()),
        }
    }

    fn push_stray_bracket(&mut self, span: Range<usize>, line: usize) -> Result<(), InputError> {
        if let Some(tag) = broken_board_tag(&self.game.text[span.start + 1..]) {
            return Err(InputFault::BrokenTag(tag).at(line));
        }
        self.push_text(span, line);
        Ok(())
    }

    /// Adds text that is not blank, to any that stands before it on its line.
    fn push_text(&mut self, span: Range<usize>, line: usize) {
        let end = span.start + self.game.text[span.clone()].trim_end().len();
        match self.game.parts.last_mut() {
            _ if end == span.start => {}
            Some(last) if matches!(last.kind, Kind::Text) && last.line == line => {
                last.span.end = end;
            }
            _ => _ = self.push(span.start..end, line, Kind::Text),
        }
    }

    /// Adds a part, and tells where it ends.
    fn push(&mut self, span: Range<usize>, line: usize, kind: Kind) -> usize {
        let end = span.end;
        self.game.parts.push(Part { span, line, kind });
        end
    }
}
