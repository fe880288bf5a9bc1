//! Reading a file of any format, as a stream.
//!
//! Everything in a file is a card, structure that its format names, or unused text. No deal is
//! skipped, and what is ambiguous is refused. A reader does the same whoever uses it.

use std::io::{BufReader, Cursor, Read};

use cards::PackCount;
use encoding_rs::{Encoding, UTF_8};

use super::{
    Format, Found, InputError, InputFault, Item, Lines, csv,
    detect::{self, LineFormat},
    json, lin, pbn, text,
};

#[derive(Clone, Copy)]
pub struct ReadOptions {
    /// How many copies of a card a deal may have.
    pub packs: PackCount,
    pub encoding: Option<&'static Encoding>,
}

/// The reader of one format.
pub trait FormatReader {
    /// Reads a line or a value, and tells whether there may be more.
    fn advance(&mut self) -> Result<bool, InputError>;

    fn found(&mut self) -> &mut Found;
}

/// The deals of a file, among whatever else it has. It ends after an error.
pub struct Reader<'a> {
    /// The format of the file. Lines of dotted hands count as text.
    pub format: Format,
    inner: Box<dyn FormatReader + 'a>,
    has_ended: bool,
    /// It waits until all that was found before it has been given.
    error: Option<InputError>,
}

impl<'a> Reader<'a> {
    /// Reads enough of some [`decoded`](super::decoded) text to tell its format.
    pub fn new(text: impl Read + 'a, options: ReadOptions) -> Result<Self, InputError> {
        let mut source = BufReader::with_capacity(64 * 1024, text);
        let mut head = Vec::new();
        let dialect = detect::json_dialect(&mut source, &mut head)
            .map_err(|error| InputFault::Unreadable(error).anywhere())?;
        let source = Cursor::new(head).chain(source);
        let ReadOptions { packs, encoding } = options;
        if let Some(dialect) = dialect {
            return Ok(Self::of(Format::Json, json::Reader::new(source, dialect, packs)));
        }

        let mut lines = Lines::new(source, encoding.is_some_and(|encoding| encoding != UTF_8));
        Ok(match detect::line_format(&mut lines)? {
            LineFormat::Text => Self::of(Format::Text, text::Reader::new(lines, packs)),
            LineFormat::Csv(header) => {
                Self::of(Format::Csv, csv::Reader::new(lines, header, packs))
            }
            LineFormat::Pbn => Self::of(Format::Pbn, pbn::Reader::new(lines)),
            LineFormat::Lin => Self::of(Format::Lin, lin::Reader::new(lines)),
        })
    }

    fn of(format: Format, reader: impl FormatReader + 'a) -> Self {
        Self { format, inner: Box::new(reader), has_ended: false, error: None }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Item, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.inner.found().0.pop_front() {
                return Some(Ok(item));
            } else if self.has_ended {
                return self.error.take().map(Err);
            }
            let has_more = self.inner.advance();
            self.has_ended = !matches!(has_more, Ok(true));
            self.error = has_more.err();
        }
    }
}
