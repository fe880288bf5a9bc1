//! The commentary on a board.

use cards::Seat;
use plumbing::is_unprintable;

/// Text as PBN has it, where `\S`, `\H`, `\D` and `\C` stand for the suits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub text: String,
    /// How many calls and cards come before it.
    pub after: usize,
    /// Whether it stands in front of the hands.
    pub is_introduction: bool,
}

impl Comment {
    /// The same without control characters other than line ends, unless it is blank.
    pub fn cleaned(self) -> Option<Self> {
        let text = self.text.replace(|sign| sign != '\n' && is_unprintable(sign), " ");
        let lines: Vec<&str> = text.trim().lines().map(str::trim_end).collect();
        (!lines.is_empty()).then(|| Self { text: lines.join("\n"), ..self })
    }
}

/// Whether a text speaks of a seat or a side, and so may be false once the board is turned.
pub fn names_a_seat(text: &str) -> bool {
    // A lone S is more often the spades.
    let is_seat = |word: &str| {
        matches!(word, "N" | "E" | "W" | "NS" | "EW")
            || word.len() > 1 && Seat::from_name(word).is_some()
    };
    let mut words = text.split(|sign: char| !sign.is_alphanumeric());
    words.any(is_seat) || text.contains(['东', '東', '南', '西', '北'])
}
