//! The bytes that `serde_json` reads, counted so that a value knows its line and has a limit.

use std::{
    cell::Cell,
    io::{self, BufRead, Read},
    rc::Rc,
};

use crate::formats::{InputError, InputFault, lines::MAX_LINE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Json,
    /// Lists as Python prints them, with single quotes, and tuples.
    Python,
}

/// How far the reading has come.
#[derive(Default)]
pub struct Progress {
    line_breaks: Cell<usize>,
    /// The bytes of the deal being read.
    bytes: Cell<usize>,
}

impl Progress {
    pub fn line(&self) -> usize {
        self.line_breaks.get() + 1
    }

    pub fn start_deal(&self) {
        self.bytes.set(0);
    }

    pub fn is_over_limit(&self) -> bool {
        self.bytes.get() > MAX_LINE
    }
}

pub struct JsonBytes<R> {
    pub input: R,
    pub dialect: Dialect,
    pub progress: Rc<Progress>,
    pub last: u8,
}

impl<R: BufRead> JsonBytes<R> {
    /// Passes over what may stand between two values, and gives the first byte of the next.
    pub fn next_value(&mut self) -> Result<Option<u8>, InputError> {
        let unreadable = |error| InputFault::Unreadable(error).anywhere();
        let mut in_fence = false;
        while let Some(&byte) = self.input.fill_buf().map_err(unreadable)?.first() {
            // Commas, byte order marks, a Ctrl-Z and Markdown fences are left by joining and pasting.
            in_fence = byte == b'`' || in_fence && byte.is_ascii_alphabetic();
            if !(in_fence || byte.is_ascii_whitespace() || b",\x1a\xef\xbb\xbf".contains(&byte)) {
                return Ok(Some(byte));
            }
            self.progress.start_deal();
            self.skip_byte()?;
        }
        Ok(None)
    }

    /// Passes over spaces, and gives the byte that follows them.
    pub fn peek(&mut self) -> Result<Option<u8>, InputError> {
        loop {
            let buffer = self.input.fill_buf();
            match buffer.map_err(|error| InputFault::Unreadable(error).anywhere())?.first() {
                Some(byte) if byte.is_ascii_whitespace() => self.skip_byte()?,
                byte => return Ok(byte.copied()),
            }
        }
    }

    pub fn skip_byte(&mut self) -> Result<(), InputError> {
        self.read_exact(&mut [0]).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => InputFault::LongJson.at(self.progress.line()),
            _ => InputFault::Unreadable(error).anywhere(),
        })
    }
}

impl<R: BufRead> Read for JsonBytes<R> {
    /// A byte at a time, as `serde_json` asks for them, so that nothing is read ahead.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(&byte), Some(slot)) = (self.input.fill_buf()?.first(), buffer.first_mut()) else {
            return Ok(0);
        };
        self.input.consume(1);
        self.progress.bytes.update(|bytes| bytes + 1);
        if self.progress.is_over_limit() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        if byte == b'\r' || byte == b'\n' && self.last != b'\r' {
            self.progress.line_breaks.update(|breaks| breaks + 1);
        }
        self.last = byte;
        *slot = match (self.dialect, byte) {
            (Dialect::Python, b'\'') => b'"',
            (Dialect::Python, b'(') => b'[',
            (Dialect::Python, b')') => b']',
            _ => byte,
        };
        Ok(1)
    }
}
