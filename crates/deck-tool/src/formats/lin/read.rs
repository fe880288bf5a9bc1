//! Reading LIN.
//!
//! ```text
//! file = (key "|" value "|")..., where a key is two letters
//! md   = dealer South "," West "," North ["," [East]]
//! ```
//!
//! `qx` and `ah` give the number of a board, and `sv` its vulnerability. `pn` has the names,
//! and the keys of `read_played` have the calls, the cards and the commentary. The rest is not used.

use cards::Card;

use super::boards::Boards;
use crate::formats::{
    Detail, FormatReader, Found, InputError, InputFault, InputNote, Lines,
    lines::MAX_LINE,
    resemblance::{StrayCards, has_card, has_deal},
};

pub fn is_lin_line(line: &str) -> bool {
    let starts_with_key =
        line.split_once('|').is_some_and(|(key, _)| is_key(key) && key.parse::<Card>().is_err());
    starts_with_key && line.matches('|').nth(1).is_some()
        || line.starts_with("md|")
        || line.contains("|md|")
}

pub struct Reader<'a> {
    lines: Lines<'a>,
    fields: Fields,
    found: Found,
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, fields: Fields::default(), found: Found::default() }
    }
}

impl FormatReader for Reader<'_> {
    fn advance(&mut self) -> Result<bool, InputError> {
        match self.lines.next_of_any_bytes()? {
            Some(line) => {
                self.fields.boards.is_undecodable |= line.is_undecodable;
                self.fields.read(&line.text, line.number, &mut self.found).map(|()| true)
            }
            None => self.fields.finish(&mut self.found).map(|()| false),
        }
    }

    fn found(&mut self) -> &mut Found {
        &mut self.found
    }
}

/// Cuts text into keys and their values.
#[derive(Default)]
pub(super) struct Fields {
    /// The text since the last bar, and the line where it starts.
    text: String,
    line: usize,
    /// The key whose value that is, in lower case. It is empty if a key comes next.
    key: String,
    /// Whether the last value was that of `md`.
    follows_hands: bool,
    stray_cards: StrayCards,
    boards: Boards,
}

impl Fields {
    pub(super) fn read(
        &mut self,
        text: &str,
        line: usize,
        found: &mut Found,
    ) -> Result<(), InputError> {
        for (index, part) in text.split('|').enumerate() {
            if index > 0 {
                self.end_field(found)?;
            }
            if self.text.is_empty() {
                self.line = line;
            } else if matches!(self.key.as_str(), "an" | "nt" | "at" | "pn") {
                // A text that goes on in this line keeps its line end. Hands and calls do not.
                self.text.push('\n');
            }
            self.text += part.trim();
        }
        // A value may run over several lines, but a key does not.
        if self.key.is_empty() && self.text.len() > 2 {
            self.end_field(found)?;
        }
        if self.text.len() > MAX_LINE { Err(InputFault::LongLine.at(self.line)) } else { Ok(()) }
    }

    pub(super) fn finish(&mut self, found: &mut Found) -> Result<(), InputError> {
        let ends_in_hands = self.key == "md";
        if !ends_in_hands && has_deal(&self.text) {
            return Err(InputFault::SecondFormat.at(self.line));
        }
        self.end_field(found)?;
        if ends_in_hands && !self.boards.has_whole_deal() {
            return Err(InputFault::BrokenLinDeal.at(self.line));
        }
        self.boards.close(found);
        Ok(())
    }

    fn end_field(&mut self, found: &mut Found) -> Result<(), InputError> {
        let taken = if self.key.is_empty() { self.take_key(found) } else { self.take_value(found) };
        self.text.clear();
        taken.map_err(|fault| fault.at(self.line))
    }

    fn take_value(&mut self, found: &mut Found) -> Result<(), InputFault> {
        self.follows_hands = self.key == "md";
        self.boards.take(&self.key, self.text.trim_end(), self.line, found)?;
        self.key.clear();
        Ok(())
    }

    /// A field that is no key is skipped alone, so that one lost bar does not shift all the rest.
    fn take_key(&mut self, found: &mut Found) -> Result<(), InputFault> {
        let text = &self.text;
        if self.follows_hands && self.is_rest_of_hands(text) {
            return Err(InputFault::BrokenLinDeal);
        } else if is_key(text) {
            self.key.push_str(text);
            self.key.make_ascii_lowercase();
            self.stray_cards = StrayCards::default();
        } else if self.stray_cards.make_a_deal(text) {
            return Err(InputFault::SecondFormat);
        } else if !text.is_empty() {
            found.unused(self.line, Detail::OtherText, text);
            if has_card(text) {
                found.note(self.line, InputNote::Skipped(text.clone()));
            }
        }
        Ok(())
    }

    /// Whether a stray bar has parted this text from the hands before it.
    fn is_rest_of_hands(&self, text: &str) -> bool {
        let is_cards = |text: &str| text.chars().all(|sign| "SHDCAKQJT1098765432, ".contains(sign));
        if is_key(text) {
            // `ah` is a key, and `AH` beside missing cards is an ace and a suit.
            is_cards(text) && !self.boards.has_whole_deal()
        } else {
            text.contains(char::is_alphanumeric) && is_cards(&text.to_ascii_uppercase())
        }
    }
}

fn is_key(text: &str) -> bool {
    text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}
