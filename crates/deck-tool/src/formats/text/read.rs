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
use crate::formats::{
    Detail, FormatReader, Found, InputError, InputFault, InputNote, Item, Lines, csv,
    hands::DealBuilder, lin,
};

pub struct Reader<'a> {
    lines: Lines<'a>,
    found: Found,
    packs: PackCount,
    /// The rows that have been looked at and not yet used.
    rows: VecDeque<Row>,
    deal: DealBuilder,
    /// The number in the last heading.
    number: Option<u64>,
    /// A label that stood alone. It waits to see whether a hand follows.
    label: Option<Row>,
}

impl FormatReader for Reader<'_> {
    fn advance(&mut self) -> Result<bool, InputError> {
        let has_more = !self.rows.is_empty() || self.look_ahead()?;
        if !has_more {
            self.close_deal()?;
        } else if !self.rows.is_empty() {
            self.read_row()?;
        }
        Ok(has_more)
    }

    fn found(&mut self) -> &mut Found {
        &mut self.found
    }
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>, packs: PackCount) -> Self {
        Self {
            lines,
            found: Found::default(),
            packs,
            rows: VecDeque::new(),
            deal: DealBuilder::new(packs, 0),
            number: None,
            label: None,
        }
    }

    /// Takes one more line, and tells whether there was one. A comment by itself is no row.
    fn look_ahead(&mut self) -> Result<bool, InputError> {
        let Some(line) = self.lines.next()? else { return Ok(false) };
        let (text, comment) = row::split_comment(&line.text);
        if let Some(comment) = comment {
            self.found.unused(line.number, Detail::Comments, comment);
        }
        if comment.is_none() || !text.is_empty() {
            self.rows.push_back(Row { line: line.number, text: text.to_owned() });
        }
        Ok(true)
    }

    fn read_row(&mut self) -> Result<(), InputError> {
        if self.read_diagram()? {
            return Ok(());
        }
        let Some(Row { line, text }) = self.rows.pop_front().filter(|row| !row.text.is_empty())
        else {
            return self.close_deal();
        };
        if lin::is_link(&text) {
            return self.read_links(&text, line);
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
                    self.found.note(line, InputNote::GroupsMerged);
                }
                self.add_counted(None, hand, line)
            }
            Body::Hands(hands) => self.add_hands(hands, line),
        }
    }

    /// A heading above a link, or in front of it, gives its number.
    fn read_links(&mut self, text: &str, line: usize) -> Result<(), InputError> {
        self.drop_label();
        self.close_deal()?;
        let heading = |(label, rest)| Some((row::heading(label)?, rest));
        let (number, text) = match text.split_once([':', '：']).and_then(heading) {
            Some((number, rest)) => (Some(number), rest),
            None => (self.number, text),
        };
        self.number = None;
        let before = self.found.0.len();
        lin::read_links(text, line, &mut self.found)?;

        let first =
            self.found.0.iter_mut().skip(before).find(|item| matches!(item, Item::Entry(_)));
        if let (Some(Item::Entry(entry)), Some(number)) = (first, number)
            && *entry.deal.board.number.get_or_insert(number) != number
        {
            self.found.0.truncate(before);
            return Err(InputFault::GivenTwice("Board").at(line));
        }
        Ok(())
    }

    /// A label above a whole deal is a title.
    fn drop_label(&mut self) {
        if let Some(Row { line, text }) = self.label.take() {
            self.found.unused(line, Detail::OtherText, &text);
        }
    }

    /// Reads a diagram if one comes next, and tells whether it did.
    fn read_diagram(&mut self) -> Result<bool, InputError> {
        let line = self.rows[0].line;
        if !diagram::may_start(&self.rows[0].text) {
            return Ok(false);
        }
        while self.rows.len() < diagram::MAX_ROWS && self.look_ahead()? {}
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
            Diagram::NotAHand(cards) => self.found.note(line, InputNote::SuitLinesApart(cards)),
        }
        Ok(rows > 0)
    }

    fn add_hands(
        &mut self,
        hands: Vec<(Option<Seat>, Vec<Card>)>,
        line: usize,
    ) -> Result<(), InputError> {
        let is_whole_deal = hands.len() == 4;
        if is_whole_deal {
            self.drop_label();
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

    fn close_deal(&mut self) -> Result<(), InputError> {
        self.end_lone_label()?;
        if self.deal.is_empty() {
            return Ok(());
        }
        let deal = std::mem::replace(&mut self.deal, DealBuilder::new(self.packs, 0));
        let mut deal = deal.finish(&mut self.found);
        deal.board.number = self.number.take();
        self.found.deal(deal);
        Ok(())
    }
}
