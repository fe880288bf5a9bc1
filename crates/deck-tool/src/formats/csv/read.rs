//! Reading CSV.
//!
//! ```text
//! file = [titles] header rows, and again after each further header
//! deal = the rows that have the same deal columns, which must stand together
//! ```

use cards::{Card, Face, PackCount};

use super::{Header, deal_keys::DealKeys, places::Places, rows::Row};
use crate::{
    deal::Board,
    formats::{
        Detail, FormatReader, Found, InputError, InputFault, InputNote, Lines,
        hands::{check_parts, is_given},
        resemblance::has_card,
    },
};

pub struct Reader<'a> {
    lines: Lines<'a>,
    found: Found,
    /// The latest line, and the row that starts with it.
    text: String,
    row: Row,
    header: Header,
    packs: PackCount,
    keys: DealKeys,
    /// The deal being gathered, and its number.
    open: Option<(Places, Option<u64>)>,
    /// After a later header, the number of the deal above it.
    before_header: Option<u64>,
    /// The columns that are not read, and have had a note for their cards.
    noted_columns: Vec<usize>,
}

impl FormatReader for Reader<'_> {
    fn advance(&mut self) -> Result<bool, InputError> {
        let Some(line) = self.lines.next()? else {
            self.close_deal();
            return Ok(false);
        };
        let number = line.number;
        line.text.as_ref().clone_into(&mut self.text);
        if is_comment(&self.text) {
            self.found.unused(number, Detail::Comments, &self.text);
        } else if number < self.header.line {
            self.skip_title(number);
        } else if number > self.header.line && !self.text.is_empty() {
            self.row.read(&self.text, number, &mut self.lines)?;
            if let Some(header) = self.later_header(number)? {
                self.start_again(header);
            } else if self.row.cells_from(0).any(|cell| !cell.is_empty()) {
                self.add_row(number).map_err(|fault| fault.at(number))?;
            }
        }
        Ok(true)
    }

    fn found(&mut self) -> &mut Found {
        &mut self.found
    }
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>, header: Header, packs: PackCount) -> Self {
        Self {
            lines,
            found: Found::default(),
            text: String::new(),
            row: Row::new(header.delimiter),
            header,
            packs,
            keys: DealKeys::default(),
            open: None,
            before_header: None,
            noted_columns: Vec::new(),
        }
    }

    fn skip_title(&mut self, line: usize) {
        // A spreadsheet may name the delimiter in a first line.
        if self.text.contains(char::is_alphanumeric) && !self.text.starts_with("sep=") {
            self.found.unused(line, Detail::OtherText, &self.text);
        }
        if has_card(&self.text) {
            self.found.note(line, InputNote::Skipped(self.text.clone()));
        }
    }

    /// Files that were joined have a header each, perhaps with the columns in another order.
    fn later_header(&self, line: usize) -> Result<Option<Header>, InputError> {
        let cell = self.header.card.or(self.header.face).map_or("", |column| self.row.cell(column));
        let is_data = Card::from_code(cell).is_some()
            || cell.parse::<Face>().is_ok()
            || cell.parse::<Card>().is_ok();
        if is_data { Ok(None) } else { Header::parse(&self.text, line) }
    }

    fn start_again(&mut self, header: Header) {
        self.close_deal();
        self.before_header = self.keys.number();
        self.row = Row::new(header.delimiter);
        self.header = header;
        self.keys = DealKeys::default();
        self.noted_columns.clear();
    }

    fn add_row(&mut self, line: usize) -> Result<(), InputFault> {
        if self.keys.advance(self.header.deal.iter().map(|&column| self.row.cell(column)))? {
            self.close_deal();
        }
        if self.open.is_none() {
            self.keys.open()?;
            if let Some(name) = self.keys.name() {
                self.found.unused(line, Detail::Numbers, name);
            }
            if self.before_header.take().is_some_and(|before| Some(before) == self.keys.number()) {
                self.found.note(line, InputNote::HeaderSplitsDeal);
            }
        }
        let names = self.header.names.len();
        if let Some(extra) = self.row.cells_from(names).find(|cell| !cell.is_empty()) {
            return Err(InputFault::ExtraCell(extra.to_owned()));
        }
        self.add_cards(line)?;
        self.skip_other_columns(line)
    }

    fn add_cards(&mut self, line: usize) -> Result<(), InputFault> {
        let Self { header, row, .. } = self;
        let (places, _) =
            self.open.get_or_insert_with(|| (Places::new(line, self.packs), self.keys.number()));
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let (counter, pile) = places.pile(cell(header.place))?;
        let before = pile.len();
        match (cell(header.card), header.suit) {
            ("", Some(_)) if header.card.is_none() && !cell(header.face).is_empty() => {
                counter.read_parts(cell(header.face), cell(header.suit), pile)
            }
            ("", _) => Err(InputFault::RowWithoutCard),
            // Beside a suit, the card column may hold just the face.
            (face, Some(suit)) if header.face.is_none() && face.parse::<Face>().is_ok() => {
                counter.read_parts(face, row.cell(suit), pile)
            }
            (card, _) => counter.read(card, pile),
        }?;
        let check = |&card| check_parts(card, cell(header.face), cell(header.suit));
        pile[before..].iter().try_for_each(check)
    }

    fn skip_other_columns(&mut self, line: usize) -> Result<(), InputFault> {
        // A lost quote makes one cell of the rows below it.
        let is_row =
            |text: &str| text.contains(char::from(self.header.delimiter)) && has_card(text);
        for &column in &self.header.unread {
            let cell = self.row.cell(column);
            if cell.lines().skip(1).any(is_row) {
                return Err(InputFault::OpenQuote);
            } else if is_given(cell) {
                self.found.unused(line, Detail::Field(self.header.names[column].clone()), cell);
            }
            let is_number = cell.bytes().all(|byte| byte.is_ascii_digit());
            if !is_number && !self.noted_columns.contains(&column) && has_card(cell) {
                self.noted_columns.push(column);
                self.found.note(line, InputNote::Skipped(cell.to_owned()));
            }
        }
        Ok(())
    }

    fn close_deal(&mut self) {
        if let Some((places, number)) = self.open.take() {
            places.finish(Board::numbered(number), &mut self.found);
        }
    }
}

/// A comment has a space after its `#`. Without one it may be a row that starts with `#1`, or with
/// a spreadsheet's `#REF!`, and skipping that would lose a card.
fn is_comment(line: &str) -> bool {
    line.starts_with('#')
        && line.trim_start_matches('#').chars().next().is_none_or(|next| next == ' ')
}
