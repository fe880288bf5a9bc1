//! A series of deals, in any format.

use cards::{BridgeDeal, BridgeError, Card, Seat, Sorting};
use plumbing::{Message, OutputStyle, Tone};

use super::kept::Kept;
use crate::{
    deal::Board,
    formats::{
        BridgeFormat, Format, FormatError, csv,
        json::{self, Extras},
        lin, pbn, push,
        tables::{
            card_list,
            diagram::Diagrams,
            hands::HandTables,
            html::Page,
            view::{Sheet, View},
            words::TableMessage,
        },
        text,
    },
};

/// Prints deals one at a time. It keeps no count, so each thread can print its own share.
/// A share ends with [`DealWriter::finish`], and the whole output with [`DealWriter::ending`].
#[derive(Clone)]
pub struct DealWriter {
    format: Format,
    style: OutputStyle,
    /// The deal that opens the output, and so has the header in front of it.
    first: u64,
    /// Whether each deal says which it is, as those of `generate` do.
    numbered: bool,
    /// With a sheet for each seat, the boards so far with their numbers. North's sheet is printed
    /// as they come, and the other three at the end.
    for_later_sheets: Option<Vec<(u64, Board, BridgeDeal)>>,
    tables: HandTables,
    diagrams: Diagrams,
    page: Page,
    /// Says, under a table, how its hands are sorted.
    caption: String,
}

impl DealWriter {
    /// For deals that are counted from 1.
    pub fn new(format: Format, style: OutputStyle, sorting: Sorting) -> Self {
        let caption = style.paint(Tone::Faint, TableMessage::SortedBy(sorting).words(style));
        Self {
            format,
            style,
            first: 1,
            numbered: false,
            tables: HandTables::new(style),
            for_later_sheets: None,
            diagrams: Diagrams::new(style, &View::default()),
            page: Page::new(style, &View::default()),
            caption,
        }
    }

    pub const fn format(&self) -> Format {
        self.format
    }

    /// How much it keeps of what happened on a board.
    pub fn kept(&self) -> Kept {
        match self.format {
            Format::Html if self.page.shows_lesson() => Kept::AsLesson,
            Format::Lin => Kept::AsLin,
            Format::Pbn => Kept::AsPbn,
            Format::Table
            | Format::Text
            | Format::Json
            | Format::Csv
            | Format::Line
            | Format::Diagram
            | Format::Html => Kept::Nothing,
        }
    }

    pub fn numbered_from(self, first: u64) -> Self {
        Self { first, numbered: true, ..self }
    }

    /// A sheet is refused in a format that would give the other hands away.
    pub fn showing(self, view: &View) -> Result<Self, FormatError> {
        if view.sheet.is_some() && !matches!(self.format, Format::Diagram | Format::Html) {
            return Err(FormatError::SeatNeedsRecord);
        }
        if view.layout.is_some() && self.format != Format::Html {
            return Err(FormatError::LayoutNeedsPage);
        }
        Ok(Self {
            for_later_sheets: (view.sheet == Some(Sheet::Each)).then(Vec::new),
            diagrams: Diagrams::new(self.style, view),
            page: Page::new(self.style, view),
            ..self
        })
    }

    /// Whether it prints every board again at the end, and so cannot share the boards out.
    pub const fn has_later_sheets(&self) -> bool {
        self.for_later_sheets.is_some()
    }

    /// Whether it writes a page whose layout will depend on its first board.
    pub fn lacks_layout(&self) -> bool {
        self.format == Format::Html && self.page.lacks_layout()
    }

    /// Settles that ahead of the first board, for the text that comes before it.
    pub fn settle_layout(&mut self, first: &Board) {
        self.page.settle_layout(first);
    }

    /// Appends a game of PBN that has no deal to a lesson page.
    pub fn print_text(&mut self, game: &Board, follows_board: bool, out: &mut Vec<u8>) {
        self.page.write_text(game, follows_board, out);
    }

    /// What follows the last deal of the whole output.
    pub fn ending(&self) -> &'static str {
        if self.format == Format::Html { Page::END } else { "" }
    }

    /// How many deals the output has before the one with this index.
    pub const fn deals_before(&self, index: u64) -> u64 {
        index - self.first
    }

    /// Appends one whole deal, or nothing if the format cannot hold it. `index` counts the deals
    /// of the output, and is the number of a board that has none of its own.
    pub fn print(
        &mut self,
        index: u64,
        board: &Board,
        hands: &[Vec<Card>],
        out: &mut Vec<u8>,
    ) -> Result<(), BridgeError> {
        self.print_with(index, board, hands, Extras::default(), out)
    }

    /// The same, with what only `generate` knows of a deal. The bridge formats have no stock.
    pub fn print_with(
        &mut self,
        index: u64,
        board: &Board,
        hands: &[Vec<Card>],
        extras: Extras,
        out: &mut Vec<u8>,
    ) -> Result<(), BridgeError> {
        let is_first = index == self.first;
        let number = board.number.unwrap_or(index);
        let format = self.format;
        let mut print_as = |format| {
            BridgeDeal::from_hands(hands)
                .map(|deal| self.print_bridge(format, index, board, &deal, out))
        };
        match format {
            Format::Pbn => print_as(BridgeFormat::Pbn)?,
            Format::Line => print_as(BridgeFormat::Line)?,
            Format::Lin => print_as(BridgeFormat::Lin)?,
            Format::Diagram => print_as(BridgeFormat::Diagram)?,
            Format::Html => print_as(BridgeFormat::Html)?,
            Format::Json => {
                let deal = board.number.or(self.numbered.then_some(index));
                let (dealer, vulnerable) = board.unusual(number);
                let analysis = board.analysis(number).map(|(table, par)| (table, par.score));
                let extras = Extras { deal, dealer, vulnerable, analysis, ..extras };
                json::write_deal(hands, extras, out);
            }
            Format::Csv => {
                push(out, if is_first { csv::HEADER } else { "" });
                csv::write_hands(number, hands, out);
                if let Some(stock) = extras.stock {
                    csv::write_pile(number, "stock", stock, out);
                }
            }
            Format::Text => {
                push(out, if is_first { "" } else { "\n" });
                text::write_hands(hands, out);
                if let Some(stock) = extras.stock {
                    text::write_hand(stock.iter().copied().map(Some), out);
                }
            }
            Format::Table => {
                push(out, if is_first { "" } else { "\n" });
                self.print_table(number, board, hands, out);
                if let Some(stock) = extras.stock {
                    let list = card_list(
                        self.style,
                        TableMessage::Undealt,
                        stock.iter().copied().map(Some),
                    );
                    push(out, &(list + "\n"));
                }
            }
        }
        Ok(())
    }

    /// The short way to the bridge formats, for a deal that is known to fit them.
    pub fn print_bridge(
        &mut self,
        format: BridgeFormat,
        index: u64,
        board: &Board,
        deal: &BridgeDeal,
        out: &mut Vec<u8>,
    ) {
        let is_first = index == self.first;
        let number = board.number.unwrap_or(index);
        // All the boards of `generate` have one heading, and only its first thread prints that.
        let may_have_heading = is_first || !self.numbered;
        if let Some(boards) = &mut self.for_later_sheets {
            boards.push((number, board.clone(), *deal));
        }
        match format {
            BridgeFormat::Pbn => {
                if is_first {
                    pbn::write_header(board, out);
                } else {
                    push(out, "\r\n");
                }
                pbn::write_game(number, board, deal, out);
            }
            BridgeFormat::Lin => lin::write_board(number, board, deal, out),
            BridgeFormat::Diagram | BridgeFormat::Html => {
                if is_first && self.format == Format::Html {
                    self.page.write_start(board, out);
                } else if is_first {
                    // `generate` has printed a sample, to learn the size of a deal.
                    self.diagrams.write_start(out);
                }
                if may_have_heading {
                    self.print_heading(board, out);
                }
                self.print_record(number, board, deal, out);
            }
            BridgeFormat::Line => {
                deal.write_value(Seat::North, out);
                out.push(b'\n');
            }
        }
    }

    /// Appends what has been held back: a diagram that was waiting for its neighbour, and the
    /// sheets after North's.
    pub fn finish(&mut self, out: &mut Vec<u8>) {
        if let Some(boards) = self.for_later_sheets.take().filter(|boards| !boards.is_empty()) {
            for seat in [Seat::East, Seat::South, Seat::West] {
                self.print_later_sheet(seat, &boards, out);
            }
        }
        self.diagrams.finish(out);
    }

    fn print_later_sheet(
        &mut self,
        seat: Seat,
        boards: &[(u64, Board, BridgeDeal)],
        out: &mut Vec<u8>,
    ) {
        if self.format == Format::Html {
            self.page.start_sheet(seat, out);
        } else {
            self.diagrams.start_sheet(seat, out);
        }
        for (number, board, deal) in boards {
            self.print_heading(board, out);
            self.print_record(*number, board, deal, out);
        }
    }

    fn print_heading(&mut self, board: &Board, out: &mut Vec<u8>) {
        if self.format == Format::Html {
            self.page.write_heading(board, out);
        } else {
            self.diagrams.write_heading(board, out);
        }
    }

    fn print_record(&mut self, number: u64, board: &Board, deal: &BridgeDeal, out: &mut Vec<u8>) {
        if self.format == Format::Html {
            self.page.write(number, board, deal, out);
        } else {
            self.diagrams.write(number, board, deal, out);
        }
    }

    fn print_table(&mut self, number: u64, board: &Board, hands: &[Vec<Card>], out: &mut Vec<u8>) {
        let name = match &board.name {
            Some(name) => TableMessage::BoardName(name).words(self.style),
            None if hands.len() == 1 && board.number.is_none() && number == 1 && !self.numbered => {
                TableMessage::CardCount(hands[0].len()).words(self.style)
            }
            None => TableMessage::DealName(number).words(self.style),
        };
        let facts = [self.style.paint(Tone::Strong, name), self.caption.clone()];
        push(out, &self.style.facts(facts));
        out.push(b'\n');
        self.tables.write(hands, out);
    }
}
