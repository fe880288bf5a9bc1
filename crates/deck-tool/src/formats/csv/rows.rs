//! Lines into rows of cells.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::formats::{InputError, InputFault, Lines, lines::MAX_LINE};

pub struct Rows {
    reader: Reader,
    /// The header and the titles above it are passed over.
    header_line: usize,
    /// The current row: where it starts, its cells end to end, and where each ends.
    line: usize,
    text: String,
    ends: Vec<usize>,
}

impl Rows {
    pub fn new(delimiter: u8, header_line: usize) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { reader, header_line, line: 0, text: String::new(), ends: Vec::new() }
    }

    /// Moves to the next row that has anything in it, and tells whether there was one.
    pub fn advance(&mut self, lines: &mut Lines) -> Result<bool, InputError> {
        while let Some(line) = lines.next()? {
            if line.number <= self.header_line || line.text.is_empty() || is_comment(&line.text) {
                continue;
            }
            self.line = line.number;
            let mut text = std::mem::take(&mut self.text).into_bytes();
            text.clear();
            self.ends.clear();
            let mut complete = self.feed(&line.text, &mut text);
            // A quoted cell may run over several lines.
            while !complete {
                let more =
                    lines.next()?.filter(|_| text.len() <= MAX_LINE && self.ends.len() <= MAX_LINE);
                complete =
                    self.feed(&more.ok_or(InputFault::OpenQuote.at(self.line))?.text, &mut text);
            }
            // Only ASCII quotes and delimiters were taken out, so it is still UTF-8.
            self.text = String::from_utf8(text).unwrap_or_default();
            if self.cells_from(0).any(|cell| !cell.is_empty()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds one line to the row, and tells whether that completes it.
    fn feed(&mut self, line: &str, text: &mut Vec<u8>) -> bool {
        let mut complete = false;
        for input in [line.as_bytes(), b"\n"].into_iter().filter(|input| !input.is_empty()) {
            // The reader stops short if either output is full, so each gets more than it can need.
            let (text_len, ends_len) = (text.len(), self.ends.len());
            text.resize(text_len + input.len() + 1, 0);
            self.ends.resize(ends_len + input.len() + 1, 0);
            let (result, _, wrote, ended) =
                self.reader.read_record(input, &mut text[text_len..], &mut self.ends[ends_len..]);
            text.truncate(text_len + wrote);
            self.ends.truncate(ends_len + ended);
            complete = result == ReadRecordResult::Record;
        }
        complete
    }

    pub const fn line(&self) -> usize {
        self.line
    }

    pub fn cells_from(&self, first: usize) -> impl Iterator<Item = &str> {
        (first..self.ends.len()).map(|column| self.cell(column))
    }

    /// The cell without spaces round it; empty if the row is too short to have it.
    pub fn cell(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else {
            return "";
        };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.text.get(start..end).unwrap_or_default().trim()
    }
}

/// A comment has a space after its `#`. Without one it may be a row that starts with `#1`, or with
/// a spreadsheet's `#REF!`, and skipping that would lose a card.
fn is_comment(line: &str) -> bool {
    line.starts_with('#')
        && line.trim_start_matches('#').chars().next().is_none_or(|next| next == ' ')
}
