//! Hands that are written down the page, a suit on each line.
//!
//! ```text
//! diagram = block(1) | block(1) block(2) block(1)      a hand, or a compass
//! block(n) = [seat names] four rows, each with n holdings of one suit
//! ```

use cards::{Card, Seat};

use super::row::Row;
use crate::formats::{
    InputError, InputFault,
    hands::seat_named,
    holdings::{FULL_HAND, WrittenSuit, holdings},
};

/// The most rows that a compass takes, with its names and blank lines.
pub const MAX_ROWS: usize = 24;

pub enum Diagram {
    Hand(Vec<Card>),
    /// Four hands with their seats.
    Compass(Vec<(Seat, Vec<Card>)>),
    /// Four suit lines with this many cards, which are not one hand.
    NotAHand(usize),
}

/// Hands side by side, and the row after them.
struct Block {
    hands: Vec<Vec<Card>>,
    names: Vec<Seat>,
    end: usize,
}

/// Whether a diagram may start with this row.
pub fn may_start(text: &str) -> bool {
    suit_row(text).is_some()
}

/// The diagram at the start of the rows, if there is one, and how many rows it takes. `label` is
/// the one above it.
pub fn parse(rows: &[Row], label: Option<&str>) -> Result<Option<(Diagram, usize)>, InputError> {
    let Some(mut top) = block(rows, 0) else {
        return Ok(None);
    };
    top.names.extend(label.and_then(seat_named));
    let is_full = |block: &Block| block.hands.iter().all(|hand| hand.len() == FULL_HAND);
    let middle = block(rows, top.end).filter(|middle| middle.hands.len() == 2);
    let bottom = middle
        .as_ref()
        .and_then(|middle| block(rows, middle.end))
        .filter(|bottom| bottom.hands.len() == 1);
    match (top.hands.len(), middle, bottom) {
        (1, Some(middle), Some(bottom)) => {
            let end = bottom.end;
            let usual: [&[Seat]; 3] = [&[Seat::North], &[Seat::West, Seat::East], &[Seat::South]];
            let seated = |(block, usual): (Block, &[Seat])| {
                let seats =
                    if block.names.len() == usual.len() { block.names } else { usual.to_vec() };
                seats.into_iter().zip(block.hands)
            };
            let hands = [top, middle, bottom].into_iter().zip(usual).flat_map(seated).collect();
            Ok(Some((Diagram::Compass(hands), end)))
        }
        (1, None, _) if is_full(&top) => Ok(Some((Diagram::Hand(top.hands.concat()), top.end))),
        (1, None, _) => Ok(Some((Diagram::NotAHand(top.hands[0].len()), 0))),
        // `♠A ♠K` above `♥A ♥K` and so on is a hand on each line, with a suit on every card.
        (2.., ..) if top.hands.iter().all(|hand| hand.len() == 4) => Ok(None),
        _ => Err(InputFault::BadDiagram.at(rows[0].line)),
    }
}

fn block(rows: &[Row], start: usize) -> Option<Block> {
    let mut names = Vec::new();
    let is_above = |row: &&Row| {
        let words =
            row.text.split([' ', '\t', '\u{3000}', ':', '：']).filter(|word| !word.is_empty());
        let seats: Option<Vec<Seat>> = words.map(seat_named).collect();
        // A bare `S` is a void in spades.
        seats.filter(|_| !may_start(&row.text)).map(|seats| names.extend(seats)).is_some()
    };
    let first = start + rows[start..].iter().take_while(is_above).count();
    let lines: Vec<Vec<WrittenSuit>> =
        rows.get(first..first + 4)?.iter().map(|row| suit_row(&row.text)).collect::<Option<_>>()?;
    let is_new_suit = |(index, line): (usize, &Vec<WrittenSuit>)| {
        lines[..index].iter().all(|above| above[0].suit != line[0].suit)
    };
    if !(lines.iter().enumerate().all(is_new_suit)
        && lines.iter().all(|line| line.len() == lines[0].len()))
    {
        return None;
    }
    let column =
        |column: usize| lines.iter().flat_map(|line| line[column].cards.iter().copied()).collect();
    Some(Block { hands: (0..lines[0].len()).map(column).collect(), names, end: first + 4 })
}

/// A row whose holdings are all of one suit.
fn suit_row(text: &str) -> Option<Vec<WrittenSuit>> {
    holdings(text)
        .filter(|holdings| holdings.iter().all(|holding| holding.suit == holdings[0].suit))
}
