//! Links to a hand viewer, which have the whole deal in their query. Nothing is fetched.

use cards::Seat;

use super::{
    SEATS,
    boards::{set_name, vulnerability},
    hands::parse_hands,
    read::Fields,
    read_played::read_played,
};
use crate::{
    deal::Deal,
    formats::{
        Detail, Found, InputError, InputFault, InputNote, hands::set_once, resemblance::has_card,
    },
    played::LinField,
};

/// The keys for the hands, in the order of LIN.
const HAND_KEYS: [&str; 4] = ["s", "w", "n", "e"];
/// The keys for the names, in the same order.
const NAME_KEYS: [&str; 4] = ["sn", "wn", "nn", "en"];
/// The keys for the calls, the cards and a claim, each with the key of LIN for the same.
const PLAYED_KEYS: [(&str, &str); 3] = [("a", "mb"), ("p", "pc"), ("c", "mc")];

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
    let query = without_punctuation(query).replace("&amp;", "&");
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

/// Takes off the end of a sentence, and any bracket that was opened in front of the link.
fn without_punctuation(query: &str) -> &str {
    let bare = query.trim_end_matches([')', '.', ',']);
    let is_open = bare.rfind('(') > bare.rfind(')');
    match query[bare.len()..].find(')') {
        Some(at) if is_open => &query[..=bare.len() + at],
        Some(_) | None => bare,
    }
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
        if let Some(seat) = NAME_KEYS.iter().position(|own| own == key) {
            set_name(board, SEATS[seat], value);
            found.unused(line, Detail::Names, value);
            continue;
        }
        match key.as_str() {
            "d" => set_once(&mut board.dealer, "Dealer", value, Seat::from_name)?,
            "v" => set_once(&mut board.vulnerable, "Vulnerable", value, vulnerability)?,
            "b" => set_once(&mut board.number, "Board", value, |text| text.parse().ok())?,
            "a" => found.unused(line, Detail::Auction, value),
            "p" | "c" => found.unused(line, Detail::Play, value),
            _ => found.unused(line, Detail::Field(format!("{key}=")), value),
        }
    }
    let hands = hands.into_iter().map(Option::unwrap_or_default);
    deal.hands = parse_hands(hands).map_err(InputFault::BadLinDeal)?;
    if deal.hands.iter().all(Vec::is_empty) {
        return Err(InputFault::LinkWithoutDeal);
    }

    let mut fields = Vec::new();
    for (own_key, lin_key) in PLAYED_KEYS {
        for (_, value) in pairs.iter().filter(|(key, _)| key == own_key) {
            add_fields(lin_key, value, &mut fields);
        }
    }
    if fields.iter().any(|field| field.key == "nt") {
        found.unused(line, Detail::Commentary, "");
    }
    read_played(fields, 0, &mut deal);
    // These keys are not LIN, so what is not understood cannot be copied to it.
    deal.board.played.unread_lin.clear();
    Ok(deal)
}

/// Cuts a value such as `1sp2n(a raise)p{Now?}` into fields of LIN. Round brackets explain the call
/// before them, and braces hold a comment.
fn add_fields(key: &'static str, value: &str, fields: &mut Vec<LinField>) {
    let mut add = |key, value: &str| {
        let value = value.trim().to_owned();
        fields.extend((!value.is_empty()).then_some(LinField { key, value }));
    };
    let mut rest = value;
    while let Some(at) = rest.find(['(', '{']) {
        let (text_key, end) = if rest[at..].starts_with('(') { ("an", ')') } else { ("nt", '}') };
        // A bracket that is not closed stays among the calls, which are then not understood.
        let Some((text, after)) = rest[at + 1..].split_once(end) else { break };
        add(key, &rest[..at]);
        add(text_key, text);
        rest = after;
    }
    add(key, rest);
}
