//! CSV: a row for each card, under a header that has a `card` column.

use std::collections::HashSet;

use super::header::{self, Header};
use super::places::Places;
use super::rows::Rows;
use cards::PackCount;

use crate::formats::{InputError, InputFault, Item, Lines, Syntax};

/// Enough deal numbers to notice a sheet that was sorted by another column, in bounded memory.
const REMEMBERED_DEALS: usize = 4096;

pub struct Csv {
    header: Header,
    packs: PackCount,
    rows: Rows,
    /// The deal being gathered, under its number.
    open: Option<(u64, Places)>,
    /// Whether the current row is still to be added, because it ended the deal before.
    row_waits: bool,
    finished: HashSet<u64>,
}

impl Csv {
    pub fn new(header: Header, packs: PackCount) -> Self {
        let rows = Rows::new(header.delimiter, header.line);
        Self { header, packs, rows, open: None, row_waits: false, finished: HashSet::new() }
    }

    fn close_deal(&mut self) -> Option<Item> {
        let (number, places) = self.open.take()?;
        if self.finished.len() < REMEMBERED_DEALS {
            self.finished.insert(number);
        }
        Some(Item::Deal(places.into_deal()))
    }

    /// Adds the current row to the open deal, and tells whether it belongs there.
    fn add_row(&mut self) -> Result<bool, InputFault> {
        let open = self.open.as_ref().map(|(number, _)| *number);
        let number = match (self.header.deal.map(|column| self.rows.cell(column)), open) {
            (None, _) => 1,
            // A blank cell repeats the one above, as people fill in sheets.
            (Some(""), Some(open)) => open,
            (Some(cell), _) => {
                whole_number(cell).ok_or_else(|| InputFault::BadDealNumber(cell.to_owned()))?
            }
        };
        if open.is_some_and(|open| open != number) {
            return Ok(false);
        }
        if open.is_none() && self.finished.contains(&number) {
            return Err(InputFault::ScatteredDeal(number));
        }
        if let Some(extra) = self.rows.cells_from(self.header.columns).find(|cell| !cell.is_empty())
        {
            return Err(InputFault::ExtraCell(extra.to_owned()));
        }
        let card = self.rows.cell(self.header.card);
        if card.is_empty() {
            return Err(InputFault::RowWithoutCard);
        }
        let place = self.header.place.map_or("", |column| self.rows.cell(column));
        let start = || (number, Places::new(self.rows.line(), self.packs));
        self.open.get_or_insert_with(start).1.add(place, card)?;
        Ok(true)
    }
}

impl Syntax for Csv {
    fn next_item(&mut self, lines: &mut Lines) -> Result<Option<Item>, InputError> {
        while std::mem::take(&mut self.row_waits) || self.rows.advance(lines)? {
            if header::names_card_column(self.rows.cell(self.header.card)) {
                // A second header: two files were joined, and the deals are counted anew.
                let deal = self.close_deal();
                self.finished.clear();
                if deal.is_some() {
                    return Ok(deal);
                }
            } else if !self.add_row().map_err(|fault| fault.at(self.rows.line()))? {
                self.row_waits = true;
                break;
            }
        }
        Ok(self.close_deal())
    }
}

/// A cell in plain characters, without the quotes that may be left round it.
pub(super) fn plain(cell: &str) -> String {
    cards::fold(cell).trim_matches([' ', '"', '\'']).to_owned()
}

/// Reads `7`, and also `７`, `007` and `7.00`, which spreadsheets make of it.
pub(super) fn whole_number(cell: &str) -> Option<u64> {
    cell.parse().ok().or_else(|| {
        let plain = plain(cell);
        let (whole, fraction) = plain.split_once(['.', ',']).unwrap_or((&plain, ""));
        whole.parse().ok().filter(|_| matches!(fraction, "" | "0" | "00"))
    })
}
