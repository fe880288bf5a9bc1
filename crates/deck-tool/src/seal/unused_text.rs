//! The rule that text which the reader did not use may not hold a deal.

use cards::Face;

use super::error::SealError;
use crate::formats::{
    Detail, FULL_HAND, Unused,
    resemblance::{has_deal, has_form_of_deal},
};

/// Looks at the unused text of a file, from first to last.
#[derive(Default)]
pub struct UnusedText {
    /// The cards in the latest lines of it that stand together, and the last of those lines.
    mentions: Mentions,
    last_line: usize,
}

impl UnusedText {
    pub fn check(&mut self, unused: &Unused<impl AsRef<str>>) -> Result<(), SealError> {
        let text = unused.text.as_ref();
        let holds_deal = match &unused.detail {
            // The play of a board names all its cards, and a table of scores has suits and numbers.
            Detail::Auction | Detail::Play => has_deal(text),
            Detail::OtherTag(name) if is_record(name) => has_deal(text),
            _ => self.count(unused.line, text) || has_form_of_deal(text),
        };
        if holds_deal { Err(SealError::DealInUnusedText(unused.line)) } else { Ok(()) }
    }

    /// Adds some text, and tells whether it and what stands with it name more than a hand.
    fn count(&mut self, line: usize, text: &str) -> bool {
        // One blank line does not part the rows of a diagram.
        if line > self.last_line + 2 {
            self.mentions = Mentions::default();
        }
        self.last_line = line + text.matches('\n').count();
        self.mentions.add(text);
        self.mentions.exceed_a_hand()
    }

    /// Text on the two sides of a board does not stand together.
    pub fn start_board(&mut self) {
        self.mentions = Mentions::default();
    }
}

/// Whether a tag of PBN has calls, tricks or scores under it.
fn is_record(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    matches!(name.as_str(), "auction" | "play" | "note") || name.ends_with("table")
}

/// Counts the cards that a text names. It counts faces and ignores suits, so that the spelling
/// and the layout do not matter: `♠KT3`, `KT3.`, `K 10 3` and `S-K S-10 S-3` are three each.
#[derive(Default)]
struct Mentions {
    cards: usize,
    /// How many of them are aces, kings, queens or jacks.
    honours: usize,
}

impl Mentions {
    /// With fewer honours than this, the text is a table of numbers, such as scores.
    const MIN_HONOURS: usize = 3;

    fn add(&mut self, text: &str) {
        for word in text.split(|sign: char| !sign.is_ascii_alphanumeric()) {
            let faces = faces_in(word);
            self.cards += faces.len();
            self.honours += faces.matches(['A', 'K', 'Q', 'J']).count();
        }
        let pictures = text.chars().filter(|sign| ('🂡'..='🃞').contains(sign)).count();
        self.cards += pictures;
        self.honours += pictures;
    }

    const fn exceed_a_hand(&self) -> bool {
        self.cards > FULL_HAND && self.honours >= Self::MIN_HONOURS
    }
}

/// A character for each face in a word, if it is nothing but faces and suits.
fn faces_in(word: &str) -> String {
    let is_name = word.len() > 2 && word.parse::<Face>().is_ok();
    if is_name {
        return word[..1].to_ascii_uppercase();
    }
    // "that" and "sat" are words, but "kt3" is not.
    let has_digit = word.contains(|sign: char| sign.is_ascii_digit());
    let word = if has_digit { word.to_ascii_uppercase() } else { word.to_owned() };
    let faces = word.replace("10", "T").replace(['S', 'H', 'D', 'C', 's', 'h', 'd', 'c'], "");
    if faces.chars().all(|face| "AKQJT98765432".contains(face)) { faces } else { String::new() }
}
