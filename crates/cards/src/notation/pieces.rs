//! The vocabulary: cutting a token into suits, faces and whole cards.

use super::Misspelling;
use crate::{
    card::{Card, Face, Suit},
    text::fold,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    /// A suit as a sign or a word.
    Suit(Suit),
    /// A suit as `s`, `h`, `d` or `c`.
    SuitLetter(Suit),
    Face(Face),
    /// `0`, which is a ten only in front of its suit.
    Zero,
    /// A joker or a Unicode playing card.
    Whole(Card),
    /// What may stand between a suit and a face: `-`, `_`, `of` or `:`.
    Link,
}

const SUIT_NAMES: [(Suit, &[&str]); 4] = [
    (Suit::Clubs, &["clubs", "club", "♣", "♧", "梅花", "草花"]),
    (Suit::Diamonds, &["diamonds", "diamond", "♦", "♢", "方块", "方塊", "方片", "方砖", "方磚"]),
    (Suit::Hearts, &["hearts", "heart", "♥", "♡", "❤", "红桃", "紅桃", "红心", "紅心"]),
    (Suit::Spades, &["spades", "spade", "♠", "♤", "黑桃"]),
];

const FACE_NAMES: [(Face, &[&str]); 13] = [
    (Face::Ace, &["ace"]),
    (Face::Two, &["two", "deuce", "二"]),
    (Face::Three, &["three", "三"]),
    (Face::Four, &["four", "四"]),
    (Face::Five, &["five", "五"]),
    (Face::Six, &["six", "六"]),
    (Face::Seven, &["seven", "七"]),
    (Face::Eight, &["eight", "八"]),
    (Face::Nine, &["nine", "九"]),
    (Face::Ten, &["ten", "10", "十"]),
    (Face::Jack, &["jack"]),
    (Face::Queen, &["queen"]),
    (Face::King, &["king"]),
];

/// A space in a name stands for a space, a dash, an underscore or nothing.
const JOKER_NAMES: [(Card, &[&str]); 2] = [
    (Card::BIG_JOKER, &["b trump", "big joker", "red joker", "x2", "大王", "大鬼", "🂿"]),
    (
        Card::SMALL_JOKER,
        &["l trump", "small joker", "little joker", "black joker", "x1", "小王", "小鬼", "🃏"],
    ),
];

const REFUSED: [(Misspelling, &[&str]); 2] = [
    (Misspelling::WhichJoker, &["joker", "trump", "bj", "王", "鬼", "🃟"]),
    // Read piece by piece, 十二 would silently become a ten and a two.
    (Misspelling::NoSuchFace, &["十二", "十三", "一"]),
];

/// Cuts a token into pieces.
pub(super) fn cut(token: &str) -> Result<Vec<Piece>, Misspelling> {
    let folded = fold(token);
    let mut rest = folded.as_str();
    let mut pieces = Vec::new();
    while let Some(first) = rest.chars().next() {
        let (piece, after) = match word(rest)? {
            Some(found) => found,
            None => (single(first, &pieces)?, &rest[first.len_utf8()..]),
        };
        if piece != Piece::Link || pieces.last() != Some(&Piece::Link) {
            pieces.push(piece);
        }
        rest = after;
    }
    Ok(pieces)
}

/// The piece that a name at the start of the text stands for, and the text after it.
fn word(text: &str) -> Result<Option<(Piece, &str)>, Misspelling> {
    if let Some((fault, _)) = find(&REFUSED, text) {
        return Err(fault);
    }
    if let Some((face, rest)) = find(&FACE_NAMES, text) {
        // `queens` is a plural, and not the queen of spades.
        let is_plural = rest == "s" && text.starts_with(|first: char| first.is_ascii_alphabetic());
        return if is_plural {
            Err(Misspelling::NoSuit)
        } else {
            Ok(Some((Piece::Face(face), rest)))
        };
    }
    let joker = || find(&JOKER_NAMES, text).map(|(card, rest)| (Piece::Whole(card), rest));
    let suit = || find(&SUIT_NAMES, text).map(|(suit, rest)| (Piece::Suit(suit), rest));
    Ok(joker().or_else(suit).or_else(|| Some((Piece::Link, text.strip_prefix("of")?))))
}

fn find<'a, T: Copy>(table: &[(T, &[&str])], text: &'a str) -> Option<(T, &'a str)> {
    let after = |name: &str| {
        if name.as_bytes().first() != text.as_bytes().first() {
            return None;
        }
        let Some((first, second)) = name.split_once(' ') else {
            return text.strip_prefix(name);
        };
        text.strip_prefix(first)?.trim_start_matches([' ', '-', '_']).strip_prefix(second)
    };
    table
        .iter()
        .find_map(|&(value, names)| Some((value, names.iter().find_map(|name| after(name))?)))
}

/// The piece that one character stands for.
fn single(character: char, before: &[Piece]) -> Result<Piece, Misspelling> {
    let has_letter = |suit: &Suit| suit.letter().eq_ignore_ascii_case(&character);
    if let Some(suit) = Suit::ALL.into_iter().find(has_letter) {
        return Ok(Piece::SuitLetter(suit));
    }
    if let Some(face) = Face::from_letter(character) {
        return Ok(Piece::Face(face));
    }
    match (character, before) {
        ('0', _) => Ok(Piece::Zero),
        ('-' | '_' | ':' | ' ', _) => Ok(Piece::Link),
        ('🂡'..='🃞', _) => playing_card(character).map(Piece::Whole),
        ('1', _) | (_, [Piece::Suit(_)] | [Piece::Suit(_) | Piece::SuitLetter(_), Piece::Link]) => {
            Err(Misspelling::NoSuchFace)
        }
        (_, [Piece::Face(_)] | [Piece::Face(_), Piece::Link]) => Err(Misspelling::NoSuchSuit),
        _ => Err(Misspelling::NotACard),
    }
}

/// Unicode gives each suit a row of 16, with a knight between the jack and the queen.
fn playing_card(character: char) -> Result<Card, Misspelling> {
    let offset = character as usize - '🂠' as usize;
    let suit = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs][offset / 16];
    match offset % 16 {
        column @ 1..=11 => Ok(Card::new(Face::ALL[column - 1], suit)),
        12 => Err(Misspelling::Knight),
        13 => Ok(Card::new(Face::Queen, suit)),
        14 => Ok(Card::new(Face::King, suit)),
        _ => Err(Misspelling::NotACard),
    }
}
