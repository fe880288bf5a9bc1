//! Reading deals from a file of any format, as a stream.
//!
//! Everything in a file is a card, structure that its format names, or skipped by a stated rule.
//! What is skipped and looks like cards gets a note, and what is ambiguous is refused.

use std::io::{BufReader, Cursor, Read};

use cards::PackCount;
use encoding_rs::Encoding;

use super::{
    InputFault, InputNote, Lines, ReadError, csv,
    decode::Decoder,
    detect::{self, LineFormat},
    json, lin, pbn, text,
};
use crate::deal::Deal;

/// Takes what a reader finds.
pub trait Sink {
    /// [`ReadError::Stopped`] ends the reading. The sink keeps the reason.
    fn deal(&mut self, deal: Deal) -> Result<(), ReadError>;

    fn note(&mut self, line: usize, note: InputNote);

    /// Whether a hand's place in a deal will be taken for its seat. Labelled hands then go to their
    /// places even if some are missing, and those are empty.
    fn wants_seats(&self) -> bool {
        false
    }

    /// Whether a board of PBN is to come with its [`Supplement`](crate::deal::Supplement).
    fn wants_supplements(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub struct ReadOptions {
    /// How many copies of a card a deal may have.
    pub packs: PackCount,
    pub encoding: Option<&'static Encoding>,
}

/// Reads a whole file.
pub fn read(source: impl Read, options: ReadOptions, sink: &mut dyn Sink) -> Result<(), ReadError> {
    let mut source = BufReader::with_capacity(64 * 1024, Decoder::new(source, options.encoding));
    let mut head = Vec::new();
    let dialect = detect::json_dialect(&mut source, &mut head)
        .map_err(|error| InputFault::Unreadable(error).anywhere())?;
    let source = Cursor::new(head).chain(source);
    if let Some(dialect) = dialect {
        return json::read(source, dialect, options.packs, sink);
    }

    let mut lines = Lines::new(source);
    let result = match detect::line_format(&mut lines)? {
        LineFormat::Text => text::read(&mut lines, options.packs, sink),
        LineFormat::Csv(header) => csv::read(&mut lines, header, options.packs, sink),
        LineFormat::Pbn => pbn::read(&mut lines, sink),
        LineFormat::Lin => lin::read(&mut lines, sink),
    };
    if let Some(line) = lines.undecodable {
        sink.note(line, InputNote::Undecodable);
    }
    result
}
