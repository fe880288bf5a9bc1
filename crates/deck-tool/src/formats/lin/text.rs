//! The user's text in LIN, which has no escapes.
//!
//! A bar would end a value and a comma a name, so each is written as a sign that looks like it.
//! The suits, which are `\S` and the like in a comment of PBN, are `!S` and the like in LIN.

use cards::Suit;

use crate::text::one_line;

/// The broken bar.
const FOR_BAR: &str = "¦";
/// The low quotation mark.
const FOR_COMMA: &str = "\u{201a}";

pub fn write_text(text: &str) -> String {
    let mut text = one_line(text).replace('|', FOR_BAR);
    for letter in Suit::ALL.map(Suit::letter) {
        text = text.replace(&format!("\\{letter}"), &format!("!{letter}"));
    }
    text
}

pub fn write_name(name: &str) -> String {
    one_line(name).replace('|', FOR_BAR).replace(',', FOR_COMMA)
}

pub fn read_name(name: &str) -> String {
    one_line(name).replace(FOR_BAR, "|").replace(FOR_COMMA, ",")
}

/// `4!S` and `!hKxx` have suits, but `Good!Should` has none.
pub fn read_text(value: &str) -> String {
    let value = value.replace(FOR_BAR, "|");
    let mut pieces = value.split('!');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let mut signs = piece.chars();
        let letter = signs.next().map(|sign| sign.to_ascii_uppercase());
        let rest = signs.as_str();
        let is_word = rest.starts_with(|sign: char| sign.is_lowercase() && sign != 'x');
        match Suit::ALL.into_iter().find(|suit| letter == Some(suit.letter()) && !is_word) {
            Some(suit) => text.extend(['\\', suit.letter()].into_iter().chain(rest.chars())),
            None => text.extend(["!", piece]),
        }
    }
    text
}
