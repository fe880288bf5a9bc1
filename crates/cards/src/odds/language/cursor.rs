//! Reading a text from left to right: words, signs and numbers, among spaces and comments.
//!
//! There is no separate list of tokens, since `5431` is a number in one place and a shape in another.

use crate::fold_char;
use crate::odds::{ConditionError, ConditionFault};

pub(in crate::odds) struct Cursor {
    /// One for each character of the text, so that an index here is a place there.
    chars: Vec<char>,
    pub(in crate::odds) at: usize,
    /// Where the last thing that was read ends.
    pub(in crate::odds) last_end: usize,
}

impl Cursor {
    pub(in crate::odds) fn new(text: &str) -> Result<Self, ConditionError> {
        // Full-width signs become ASCII, but names keep their case, and line ends stay.
        let plain = |typed: char| match fold_char(typed) {
            _ if typed.is_ascii() && typed != '\x1a' => typed,
            Some(plain) if plain.is_ascii() && typed.is_uppercase() => plain.to_ascii_uppercase(),
            None | Some('\x1a') => ' ',
            Some('、') => ',',
            Some(plain) => plain,
        };
        let mut cursor = Self { chars: text.chars().map(plain).collect(), at: 0, last_end: 0 };
        cursor.advance(0)?;
        Ok(cursor)
    }

    pub(in crate::odds) const fn error(&self, fault: ConditionFault) -> ConditionError {
        ConditionError { at: if self.is_at_end() { self.last_end } else { self.at }, fault }
    }

    pub(in crate::odds) const fn is_at_end(&self) -> bool {
        self.at == self.chars.len()
    }

    pub(in crate::odds) fn sees(&self, sign: &str) -> bool {
        sign.chars()
            .enumerate()
            .all(|(offset, wanted)| self.chars.get(self.at + offset) == Some(&wanted))
    }

    /// Reads a sign if it comes next.
    pub(in crate::odds) fn eat(&mut self, sign: &str) -> Result<bool, ConditionError> {
        let found = self.sees(sign);
        if found {
            self.advance(sign.chars().count())?;
        }
        Ok(found)
    }

    pub(in crate::odds) fn expect(&mut self, sign: &'static str) -> Result<(), ConditionError> {
        if self.eat(sign)? { Ok(()) } else { Err(self.error(ConditionFault::Expected(sign))) }
    }

    /// The letters, digits and underscores that come next; perhaps none.
    pub(in crate::odds) fn word(&self) -> String {
        self.run(|sign| sign.is_alphanumeric() || sign == '_')
    }

    /// What comes next, up to a space, a comma or a bracket: a card in any notation.
    pub(in crate::odds) fn item(&self) -> String {
        self.run(|sign| !sign.is_whitespace() && !",()/#".contains(sign))
    }

    /// Reads a word, in either letter case, if it comes next.
    pub(in crate::odds) fn eat_word(&mut self, word: &str) -> Result<bool, ConditionError> {
        let next = self
            .chars
            .get(self.at)
            .is_some_and(|first| word.starts_with(first.to_ascii_lowercase()));
        let found = next && self.word().eq_ignore_ascii_case(word);
        if found {
            self.pass(word)?;
        }
        Ok(found)
    }

    /// Moves past a word or an item that has just been looked at.
    pub(in crate::odds) fn pass(&mut self, text: &str) -> Result<(), ConditionError> {
        self.advance(text.chars().count())
    }

    /// Reads a whole number, with or without a minus, that must lie in this range.
    pub(in crate::odds) fn number(&mut self, low: i64, high: i64) -> Result<i64, ConditionError> {
        let error = self.error(ConditionFault::ExpectedNumber(low, high));
        let sign = if self.eat("-")? { -1 } else { 1 };
        let digits = self.run(|sign| sign.is_ascii_digit());
        let number = digits
            .parse()
            .ok()
            .map(|number: i64| sign * number)
            .filter(|number| (low..=high).contains(number));
        self.pass(&digits)?;
        number.ok_or(error)
    }

    /// Reads text in double quotes, if that comes next, and tells where it lies.
    pub(in crate::odds) fn string(
        &mut self,
    ) -> Result<Option<std::ops::Range<usize>>, ConditionError> {
        if !self.sees("\"") {
            return Ok(None);
        }
        let start = self.at + 1;
        let length = self.chars[start..].iter().position(|&sign| sign == '"');
        let length = length.ok_or(self.error(ConditionFault::Expected("\"")))?;
        self.advance(length + 2)?;
        Ok(Some(start..start + length))
    }

    /// Whether a name and a single `=` come next.
    pub(in crate::odds) fn sees_definition(&mut self) -> Result<bool, ConditionError> {
        let (name, back) = (self.word(), (self.at, self.last_end));
        self.pass(&name)?;
        let found = name.starts_with(|first: char| !first.is_ascii_digit())
            && self.sees("=")
            && !self.sees("==");
        (self.at, self.last_end) = back;
        Ok(found)
    }

    fn run(&self, takes: impl Fn(char) -> bool) -> String {
        self.chars[self.at..].iter().take_while(|&&sign| takes(sign)).collect()
    }

    /// Moves on by so many characters, and then past any spaces and comments.
    fn advance(&mut self, length: usize) -> Result<(), ConditionError> {
        self.at += length;
        self.last_end = self.at;
        loop {
            let rest = &self.chars[self.at..];
            self.at += match rest {
                [space, ..] if space.is_whitespace() => 1,
                ['#', ..] | ['/', '/', ..] => {
                    rest.iter().position(|&sign| matches!(sign, '\n' | '\r')).unwrap_or(rest.len())
                }
                ['/', '*', inside @ ..] => {
                    let end = inside.windows(2).position(|pair| pair == ['*', '/']);
                    end.ok_or(self.error(ConditionFault::Expected("*/")))? + 4
                }
                _ => return Ok(()),
            };
        }
    }
}
