//! The user's own text, in full.

use plumbing::is_unprintable;

/// On one line, with nothing that a terminal would obey.
pub fn one_line(text: &str) -> String {
    let words = text.split(|sign: char| sign.is_whitespace() || is_unprintable(sign));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
