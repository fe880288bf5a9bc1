//! What one line of text is.

use cards::{BridgeDeal, Card, Seat, Suit, fold_char};

use crate::formats::{
    InputFault,
    hands::{hands_of, seat_named, whole_number},
    holdings::{self, FULL_HAND},
    lin,
    resemblance::has_card,
};

/// A line without its comment.
pub struct Row {
    pub line: usize,
    pub text: String,
}

/// What follows the label of a row, or is the whole row.
pub enum Body<'a> {
    Nothing,
    /// One hand, in any notation.
    Cards(&'a str),
    /// Several hands, each perhaps with its seat. Four are a deal of their own.
    Hands(Vec<(Option<Seat>, Vec<Card>)>),
}

/// Splits a line into its text and its comment.
pub fn split_comment(line: &str) -> (&str, Option<&str>) {
    if lin::is_link(line) && !line.trim_start().starts_with('#') {
        return (line.trim(), None);
    }
    // In `Hand #1: As`, the `#` is part of the label.
    let is_numbered = |label: &str| {
        label.split_once('#').is_some_and(|(word, number)| {
            number.trim_end().parse::<u64>().is_ok() && cards::parse_cards(word).is_err()
        })
    };
    let skip = line.find([':', '：']).filter(|&colon| is_numbered(&line[..colon])).unwrap_or(0);
    let (text, comment) =
        line.split_at(line[skip..].find(['#', '＃']).map_or(line.len(), |at| skip + at));
    let text = text.trim();
    let counts_as_blank = is_empty_row(text) || is_ruled_line(text) || is_dealer_count(text);
    (if counts_as_blank { "" } else { text }, Some(comment).filter(|comment| !comment.is_empty()))
}

/// An empty row of a spreadsheet is nothing but separators.
fn is_empty_row(text: &str) -> bool {
    text.chars().filter_map(fold_char).all(|plain| matches!(plain, ' ' | ',' | ';' | '、'))
}

/// The program `deal` rules a line under each deal.
fn is_ruled_line(text: &str) -> bool {
    text.starts_with("---") && text.bytes().all(|byte| byte == b'-')
}

/// The program `dealer` ends its output with lines such as `Generated 91 hands`.
fn is_dealer_count(text: &str) -> bool {
    const LINES: [(&str, &str); 4] = [
        ("Generated", "hands"),
        ("Produced", "hands"),
        ("Initial random seed", ""),
        ("Time needed", "sec"),
    ];
    LINES.into_iter().any(|(start, end)| {
        let number = text.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
        number.is_some_and(|number| number.trim().parse::<f64>().is_ok())
    })
}

/// Splits a row into its label and its body.
pub fn parse(text: &str) -> Result<(Option<&str>, Body<'_>), InputFault> {
    if let Some(hands) = dotted_hands(text)? {
        return Ok((None, Body::Hands(hands)));
    }
    let (label, rest) = match text.split_once([':', '：']) {
        Some((label, rest)) if !ends_in_suit(label) => (Some(label.trim()), rest.trim()),
        // These need no colon, since they cannot be cards.
        None if heading(text).is_some() || text.len() > 1 && seat_named(text).is_some() => {
            (Some(text), "")
        }
        _ => (None, text),
    };
    // JSON that has other text above it.
    if label.is_some_and(|label| label.ends_with('"') && label.contains('{'))
        || text.starts_with("//")
    {
        return Err(InputFault::BadJson);
    }
    if let Some(label) = label.filter(|label| label.len() != 2 && holds_a_card(label)) {
        return Err(InputFault::CardsAsLabel(label.to_owned()));
    }

    // In `Board 1 W:… … … …` the seat belongs to the hands.
    let (label, seat) = match label.and_then(|label| label.rsplit_once(' ')) {
        Some((label, seat))
            if seat.len() == 1
                && Seat::from_name(seat).is_some()
                && rest.matches('.').count() > 3 =>
        {
            (Some(label), format!("{seat}:"))
        }
        _ => (label, String::new()),
    };
    let body = match dotted_hands(&(seat + rest))?.or_else(|| full_hands(rest)) {
        Some(hands) => Body::Hands(hands),
        None if rest.is_empty() => Body::Nothing,
        None if is_dash(rest) => Body::Cards(""),
        None => bracketed_hands(rest)?.map_or(Body::Cards(rest), Body::Hands),
    };
    Ok((label, body))
}

/// The number in a label such as `Deal 2`, `Board #2` or `第 2 副`.
pub fn heading(label: &str) -> Option<u64> {
    let label = cards::fold(label);
    let english = ["deal", "board"].iter().find_map(|word| label.strip_prefix(word));
    whole_number(english.or_else(|| label.strip_prefix('第')?.strip_suffix('副'))?)
}

/// Whether the line is, beyond doubt, a line of a text file with cards on it.
pub fn holds_cards(line: &str) -> bool {
    match parse(split_comment(line).0) {
        Ok((_, Body::Hands(_))) => true,
        Ok((_, Body::Cards(text))) => cards::parse_cards(text).is_ok_and(|cards| !cards.is_empty()),
        _ => false,
    }
}

/// Whether one hand's cards stand in groups that may have been meant as several hands.
pub fn has_groups(text: &str) -> bool {
    let count = |signs: [char; 3]| text.matches(signs).count();
    let opened = count(['[', '(', '{']);
    let closed = count([']', ')', '}']);
    let cards = || cards::parse_cards(text).map_or(0, |cards| cards.len());
    let has_cycles = || {
        holdings::suit_cycles(text)
            .is_some_and(|hands| hands.len() > 1 && hands.iter().any(|hand| hand.len() > 4))
    };
    opened != closed || opened > 1 && cards() > opened || !text.contains('-') && has_cycles()
}

type SeatedHands = Vec<(Option<Seat>, Vec<Card>)>;

/// `N:… … … …` as in PBN, or dotted hands that each have a seat in front, or that have none.
fn dotted_hands(text: &str) -> Result<Option<SeatedHands>, InputFault> {
    if text.matches(['.', '．']).count() < 3 && !text.ends_with("- - - -") {
        return Ok(None);
    }
    let plain = cards::fold(text).replace([',', ';', ':'], " ");
    let words: Vec<&str> = plain.split_whitespace().collect();
    let hand =
        |word: &str| if word == "-" { Some(Vec::new()) } else { holdings::dotted_hand(word) };
    let seated = |pair: &[&str]| Some((Some(seat_named(pair[0])?), hand(pair.get(1)?)?));
    if let Some(hands) = words.chunks(2).map(seated).collect() {
        return Ok(Some(hands));
    }
    if let Some(hands) = words.iter().map(|word| Some((None, hand(word)?))).collect() {
        return Ok(Some(hands));
    }
    let Some((seat, hands)) =
        words.split_first().and_then(|(seat, hands)| Some((seat_named(seat)?, hands)))
    else {
        return Ok(None);
    };
    let value = format!("{}:{}", seat.letter(), hands.join(" ").to_ascii_uppercase());
    let deal: BridgeDeal = value.parse().map_err(InputFault::BadDeal)?;
    Ok(Some(hands_of(&deal).into_iter().map(|hand| (None, hand)).collect()))
}

/// Several hands of 13 cards that each name the four suits in order.
fn full_hands(text: &str) -> Option<SeatedHands> {
    let hands = holdings::suit_cycles(text)?;
    let are_full = hands.len() > 1 && hands.iter().all(|hand| hand.len() == FULL_HAND);
    are_full.then(|| hands.into_iter().map(|hand| (None, hand)).collect())
}

/// `[[9s, Kd], [4c, Jh]]`: a list of hands, as programs print it.
fn bracketed_hands(text: &str) -> Result<Option<SeatedHands>, InputFault> {
    let open = ['[', '('];
    let close = [']', ')'];
    let inner = text.strip_prefix(open).and_then(|text| text.strip_suffix(close)).map(str::trim);
    let Some(inner) = inner.and_then(|inner| inner.strip_prefix(open)?.strip_suffix(close)) else {
        return Ok(None);
    };
    if inner.trim_start().starts_with(open) {
        return Err(InputFault::JsonWithoutHands);
    }
    let hand = |text| Ok((None, cards::parse_cards(text).map_err(InputFault::Notation)?));
    inner.split(close).map(hand).collect::<Result<_, _>>().map(Some)
}

fn holds_a_card(label: &str) -> bool {
    let has_two_tokens =
        |cards: Vec<cards::Spelling>| cards.windows(2).any(|pair| pair[0].token != pair[1].token);
    has_card(label) || cards::parse_spellings(label).is_ok_and(has_two_tokens)
}

fn is_dash(text: &str) -> bool {
    text.chars().filter_map(fold_char).filter(|plain| !matches!(plain, ' ' | ',' | ';')).eq(['-'])
}

/// In `♠: A K` the colon belongs to the suit.
fn ends_in_suit(label: &str) -> bool {
    let last = label.chars().filter_map(fold_char).rfind(|&plain| plain != ' ');
    last.is_some_and(|sign| !sign.is_ascii() && sign.to_string().parse::<Suit>().is_ok())
}
