//! Bytes into lines of text, whatever the encoding and the line ends, in bounded memory.

use std::{
    borrow::Cow,
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read},
};

use encoding_rs::{GB18030, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{InputError, InputFault};

/// The longest line, PBN comment or JSON deal.
pub const MAX_LINE_MIB: usize = 1;
pub const MAX_LINE: usize = MAX_LINE_MIB << 20;

pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    /// Whether the last line ended in CR, so that an LF may still belong to it.
    after_cr: bool,
    number: usize,
    current: Vec<u8>,
    /// Lines that were looked at ahead, and are still to be read.
    ahead: VecDeque<Vec<u8>>,
    expects_latin: bool,
}

pub struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        // This turns UTF-16 with a byte order mark into UTF-8, and leaves all else alone.
        let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Self {
            source: BufReader::with_capacity(64 * 1024, Box::new(source)),
            after_cr: false,
            number: 0,
            current: Vec::new(),
            ahead: VecDeque::new(),
            expects_latin: false,
        }
    }

    /// From now on, a line that is not UTF-8 is Latin-1 unless it is plainly Chinese.
    pub const fn expect_latin(&mut self) {
        self.expects_latin = true;
    }

    pub fn may_block(&self) -> bool {
        self.ahead.is_empty() && matches!(self.source.buffer(), b"" | b"\n")
    }

    pub fn next(&mut self) -> Result<Option<Line<'_>>, InputError> {
        if let Some(bytes) = self.ahead.pop_front() {
            self.current = bytes;
        } else if !self.fill_current()? {
            return Ok(None);
        }
        self.number += 1;
        Ok(Some(Line { number: self.number, text: decode(&self.current, self.expects_latin) }))
    }

    /// One more line ahead, which [`Lines::next`] will still give.
    pub fn look_ahead(&mut self) -> Result<Option<Line<'_>>, InputError> {
        if !self.fill_current()? {
            return Ok(None);
        }
        self.ahead.push_back(self.current.clone());
        let number = self.number + self.ahead.len();
        Ok(Some(Line { number, text: decode(&self.current, self.expects_latin) }))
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

/// Each line is decoded by itself, so that a stream needs no guess about what is still to come.
fn decode(bytes: &[u8], expects_latin: bool) -> Cow<'_, str> {
    // Files that were joined have byte order marks inside, and DOS ended a file with Ctrl-Z.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    // Text that was pasted from a web page or a chat often has a Markdown fence round it.
    if bytes.strip_prefix(b"```").is_some_and(|tag| tag.iter().all(u8::is_ascii_alphabetic)) {
        return Cow::Borrowed("");
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let chinese = GB18030.decode_without_bom_handling_and_without_replacement(bytes);
    let chinese = chinese.filter(|_| !expects_latin || is_plainly_gbk(bytes));
    chinese.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Common Chinese characters are two high bytes, where an accented letter is mostly one. It
/// matters because `é}` in Latin-1 is also a GBK character, which would hide the end of a comment.
fn is_plainly_gbk(bytes: &[u8]) -> bool {
    let (mut bytes, mut balance) = (bytes.iter(), 0);
    while bytes.any(|byte| !byte.is_ascii()) {
        balance += if bytes.next().is_some_and(|second| !second.is_ascii()) { 1 } else { -1 };
    }
    balance > 0
}
