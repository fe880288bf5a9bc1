//! Fitting the tables above a question into the height of the terminal.

use std::ops::Range;

/// Lines of tables, and how far the user has paged through them.
#[derive(Default)]
pub struct Pager {
    lines: Vec<String>,
    page: usize,
}

/// What is on the screen.
pub struct Page {
    pub text: String,
    /// The number of this page, from 1.
    pub number: usize,
    /// How many pages there are.
    pub count: usize,
}

/// Fewer rows than this would show little but borders.
const MIN_ROWS: usize = 6;
/// A table's top border, its headings, and the rule below them.
const HEADER_ROWS: usize = 3;

impl Pager {
    pub fn new(text: &str) -> Self {
        Self { lines: text.lines().map(str::to_owned).collect(), page: 0 }
    }

    pub const fn turn(&mut self) {
        self.page += 1;
    }

    /// The current page in so many rows. If there are several, one row is left free to say so.
    pub fn page(&self, rows: usize) -> Page {
        let rows = if self.lines.len() <= rows { rows } else { rows.max(MIN_ROWS) - 1 };
        let mut pages = Vec::new();
        let mut start = 0;
        while start < self.lines.len() || pages.is_empty() {
            let header = self.header_above(start);
            let end = self.end_of_page(start..self.lines.len().min(start + rows - header.len()));
            pages.push([&self.lines[header], &self.lines[start..end]].concat().join("\n"));
            start = end;
        }
        let index = self.page % pages.len();
        Page { number: index + 1, count: pages.len(), text: pages.swap_remove(index) }
    }

    /// Where a page with room for these lines ends. A table waits for the next page if no more
    /// than its header would fit.
    fn end_of_page(&self, room: Range<usize>) -> usize {
        let Range { start, end } = room;
        let cuts_table = end < self.lines.len() && (self.is_row(end - 1) || self.is_row(end));
        let is_top_border = |line| self.is_border(line) && !self.is_row(line - 1);
        let last_lines = end.saturating_sub(HEADER_ROWS).max(start + 1)..end;
        last_lines.rev().find(|&line| cuts_table && is_top_border(line)).unwrap_or(end)
    }

    /// The header to repeat on a page that starts at this line, in the middle of a table.
    fn header_above(&self, line: usize) -> Range<usize> {
        match (0..line).rfind(|&above| !self.is_row(above)) {
            Some(rule @ 2..)
                if self.is_row(line)
                    && self.is_row(rule - 1)
                    && self.is_border(rule)
                    && self.is_border(rule - 2) =>
            {
                rule + 1 - HEADER_ROWS..rule + 1
            }
            _ => 0..0,
        }
    }

    fn is_row(&self, line: usize) -> bool {
        self.lines.get(line).is_some_and(|text| text.starts_with(['│', '|']))
    }

    fn is_border(&self, line: usize) -> bool {
        self.lines[line].starts_with(['╭', '├', '╰', '+'])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_stays_with_the_rows_of_its_table() {
        let table = "╭─╮\n│a│\n├─┤\n│1│\n╰─╯";
        for above in ["1\n2", "1\n2\n3", "1\n2\n3\n4"] {
            let mut pager = Pager::new(&format!("{above}\n{table}"));
            assert_eq!(pager.page(6).text, above);
            pager.turn();
            assert_eq!(pager.page(6).text, table);
        }
    }

    #[test]
    fn a_whole_table_may_end_a_page() {
        let pager = Pager::new("1\n2\n╭─╮\n│a│\n╰─╯\n3\n4");
        assert_eq!(pager.page(6).text, "1\n2\n╭─╮\n│a│\n╰─╯");
    }
}
