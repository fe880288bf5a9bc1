//! Reading a text from left to right: words, symbols and numbers, among spaces and comments.
//!
//! There is no separate list of tokens, since `5431` is a number in one place and a shape in another.

use std::ops::Range;

use crate::{
    odds::error::{ConditionFault, PlacedFault, TextPlace},
    table::Seat,
    text::fold_char,
};

pub(super) type Parsed<T> = Result<T, PlacedFault>;

pub(super) struct Cursor {
    /// Which text this is, from 0.
    text: usize,
    typed: Vec<char>,
    /// The plain form of each typed character, so that an index here is a place in the text.
    chars: Vec<char>,
    pub(super) at: usize,
    /// Where the last thing that was read ends.
    pub(super) last_end: usize,
    /// The first seat other than North that the text has named.
    pub(super) other_seat: Option<Seat>,
}

/// A place to come back to after looking ahead.
#[derive(Clone, Copy)]
pub(super) struct Position {
    at: usize,
    last_end: usize,
}

impl Cursor {
    pub(super) fn new(text: &str, number: usize) -> Parsed<Self> {
        // Full-width characters become ASCII, but names keep their case, and line ends stay.
        let plain = |typed: char| match fold_char(typed) {
            _ if typed.is_ascii() && typed != '\x1a' => typed,
            Some(plain) if plain.is_ascii() && typed.is_uppercase() => plain.to_ascii_uppercase(),
            None | Some('\x1a') => ' ',
            Some('、') => ',',
            Some(plain) => plain,
        };
        let typed = text.chars().collect();
        let chars = text.chars().map(plain).collect();
        let mut cursor = Self { text: number, typed, chars, at: 0, last_end: 0, other_seat: None };
        cursor.advance(0)?;
        Ok(cursor)
    }

    pub(super) const fn error(&self, fault: ConditionFault) -> PlacedFault {
        self.place().error(fault)
    }

    pub(super) const fn error_at(&self, at: usize, fault: ConditionFault) -> PlacedFault {
        self.place_at(at).error(fault)
    }

    pub(super) const fn place_at(&self, at: usize) -> TextPlace {
        TextPlace { text: self.text, at }
    }

    /// Where the next thing starts, or at the end of the text where the last one ended.
    pub(super) const fn place(&self) -> TextPlace {
        TextPlace { text: self.text, at: if self.is_at_end() { self.last_end } else { self.at } }
    }

    /// Part of the text, as it was typed.
    pub(super) fn typed(&self, range: Range<usize>) -> String {
        self.typed[range].iter().collect()
    }

    pub(super) const fn is_at_end(&self) -> bool {
        self.at == self.chars.len()
    }

    pub(super) fn sees(&self, symbol: &str) -> bool {
        symbol
            .chars()
            .enumerate()
            .all(|(offset, wanted)| self.chars.get(self.at + offset) == Some(&wanted))
    }

    /// Reads a symbol if it comes next.
    pub(super) fn eat(&mut self, symbol: &str) -> Parsed<bool> {
        let found = self.sees(symbol);
        if found {
            self.advance(symbol.chars().count())?;
        }
        Ok(found)
    }

    pub(super) fn expect(&mut self, symbol: &'static str) -> Parsed<()> {
        if self.eat(symbol)? { Ok(()) } else { Err(self.error(ConditionFault::Expected(symbol))) }
    }

    /// The letters, digits and underscores that come next; perhaps none.
    pub(super) fn word(&self) -> String {
        self.run(|character| character.is_alphanumeric() || character == '_')
    }

    /// What comes next, up to a space, a comma or a bracket: a card in any notation.
    pub(super) fn item(&self) -> String {
        self.run(|character| !character.is_whitespace() && !",()/#".contains(character))
    }

    /// Whether a word comes next, in either letter case.
    pub(super) fn sees_word(&self, word: &str) -> bool {
        let first = self.chars.get(self.at).map(char::to_ascii_lowercase);
        first == word.chars().next() && self.word().eq_ignore_ascii_case(word)
    }

    /// Reads a word, in either letter case, if it comes next.
    pub(super) fn eat_word(&mut self, word: &str) -> Parsed<bool> {
        let found = self.sees_word(word);
        if found {
            self.pass(word)?;
        }
        Ok(found)
    }

    /// Moves past a word or an item that has just been looked at.
    pub(super) fn pass(&mut self, text: &str) -> Parsed<()> {
        self.advance(text.chars().count())
    }

    /// Moves past the name of a hand, which may be that of a seat.
    pub(super) fn pass_hand(&mut self, name: &str, seat: Option<Seat>) -> Parsed<()> {
        self.other_seat = self.other_seat.or(seat.filter(|&seat| seat != Seat::North));
        self.pass(name)
    }

    /// The numbers in the brackets that come next, if those hold nothing else.
    pub(super) fn numbers_in_brackets(&self) -> Option<Vec<u8>> {
        let text = self.run(|character| character.is_ascii_digit() || "(, ".contains(character));
        let is_closed = self.chars.get(self.at + text.len()) == Some(&')');
        let list = text.strip_prefix('(').filter(|_| is_closed)?;
        list.split(',').map(|number| number.trim().parse().ok()).collect()
    }

    /// Reads a whole number, with or without a minus, that must lie in this range.
    pub(super) fn number(&mut self, low: i64, high: i64) -> Parsed<i64> {
        let error = self.error(ConditionFault::ExpectedNumber(low, high));
        let sign = if self.eat("-")? { -1 } else { 1 };
        let digits = self.run(|character| character.is_ascii_digit());
        let number = digits
            .parse()
            .ok()
            .map(|number: i64| sign * number)
            .filter(|number| (low..=high).contains(number));
        self.pass(&digits)?;
        number.ok_or(error)
    }

    /// Reads text in double quotes, if that comes next.
    pub(super) fn string(&mut self) -> Parsed<Option<String>> {
        if !self.sees("\"") {
            return Ok(None);
        }
        let start = self.at + 1;
        let length = self.chars[start..].iter().position(|&character| character == '"');
        let length = length.ok_or(self.error(ConditionFault::Expected("\"")))?;
        self.advance(length + 2)?;
        Ok(Some(self.typed(start..start + length)))
    }

    /// Moves past brackets and whatever is in them, if they come next.
    pub(super) fn skip_brackets(&mut self) -> Parsed<()> {
        let mut depth = usize::from(self.eat("(")?);
        while depth > 0 {
            if self.is_at_end() {
                return self.expect(")");
            } else if self.eat("(")? {
                depth += 1;
            } else if self.eat(")")? {
                depth -= 1;
            } else if self.string()?.is_none() {
                self.advance(1)?;
            }
        }
        Ok(())
    }

    /// Whether a name and a single `=` come next.
    pub(super) fn sees_definition(&mut self) -> Parsed<bool> {
        let start = self.position();
        let name = self.word();
        self.pass(&name)?;
        let is_name = name.starts_with(|first: char| !first.is_ascii_digit());
        let found = is_name && self.sees("=") && !self.sees("==");
        self.go_to(start);
        Ok(found)
    }

    pub(super) const fn position(&self) -> Position {
        Position { at: self.at, last_end: self.last_end }
    }

    pub(super) const fn go_to(&mut self, position: Position) {
        self.at = position.at;
        self.last_end = position.last_end;
    }

    fn run(&self, takes: impl Fn(char) -> bool) -> String {
        self.chars[self.at..].iter().take_while(|&&character| takes(character)).collect()
    }

    /// Moves on by so many characters, and then past any spaces and comments.
    fn advance(&mut self, length: usize) -> Parsed<()> {
        self.at += length;
        self.last_end = self.at;
        loop {
            let rest = &self.chars[self.at..];
            self.at += match rest {
                [space, ..] if space.is_whitespace() => 1,
                ['#', ..] | ['/', '/', ..] => rest
                    .iter()
                    .position(|&character| matches!(character, '\n' | '\r'))
                    .unwrap_or(rest.len()),
                ['/', '*', inside @ ..] => {
                    let end = inside.windows(2).position(|pair| pair == ['*', '/']);
                    end.ok_or(self.error(ConditionFault::Expected("*/")))? + 4
                }
                _ => return Ok(()),
            };
        }
    }
}
