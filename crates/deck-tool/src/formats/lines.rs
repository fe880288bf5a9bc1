//! Text into lines, whatever the line ends, in bounded memory.

use std::{
    borrow::Cow,
    collections::VecDeque,
    io::{self, BufRead},
};

use super::{InputError, InputFault};

/// The longest line, game of PBN or deal of JSON.
pub const MAX_LINE_MIB: usize = 1;
pub const MAX_LINE: usize = MAX_LINE_MIB << 20;

pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    /// Whether the last line ended in CR, so that an LF may still belong to it.
    after_cr: bool,
    number: usize,
    current: Vec<u8>,
    /// Lines that were looked at ahead, and are still to be read.
    ahead: VecDeque<Vec<u8>>,
    /// Whether a decoder has put U+FFFD in the place of each byte that its encoding does not have.
    is_decoded: bool,
}

pub struct Line<'a> {
    pub number: usize,
    /// Empty if the line is a Markdown fence.
    pub text: Cow<'a, str>,
    /// The fence, for a format in which it may be text.
    pub fence: Option<Cow<'a, str>>,
    /// Whether it had bytes that are no text. Each is now U+FFFD.
    pub is_undecodable: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl BufRead + 'a, is_decoded: bool) -> Self {
        Self {
            source: Box::new(source),
            after_cr: false,
            number: 0,
            current: Vec::new(),
            ahead: VecDeque::new(),
            is_decoded,
        }
    }

    /// The next line, which is refused if it has bytes that are no text.
    pub fn next(&mut self) -> Result<Option<Line<'_>>, InputError> {
        match self.next_of_any_bytes()? {
            Some(line) if line.is_undecodable => Err(InputFault::Undecodable.at(line.number)),
            line => Ok(line),
        }
    }

    /// The next line, for a format whose deals are ASCII.
    pub fn next_of_any_bytes(&mut self) -> Result<Option<Line<'_>>, InputError> {
        if let Some(bytes) = self.ahead.pop_front() {
            self.current = bytes;
        } else if !self.fill_current()? {
            return Ok(None);
        }
        self.number += 1;
        Ok(Some(self.line(self.number)))
    }

    fn line(&self, number: usize) -> Line<'_> {
        let text = clean(&self.current);
        let is_undecodable = matches!(text, Cow::Owned(_))
            || self.is_decoded && text.contains(char::REPLACEMENT_CHARACTER);
        if is_fence(&text) {
            return Line { number, text: Cow::Borrowed(""), fence: Some(text), is_undecodable };
        }
        Line { number, text, fence: None, is_undecodable }
    }

    /// One more line ahead, which [`Lines::next`] will still give.
    pub fn look_ahead(&mut self) -> Result<Option<Line<'_>>, InputError> {
        if !self.fill_current()? {
            return Ok(None);
        }
        self.ahead.push_back(self.current.clone());
        Ok(Some(self.line(self.number + self.ahead.len())))
    }

    /// Reads a line from the source, and tells whether there was one.
    fn fill_current(&mut self) -> Result<bool, InputError> {
        let number = self.number + self.ahead.len() + 1;
        self.current.clear();
        loop {
            let buffer = match self.source.fill_buf() {
                Ok([]) => return Ok(!self.current.is_empty()),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(InputFault::Unreadable(error).anywhere()),
            };
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let len = memchr::memchr3(b'\n', b'\r', 0, buffer).unwrap_or(buffer.len());
            let end = buffer.get(len).copied();
            if end == Some(0) {
                return Err(InputFault::Binary.anywhere());
            }
            if self.current.len() + len > MAX_LINE {
                return Err(InputFault::LongLine.at(number));
            }
            self.current.extend_from_slice(&buffer[..len]);
            self.source.consume(len + usize::from(end.is_some()));
            if let Some(end) = end {
                self.after_cr = end == b'\r';
                return Ok(true);
            }
        }
    }
}

/// Takes off what saving and pasting leave on a line. The text is copied only if it is not UTF-8.
pub fn clean(bytes: &[u8]) -> Cow<'_, str> {
    // Files that were joined have byte order marks inside, and DOS ended a file with Ctrl-Z.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// Text that was pasted from a web page or a chat often has a Markdown fence round it.
pub fn is_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|tag| tag.bytes().all(|byte| byte.is_ascii_alphabetic()))
}
