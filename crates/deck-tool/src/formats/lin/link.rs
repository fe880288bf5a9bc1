//! Links to a hand viewer, which have the whole deal in their query. Nothing is fetched.

use cards::Seat;

use super::{
    boards::{parse_hands, vulnerability},
    read::Reader,
};
use crate::{
    deal::{Board, Deal},
    formats::{InputFault, InputNote, ReadError, Sink, resemblance::has_card},
};

pub fn is_link(text: &str) -> bool {
    text.contains("://") || text.contains("handviewer") && text.contains('?')
}

/// Reads every link on a line.
pub fn read_links(text: &str, line: usize, sink: &mut dyn Sink) -> Result<(), ReadError> {
    let mut links: Vec<&str> = text.split("://").collect();
    if links.len() > 1 {
        let before = links.remove(0);
        if has_card(before) {
            sink.note(line, InputNote::Skipped(before.to_owned()));
        }
    }
    links.into_iter().try_for_each(|url| read_link(url, line, sink))
}

fn read_link(url: &str, line: usize, sink: &mut dyn Sink) -> Result<(), ReadError> {
    let query = url.split_once('?').map_or("", |(_, query)| query).replace("&amp;", "&");
    // Only a `lin` value has spaces in it, and only if the link was not encoded.
    let is_unencoded = query.contains("lin=") && query.contains('|');
    let (query, after) =
        query.split_once([' ', '\t', '>', '"']).filter(|_| !is_unencoded).unwrap_or((&query, ""));
    if has_card(after) {
        sink.note(line, InputNote::Skipped(after.to_owned()));
    }
    let pairs: Vec<_> = form_urlencoded::parse(
        query
            .split('#')
            .next()
            .filter(|_| !is_unencoded)
            .unwrap_or(query)
            .trim_end_matches([')', '.', ','])
            .as_bytes(),
    )
    .collect();
    let value = |name: &str| {
        pairs.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
    };
    let has_lin = value("lin").contains("md|");
    for (name, given) in &pairs {
        let is_part_of_board = ["n", "e", "s", "w", "d", "v", "b"].contains(&&*name.to_lowercase());
        if has_lin && is_part_of_board
            || (is_part_of_board || name == "lin") && given != value(name)
        {
            sink.note(line, InputNote::Unread(format!("{name}={given}")));
        }
    }
    if has_lin {
        let mut reader = Reader::new(sink);
        reader.read_line(value("lin"), line)?;
        return reader.finish();
    }

    let hands = parse_hands(["s", "w", "n", "e"].into_iter().map(value));
    let hands = hands.map_err(|error| InputFault::BadLinDeal(error).at(line))?;
    if hands.iter().all(Vec::is_empty) {
        return Err(InputFault::LinkWithoutDeal.at(line).into());
    }
    let board = Board {
        dealer: Seat::from_name(value("d")),
        vulnerable: vulnerability(value("v"), line, sink),
        ..Board::numbered(value("b").parse().ok())
    };
    for (name, is_read) in [("d", board.dealer.is_some()), ("b", board.number.is_some())] {
        if !is_read && !matches!(value(name), "" | "?") {
            sink.note(line, InputNote::Unread(format!("{name}={}", value(name))));
        }
    }
    sink.deal(Deal { line, hands, stock: Vec::new(), board })
}
