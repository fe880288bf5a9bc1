//! Reading deals from a file of any supported kind, as a stream.

use std::io::Read;

use cards::PackCount;

use super::{
    InputError, Lines, csv,
    detect::{self, Kind},
    json, pbn, text,
};
use crate::deal::Deal;

/// What a reader finds next.
#[derive(Debug, PartialEq, Eq)]
pub enum Item {
    Deal(Deal),
    /// A PBN game with no deal, which starts at this line.
    Skipped(usize),
}

/// One of the kinds of file.
pub(super) trait Syntax {
    fn next_item(&mut self, lines: &mut Lines) -> Result<Option<Item>, InputError>;
}

pub struct Reader<'a> {
    lines: Lines<'a>,
    syntax: Box<dyn Syntax>,
}

impl<'a> Reader<'a> {
    /// Reads just far enough to tell the encoding and the kind of file.
    pub fn new(source: impl Read + 'a, packs: PackCount) -> Result<Self, InputError> {
        let mut lines = Lines::new(source);
        let syntax: Box<dyn Syntax> = match detect::kind_of(&mut lines)? {
            Kind::Text => Box::new(text::Text::new(packs)),
            Kind::Json => Box::new(json::Json::new(packs)),
            Kind::Csv(header) => Box::new(csv::Csv::new(header, packs)),
            Kind::Pbn => {
                lines.expect_latin();
                Box::new(pbn::Pbn::default())
            }
        };
        Ok(Self { lines, syntax })
    }

    pub fn next_item(&mut self) -> Result<Option<Item>, InputError> {
        self.syntax.next_item(&mut self.lines)
    }

    /// Whether reading on may have to wait for whoever writes the input.
    pub fn may_block(&self) -> bool {
        self.lines.may_block()
    }
}
