//! Reading text.
//!
//! ```text
//! file = deals, with a blank line, a ruled line or a heading between them
//! deal = [heading] (four hands on a line | compass | link | hand...)
//! hand = [label ":"] (cards | "-" | four suit lines), or a label alone
//! ```

use std::collections::VecDeque;

use cards::{Card, PackCount, Seat};

use super::{
    diagram::{self, Diagram},
    row::{self, Body, Row},
};
use crate::{
    deal::Board,
    formats::{
        InputError, InputNote, Lines, ReadError, Sink, csv,
        hands::DealBuilder,
        lin,
        resemblance::{Mentions, has_card},
    },
};

pub fn read(lines: &mut Lines, packs: PackCount, sink: &mut dyn Sink) -> Result<(), ReadError> {
    let deal = DealBuilder::new(packs, 0);
    let mut reader = Reader {
        lines,
        sink,
        packs,
        rows: VecDeque::new(),
        deal,
        number: None,
        label: None,
        mentions: Mentions::default(),
    };
    while reader.fill(1)? {
        reader.read_row()?;
    }
    reader.close_deal()
}

struct Reader<'a, 'b> {
    lines: &'a mut Lines<'b>,
    sink: &'a mut dyn Sink,
    packs: PackCount,
    /// The rows that have been looked at and not yet used.
    rows: VecDeque<Row>,
    deal: DealBuilder,
    /// The number in the last heading.
    number: Option<u64>,
    /// A label that stood alone. It waits to see whether a hand follows.
    label: Option<Row>,
    /// The cards in the comments since the last line that had anything else.
    mentions: Mentions,
}

impl Reader<'_, '_> {
    /// Looks ahead to so many rows, and tells whether there are any. Comments are passed over.
    fn fill(&mut self, rows: usize) -> Result<bool, InputError> {
        while self.rows.len() < rows
            && let Some(line) = self.lines.next()?
        {
            let (text, comment) = row::split_comment(&line.text);
            if !text.is_empty() {
                self.mentions = Mentions::default();
            }
            if let Some(comment) = comment {
                self.mentions.add(comment);
                if has_card(comment) {
                    self.sink.note(line.number, InputNote::Skipped(comment.to_owned()));
                } else if self.mentions.exceed_a_hand() {
                    self.sink.note(line.number, InputNote::CardsInComment);
                }
            }
            if comment.is_none() || !text.is_empty() {
                self.rows.push_back(Row { line: line.number, text: text.to_owned() });
            }
        }
        Ok(!self.rows.is_empty())
    }

    fn read_row(&mut self) -> Result<(), ReadError> {
        if self.read_diagram()? {
            return Ok(());
        }
        let Some(Row { line, text }) = self.rows.pop_front().filter(|row| !row.text.is_empty())
        else {
            return self.close_deal();
        };
        if lin::is_link(&text) {
            self.label = None;
            self.close_deal()?;
            return lin::read_links(&text, line, self.sink);
        }
        let (label, body) = row::parse(&text).map_err(|fault| fault.at(line))?;
        if let Some(label) = label {
            self.end_lone_label()?;
            match row::heading(label) {
                Some(number) => {
                    self.close_deal()?;
                    self.number = Some(number);
                }
                None => self.label = Some(Row { line, text: label.to_owned() }),
            }
        }
        match body {
            Body::Nothing => Ok(()),
            // `North: ♠A64` may be the first of four suit lines.
            Body::Cards(cards) if label.is_some() && diagram::may_start(cards) => {
                self.rows.push_front(Row { line, text: cards.to_owned() });
                Ok(())
            }
            Body::Cards(cards) => {
                let mut hand = Vec::new();
                self.deal
                    .counter
                    .read(cards, &mut hand)
                    .map_err(|fault| csv::header_fault(cards).unwrap_or(fault).at(line))?;
                if row::has_groups(cards) {
                    self.sink.note(line, InputNote::GroupsMerged);
                }
                Ok(self.add_counted(None, hand, line)?)
            }
            Body::Hands(hands) => self.add_hands(hands, line),
        }
    }

    /// Reads a diagram if one comes next, and tells whether it did.
    fn read_diagram(&mut self) -> Result<bool, ReadError> {
        let line = self.rows[0].line;
        if !diagram::may_start(&self.rows[0].text) {
            return Ok(false);
        }
        self.fill(diagram::MAX_ROWS)?;
        let label = self.label.as_ref().map(|label| label.text.as_str());
        let Some((diagram, rows)) = diagram::parse(self.rows.make_contiguous(), label)? else {
            return Ok(false);
        };
        self.rows.drain(..rows);
        match diagram {
            Diagram::Hand(hand) => self.add_hands(vec![(None, hand)], line)?,
            Diagram::Compass(hands) => {
                self.add_hands(
                    hands.into_iter().map(|(seat, hand)| (Some(seat), hand)).collect(),
                    line,
                )?;
            }
            Diagram::NotAHand(cards) => self.sink.note(line, InputNote::SuitLinesApart(cards)),
        }
        Ok(rows > 0)
    }

    fn add_hands(
        &mut self,
        hands: Vec<(Option<Seat>, Vec<Card>)>,
        line: usize,
    ) -> Result<(), ReadError> {
        let is_whole_deal = hands.len() == 4;
        if is_whole_deal {
            self.label = None;
            self.close_deal()?;
        }
        for (seat, cards) in hands {
            let mut hand = Vec::new();
            self.deal.counter.add_all(&cards, &mut hand).map_err(|fault| fault.at(line))?;
            if seat.is_some() {
                self.end_lone_label()?;
            }
            self.add_counted(seat.map(Seat::name), hand, line)?;
        }
        if is_whole_deal { self.close_deal() } else { Ok(()) }
    }

    /// Adds a hand under the name of its seat, or else under the label that is waiting.
    fn add_counted(
        &mut self,
        seat: Option<&str>,
        hand: Vec<Card>,
        line: usize,
    ) -> Result<(), InputError> {
        if self.deal.is_empty() {
            self.deal.line = line;
        }
        let label = self.label.take().map(|label| label.text);
        self.deal.add(seat.or(label.as_deref()), hand).map_err(|fault| fault.at(line))
    }

    /// A label that no hand has followed is an empty hand.
    fn end_lone_label(&mut self) -> Result<(), InputError> {
        match &self.label {
            Some(label) => self.add_counted(None, Vec::new(), label.line),
            None => Ok(()),
        }
    }

    fn close_deal(&mut self) -> Result<(), ReadError> {
        self.end_lone_label()?;
        if self.deal.is_empty() {
            return Ok(());
        }
        let deal = std::mem::replace(&mut self.deal, DealBuilder::new(self.packs, 0));
        deal.finish(Board::numbered(self.number.take()), self.sink)
    }
}
