//! Lines into rows of cells.
//!
//! This drives the parser inside the `csv` crate. That crate's own reader keeps one delimiter, puts
//! no limit on a row, and ends an open quote at the end of the file without an error.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::formats::{InputError, InputFault, Lines, lines::MAX_LINE};

/// One row at a time, in buffers that are used again.
pub struct Row {
    parser: Reader,
    /// The cells end to end, and where each ends.
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Row {
    pub fn new(delimiter: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            text: Vec::new(),
            ends: Vec::new(),
        }
    }

    /// The cells that are whole in one line.
    pub fn of_line(line: &str, delimiter: u8) -> Self {
        let mut row = Self::new(delimiter);
        row.feed(line);
        row
    }

    /// Reads the row that starts with the text of line `number`. A quoted cell may take more lines.
    pub fn read(
        &mut self,
        first: &str,
        number: usize,
        lines: &mut Lines,
    ) -> Result<(), InputError> {
        self.text.clear();
        self.ends.clear();
        let mut complete = self.feed(first);
        while !complete {
            let more = lines
                .next()?
                .filter(|_| self.text.len() <= MAX_LINE && self.ends.len() <= MAX_LINE);
            complete = self.feed(&more.ok_or(InputFault::OpenQuote.at(number))?.text);
        }
        Ok(())
    }

    /// Adds one line to the row, and tells whether that completes it.
    fn feed(&mut self, line: &str) -> bool {
        let mut complete = false;
        for input in [line.as_bytes(), b"\n"].into_iter().filter(|input| !input.is_empty()) {
            // The parser stops short if either output is full, so each gets more than it can need.
            let text_len = self.text.len();
            let ends_len = self.ends.len();
            self.text.resize(text_len + input.len() + 1, 0);
            self.ends.resize(ends_len + input.len() + 1, 0);
            let (result, _, wrote, ended) = self.parser.read_record(
                input,
                &mut self.text[text_len..],
                &mut self.ends[ends_len..],
            );
            self.text.truncate(text_len + wrote);
            self.ends.truncate(ends_len + ended);
            complete = result == ReadRecordResult::Record;
        }
        complete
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
        // Only ASCII quotes and delimiters were taken out, so it is still UTF-8.
        str::from_utf8(&self.text[start..end]).unwrap_or_default().trim()
    }
}
