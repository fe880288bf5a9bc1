//! Text that is the same in both languages: the user's own, and the names of ranks.

use cards::Rank;
use plumbing::{OutputStyle, is_unprintable};

/// On one line, with nothing that a terminal would obey.
pub fn one_line(text: &str) -> String {
    let words = text.split(|sign: char| sign.is_whitespace() || is_unprintable(sign));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn rank_name(style: OutputStyle, rank: Rank) -> String {
    match rank {
        Rank::Face(face) => face.to_string(),
        Rank::Joker(joker) => style.card(joker.into()),
    }
}
