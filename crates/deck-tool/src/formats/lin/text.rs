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
