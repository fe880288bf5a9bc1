//! Links to a hand viewer, which have the whole deal in their query. Nothing is fetched.

use cards::Seat;

use super::{boards::vulnerability, hands::parse_hands, read::Fields};
use crate::{
    deal::Deal,
    formats::{
        Detail, Found, InputError, InputFault, InputNote, hands::set_once, resemblance::has_card,
    },
};

/// The keys for the hands, in the order of LIN.
const HAND_KEYS: [&str; 4] = ["s", "w", "n", "e"];

pub fn is_link(text: &str) -> bool {
    text.contains("://") || text.contains("handviewer") && text.contains('?')
}

/// Reads every link in a text.
pub fn read_links(text: &str, line: usize, found: &mut Found) -> Result<(), InputError> {
    let mut links: Vec<&str> = text.split("://").collect();
    if links.len() > 1 {
        let before = links.remove(0).trim_end_matches(char::is_alphabetic);
        add_other_text(before, line, found);
    }
    links.into_iter().try_for_each(|url| read_link(url, line, found))
}

fn add_other_text(text: &str, line: usize, found: &mut Found) {
    if text.contains(char::is_alphanumeric) {
        found.unused(line, Detail::OtherText, text);
    }
    if has_card(text) {
        found.note(line, InputNote::Skipped(text.to_owned()));
    }
}

fn read_link(url: &str, line: usize, found: &mut Found) -> Result<(), InputError> {
    let mut query = url.split_once('?').map_or("", |(_, query)| query);
    // Only a `lin` value has spaces or a `#` in it, and only if the link was not encoded.
    if !(query.contains("lin=") && query.contains('|')) {
        let (query_alone, after) = query.split_once([' ', '\t', '>', '"']).unwrap_or((query, ""));
        add_other_text(after.trim_end_matches(char::is_alphabetic), line, found);
        query = query_alone.split('#').next().unwrap_or(query_alone);
    }
    let query = query.trim_end_matches([')', '.', ',']).replace("&amp;", "&");
    let pairs: Vec<(String, String)> = form_urlencoded::parse(query.as_bytes())
        .map(|(key, value)| (key.to_lowercase(), value.into_owned()))
        .filter(|(_, value)| !value.is_empty())
        .collect();

    let is_lin = |(key, value): &&(String, String)| key == "lin" && value.contains("md|");
    let is_hand = |(key, _): &(String, String)| HAND_KEYS.contains(&key.as_str());
    let mut records = pairs.iter().filter(is_lin);
    let Some((_, first)) = records.next() else {
        let deal = read_keys(&pairs, line, found).map_err(|fault| fault.at(line))?;
        found.deal(deal);
        return Ok(());
    };
    if records.any(|(_, other)| other != first) || pairs.iter().any(is_hand) {
        return Err(InputFault::GivenTwice("Deal").at(line));
    }
    let mut fields = Fields::default();
    fields.read(first, line, found)?;
    fields.finish(found)
}

/// Reads a link that has a key for each hand.
fn read_keys(
    pairs: &[(String, String)],
    line: usize,
    found: &mut Found,
) -> Result<Deal, InputFault> {
    let mut deal = Deal { line, ..Deal::default() };
    let board = &mut deal.board;
    let mut hands = [None; HAND_KEYS.len()];
    for (key, value) in pairs {
        if let Some(seat) = HAND_KEYS.iter().position(|own| own == key) {
            set_once(&mut hands[seat], "Deal", value, |_| Some(value.as_str()))?;
            continue;
        }
        board.has_auction |= key == "a";
        match key.as_str() {
            "d" => set_once(&mut board.dealer, "Dealer", value, Seat::from_name)?,
            "v" => set_once(&mut board.vulnerable, "Vulnerable", value, vulnerability)?,
            "b" => set_once(&mut board.number, "Board", value, |text| text.parse().ok())?,
            "a" => found.unused(line, Detail::Auction, value),
            "p" | "c" => found.unused(line, Detail::Play, value),
            "nn" | "en" | "sn" | "wn" => found.unused(line, Detail::Names, value),
            _ => found.unused(line, Detail::Field(format!("{key}=")), value),
        }
    }
    let hands = hands.into_iter().map(Option::unwrap_or_default);
    deal.hands = parse_hands(hands).map_err(InputFault::BadLinDeal)?;
    if deal.hands.iter().all(Vec::is_empty) { Err(InputFault::LinkWithoutDeal) } else { Ok(deal) }
}
