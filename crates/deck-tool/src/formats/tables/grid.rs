//! One pile, in columns that read downwards.

use cards::Card;
use plumbing::{OutputStyle, Tone, pad, width_of};

use super::table_width;

/// The lowest grid of several rows that still reads as columns.
const FEWEST_ROWS: usize = 4;

/// The pile as a table. If there is `room`, about a pack lies thirteen to a column, like its suits.
pub fn grid(style: OutputStyle, cards: &[Card], room: bool) -> String {
    let labels: Vec<String> = cards.iter().map(|&card| style.card(card)).collect();
    let widths: Vec<usize> = labels.iter().map(|label| width_of(label)).collect();
    draw(style, &labels, rows(style, &widths, room))
}

/// How many rows the grid has, for cards of these widths.
pub fn rows(style: OutputStyle, widths: &[usize], room: bool) -> usize {
    let fewest = if room && (40..=65).contains(&widths.len()) { 13 } else { FEWEST_ROWS };
    let fits = |&rows: &usize| {
        let columns = widths.chunks(rows).zip(1..).map(|(column, number)| {
            digits(widths.len().min(number * rows)) + 1 + column.iter().max().unwrap_or(&0)
        });
        table_width(columns) <= style.width
    };
    [1].into_iter().chain(fewest..widths.len()).find(fits).unwrap_or(widths.len())
}

pub fn draw(style: OutputStyle, cards: &[String], rows: usize) -> String {
    let mut table = style.table();
    table.add_row(columns(style, cards, rows).iter().map(|column| column.join("\n")));
    table.to_string()
}

/// The pile cut into columns of `rows` lines, each line a position and a card, all of one width.
pub fn columns(style: OutputStyle, cards: &[String], rows: usize) -> Vec<Vec<String>> {
    let column = |(index, cards): (usize, &[String])| {
        let first = index * rows + 1;
        let digits = digits(first + cards.len() - 1);
        let line = |(position, card): (usize, &String)| {
            format!("{} {card}", style.paint(Tone::Faint, format_args!("{position:>digits$}")))
        };
        let lines: Vec<String> = (first..).zip(cards).map(line).collect();
        let width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
        lines.iter().map(|line| pad(line, width)).collect()
    };
    cards.chunks(rows).enumerate().map(column).collect()
}

pub fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}
