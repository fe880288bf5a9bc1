//! Reading LIN.
//!
//! ```text
//! file = (key "|" value "|")..., where a key is two letters
//! md   = dealer South "," West "," North ["," [East]]
//! ```
//!
//! `qx` and `ah` give the number of a board, and `sv` its vulnerability. The rest is skipped.

use cards::Card;

use super::boards::{Boards, Field};
use crate::formats::{
    InputFault, InputNote, Lines, ReadError, Sink,
    lines::MAX_LINE,
    resemblance::{Mentions, has_card, has_deal, has_form_of_deal},
};

pub fn is_lin_line(line: &str) -> bool {
    let starts_with_key =
        line.split_once('|').is_some_and(|(key, _)| is_key(key) && key.parse::<Card>().is_err());
    starts_with_key && line.matches('|').nth(1).is_some()
        || line.starts_with("md|")
        || line.contains("|md|")
}

pub fn read(lines: &mut Lines, sink: &mut dyn Sink) -> Result<(), ReadError> {
    let mut reader = Reader::new(sink);
    while let Some(line) = lines.next()? {
        reader.read_line(&line.text, line.number)?;
    }
    reader.finish()
}

pub(super) struct Reader<'a> {
    sink: &'a mut dyn Sink,
    /// The text since the last bar.
    field: Field,
    /// The key whose value that is.
    key: Option<String>,
    /// Whether the last field with any text was `md` or its value.
    follows_hands: bool,
    boards: Boards,
}

impl<'a> Reader<'a> {
    pub(super) fn new(sink: &'a mut dyn Sink) -> Self {
        Self {
            sink,
            field: Field::default(),
            key: None,
            follows_hands: false,
            boards: Boards::default(),
        }
    }

    pub(super) fn read_line(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        for (index, part) in text.split('|').enumerate() {
            if index > 0 {
                self.end_field()?;
            }
            if self.field.text.is_empty() {
                self.field.line = line;
            }
            self.field.text += part.trim();
        }
        if self.field.text.len() > MAX_LINE {
            Err(InputFault::LongLine.at(self.field.line).into())
        } else {
            Ok(())
        }
    }

    pub(super) fn finish(mut self) -> Result<(), ReadError> {
        let line = self.field.line;
        let ends_in_hands = self.key.as_deref() == Some("md");
        self.end_field()?;
        if ends_in_hands && !self.boards.has_whole_deal() {
            return Err(InputFault::BrokenLinDeal.at(line).into());
        }
        self.boards.close(self.sink)
    }

    fn end_field(&mut self) -> Result<(), ReadError> {
        let field = std::mem::take(&mut self.field);
        let Some(key) = self.key.take() else {
            return self.take_key(field);
        };
        self.follows_hands = key == "md";
        if !self.follows_hands
            && let Some(note) = note_on_value(&field.text)
        {
            self.sink.note(field.line, note);
        }
        self.boards.take(&key, &field, self.sink)
    }

    /// A field that is no key is skipped alone, so that one lost bar does not shift all the rest.
    fn take_key(&mut self, Field { text, line }: Field) -> Result<(), ReadError> {
        if self.follows_hands && self.is_rest_of_hands(&text) {
            return Err(InputFault::BrokenLinDeal.at(line).into());
        }
        if is_key(&text) {
            self.key = Some(text.to_ascii_lowercase());
        } else if has_card(&text) {
            self.sink.note(line, InputNote::Skipped(text));
        } else if !text.is_empty() {
            self.sink.note(line, InputNote::Unread(text));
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

/// The note on the value of a key other than `md`. Like a comment, it may quote one hand.
fn note_on_value(text: &str) -> Option<InputNote> {
    // Most values are a call or a card.
    if text.len() < 6 {
        return None;
    }
    let mut mentions = Mentions::default();
    mentions.add(text);
    if has_form_of_deal(text) || mentions.exceed_a_hand() && has_deal(text) {
        Some(InputNote::Skipped(text.to_owned()))
    } else {
        mentions.exceed_a_hand().then_some(InputNote::CardsInComment)
    }
}

fn is_key(text: &str) -> bool {
    text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}
