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
        InputFault, InputNote, Lines, ReadError, Sink,
        hands::{contradiction, is_given, unread_field, whole_number},
        resemblance::{Mentions, has_card},
    },
};

pub fn read(
    lines: &mut Lines,
    header: Header,
    packs: PackCount,
    sink: &mut dyn Sink,
) -> Result<(), ReadError> {
    let mut row = Row::new(header.delimiter);
    let mut reader = Reader {
        sink,
        header,
        packs,
        keys: DealKeys::default(),
        open: None,
        before_header: None,
        noted_columns: Vec::new(),
        mentions: Mentions::default(),
    };
    let mut text = String::new();
    while let Some(line) = lines.next()? {
        let number = line.number;
        line.text.as_ref().clone_into(&mut text);
        if number < reader.header.line || is_comment(&text) {
            reader.skip(&text, number);
        } else if number > reader.header.line && !text.is_empty() {
            let spans_lines = row.read(&text, number, lines)?;
            if let Some(header) = reader.later_header(&row, &text, number)? {
                row = Row::new(header.delimiter);
                reader.start_again(header)?;
            } else if row.cells_from(0).any(|cell| !cell.is_empty()) {
                reader.add_row(&row, number)?;
                reader.check_other_columns(&row, number, spans_lines);
                reader.note_unread_columns(&row);
            }
        }
    }
    reader.close_deal()
}

struct Reader<'a> {
    sink: &'a mut dyn Sink,
    header: Header,
    packs: PackCount,
    keys: DealKeys,
    /// The deal being gathered, and its number.
    open: Option<(Places, Option<u64>)>,
    /// After a later header, the number of the deal above it.
    before_header: Option<u64>,
    noted_columns: Vec<usize>,
    /// The cards in the comments since the last row.
    mentions: Mentions,
}

impl Reader<'_> {
    fn skip(&mut self, text: &str, line: usize) {
        self.mentions.add(text);
        // A spreadsheet may name the delimiter in a first line.
        let is_title = !is_comment(text) && !text.starts_with("sep=");
        if has_card(text) {
            self.sink.note(line, InputNote::Skipped(text.to_owned()));
        } else if self.mentions.exceed_a_hand() {
            self.sink.note(line, InputNote::CardsInComment);
        } else if is_title && text.contains(char::is_alphanumeric) {
            self.sink.note(line, InputNote::Unread(text.to_owned()));
        }
    }

    /// Files that were joined have a header each, perhaps with the columns in another order.
    fn later_header(
        &self,
        row: &Row,
        text: &str,
        line: usize,
    ) -> Result<Option<Header>, ReadError> {
        let cell = self.header.card.or(self.header.face).map_or("", |column| row.cell(column));
        let is_data = Card::from_code(cell).is_some()
            || cell.parse::<Face>().is_ok()
            || cell.parse::<Card>().is_ok();
        Ok(if is_data { None } else { Header::parse(text, line)? })
    }

    fn start_again(&mut self, header: Header) -> Result<(), ReadError> {
        self.close_deal()?;
        self.before_header = self.keys.number();
        self.header = header;
        self.keys = DealKeys::default();
        self.noted_columns.clear();
        Ok(())
    }

    fn add_row(&mut self, row: &Row, line: usize) -> Result<(), ReadError> {
        self.mentions = Mentions::default();
        let at = |fault: InputFault| fault.at(line);
        if self.keys.advance(self.header.deal.iter().map(|&column| row.cell(column))).map_err(at)? {
            self.close_deal()?;
        }
        if self.open.is_none() {
            if let Some(name) = self.keys.name() {
                self.sink.note(line, InputNote::Unread(name.to_owned()));
            }
            self.keys.open().map_err(at)?;
            if self.before_header.take().is_some_and(|before| Some(before) == self.keys.number()) {
                self.sink.note(line, InputNote::HeaderSplitsDeal);
            }
        }
        let header = &self.header;
        if let Some(extra) = row.cells_from(header.names.len()).find(|cell| !cell.is_empty()) {
            return Err(at(InputFault::ExtraCell(extra.to_owned())).into());
        }

        let (places, _) =
            self.open.get_or_insert_with(|| (Places::new(line, self.packs), self.keys.number()));
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let (counter, pile) = places.pile(cell(header.place)).map_err(at)?;
        let before = pile.len();
        let read = match (cell(header.card), header.suit) {
            ("", Some(_)) if header.card.is_none() && !cell(header.face).is_empty() => {
                counter.read_parts(cell(header.face), cell(header.suit), pile)
            }
            ("", _) => Err(InputFault::RowWithoutCard),
            // Beside a suit, the card column may hold just the face.
            (face, Some(suit)) if header.face.is_none() && face.parse::<Face>().is_ok() => {
                counter.read_parts(face, row.cell(suit), pile)
            }
            (card, _) => counter.read(card, pile),
        };
        read.map_err(at)?;
        let contradicted = |&card| contradiction(card, cell(header.face), cell(header.suit));
        if let Some(note) = pile[before..].iter().find_map(contradicted) {
            self.sink.note(line, note);
        }

        // The order of the stock is that of its rows, which a position must not contradict. In a
        // hand any number will do, but other text may be a seat.
        let position = cell(header.position);
        let agrees = |given| places.position_in_stock().is_none_or(|own| given == own as u64);
        if is_given(position) && !whole_number(position).is_some_and(agrees) {
            self.sink.note(line, InputNote::Unread(format!("position {position}")));
        }
        Ok(())
    }

    /// Notes cards in a column that is not read: once, but each time for a cell of several lines,
    /// which a lost quote can make of whole rows.
    fn check_other_columns(&mut self, row: &Row, line: usize, spans_lines: bool) {
        for (column, cell) in row.cells_from(0).enumerate() {
            let is_known = self.header.is_read(column) || self.noted_columns.contains(&column);
            let may_hold_cards = if spans_lines {
                cell.contains('\n') && self.header.card != Some(column)
            } else {
                !is_known
            };
            if may_hold_cards && !cell.bytes().all(|byte| byte.is_ascii_digit()) && has_card(cell) {
                self.noted_columns.extend((!is_known).then_some(column));
                self.sink.note(line, InputNote::Skipped(cell.to_owned()));
            }
        }
    }

    /// Notes each column that is not read, when it first has a value.
    fn note_unread_columns(&mut self, row: &Row) {
        let Header { unread, names, line, .. } = &mut self.header;
        for column in unread.extract_if(.., |column| is_given(row.cell(*column))) {
            self.sink.note(*line, unread_field(&names[column], row.cell(column)));
        }
    }

    fn close_deal(&mut self) -> Result<(), ReadError> {
        let Some((places, number)) = self.open.take() else {
            return Ok(());
        };
        if let Some(name) = places.first_name() {
            self.sink.note(places.line, InputNote::Unread(name.clone()));
        }
        if places.has_cards_aside() {
            self.sink.note(places.line, InputNote::OnlyHands);
        }
        self.sink.deal(places.into_deal(Board::numbered(number)))
    }
}

/// A comment has a space after its `#`. Without one it may be a row that starts with `#1`, or with
/// a spreadsheet's `#REF!`, and skipping that would lose a card.
fn is_comment(line: &str) -> bool {
    line.starts_with('#')
        && line.trim_start_matches('#').chars().next().is_none_or(|next| next == ' ')
}
