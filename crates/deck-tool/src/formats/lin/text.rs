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
    let suit = |letter| Suit::ALL.into_iter().find(|suit| suit.letter() == letter);
    respell_suits(&one_line(text).replace('|', FOR_BAR), '\\', '!', suit)
}

pub fn write_name(name: &str) -> String {
    one_line(name).replace('|', FOR_BAR).replace(',', FOR_COMMA)
}

pub fn read_name(name: &str) -> String {
    one_line(name).replace(FOR_BAR, "|").replace(FOR_COMMA, ",")
}

pub fn read_text(value: &str) -> String {
    let suit = |letter: char| {
        Suit::ALL.into_iter().find(|suit| suit.letter() == letter.to_ascii_uppercase())
    };
    respell_suits(&value.replace(FOR_BAR, "|"), '!', '\\', suit)
}

/// Gives each suit the `new` sign in place of the `old`. A letter that starts a word is no suit.
fn respell_suits(text: &str, old: char, new: char, suit_of: fn(char) -> Option<Suit>) -> String {
    let mut pieces = text.split(old);
    let mut respelt = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let mut signs = piece.chars();
        let suit = signs.next().and_then(suit_of);
        if let Some(suit) = suit.filter(|_| may_follow_suit(signs.as_str())) {
            respelt.extend([new, suit.letter()]);
            respelt.push_str(signs.as_str());
        } else {
            respelt.push(old);
            respelt.push_str(piece);
        }
    }
    respelt
}

/// `4!S`, `!hKxx` and `!Cs` have suits, but `NO!DOUBLE` and `C:\Data` have none.
fn may_follow_suit(text: &str) -> bool {
    let letters = text.split(|sign: char| !sign.is_ascii_alphabetic()).next().unwrap_or_default();
    letters == "s" || letters.chars().all(|letter| "AKQJTXx".contains(letter))
}
