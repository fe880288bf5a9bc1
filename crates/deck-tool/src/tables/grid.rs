//! One pile, in columns that read downwards.

use cards::Card;
use plumbing::{OutputStyle, Tone, pad, width_of};

use super::table_width;

/// The lowest grid of several rows that still reads as columns.
const FEWEST_ROWS: usize = 4;

/// The pile as a table. If there is `room`, about a pack lies thirteen to a column, like its suits.
pub fn grid(style: OutputStyle, cards: &[Card], room: bool) -> String {
    let fewest = if room && (40..=65).contains(&cards.len()) { 13 } else { FEWEST_ROWS };
    let widths: Vec<usize> = cards.iter().map(|&card| width_of(&style.card(card))).collect();
    let fits = |&rows: &usize| {
        let columns = widths.chunks(rows).zip(1..).map(|(column, number)| {
            digits(cards.len().min(number * rows)) + 1 + column.iter().max().unwrap_or(&0)
        });
        table_width(columns) <= style.width
    };
    let rows = [1].into_iter().chain(fewest..cards.len()).find(fits).unwrap_or(cards.len());
    let mut table = style.table();
    table.add_row(columns(style, cards, rows).iter().map(|column| column.join("\n")));
    table.to_string()
}

/// The pile cut into columns of `rows` lines, each line a position and a card, all of one width.
pub(super) fn columns(style: OutputStyle, cards: &[Card], rows: usize) -> Vec<Vec<String>> {
    let column = |(index, cards): (usize, &[Card])| {
        let first = index * rows + 1;
        let digits = digits(first + cards.len() - 1);
        let line = |(position, &card): (usize, &Card)| {
            format!(
                "{} {}",
                style.paint(Tone::Faint, format_args!("{position:>digits$}")),
                style.card(card)
            )
        };
        let lines: Vec<String> = (first..).zip(cards).map(line).collect();
        let width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
        lines.iter().map(|line| pad(line, width)).collect()
    };
    cards.chunks(rows).enumerate().map(column).collect()
}

pub(super) fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}
