//! Keeping the tags, sections and comments of a game that are no mandatory tags.

use std::{mem, sync::Arc};

use super::LeftOut;
use crate::{
    deal::{Supplement, SupplementalTag},
    formats::{InputError, InputFault, lines::MAX_LINE},
};

/// The tags that say nothing of a seat or a side.
const WITHOUT_SEATS: [&str; 17] = [
    "Annotator",
    "AnnotatorNA",
    "Application",
    "BCFlags",
    "Competition",
    "EventDate",
    "EventSponsor",
    "Generator",
    "Mode",
    "Round",
    "Section",
    "Stage",
    "Table",
    "Time",
    "TimeControl",
    "UTCDate",
    "UTCTime",
];

/// How many different tags can be repeated with `"#"`. PBN defines fewer than this.
const MAX_NAMES: usize = 128;

/// Takes out all that may be false once the hands have changed seats, and adds it to `left_out`.
pub fn remove_seated(supplement: &mut Supplement, line: usize, left_out: &mut LeftOut) {
    let mut comments = mem::take(&mut supplement.comments);
    supplement.tags.retain_mut(|tag| {
        let holds = WITHOUT_SEATS.iter().any(|name| name.eq_ignore_ascii_case(&tag.name));
        if holds {
            // None of these tags has data under it.
            comments += &mem::take(&mut tag.section);
        } else {
            left_out.add_tag(&tag.name, line);
        }
        holds
    });
    if !comments.is_empty() {
        left_out.add_comment(line);
    }
}

/// Gathers the supplement of one game after another.
#[derive(Default)]
pub struct Gatherer {
    supplement: Supplement,
    /// The line of the first piece of `supplement`, and that of the last.
    first_line: Option<usize>,
    last_line: usize,
    bytes: usize,
    earlier: Vec<EarlierValue>,
}

/// The value that a tag had last, which `"#"` repeats.
struct EarlierValue {
    name: String,
    value: Arc<str>,
    /// Whether a value has begun with `##`. From then on, a game that lacks the tag repeats it too.
    is_inherited: bool,
}

/// How much had been gathered at some moment: so many tags, and so many bytes after the last.
#[derive(Clone, Copy)]
pub struct Mark {
    tags: usize,
    bytes: usize,
}

impl Gatherer {
    pub fn add_tag(&mut self, name: &str, value: &str, line: usize) -> Result<(), InputError> {
        let tag =
            SupplementalTag { name: name.to_owned(), value: value.into(), section: String::new() };
        self.supplement.tags.push(tag);
        self.count(name.len() + value.len(), line)
    }

    /// Adds data, or a whole comment, under the last tag.
    pub fn add_text(&mut self, text: &str, line: usize) -> Result<(), InputError> {
        let is_new_line = line != self.last_line;
        let last = self.last_text();
        if last.is_empty() && text.trim().is_empty() {
            return Ok(());
        }
        if is_new_line && !last.is_empty() {
            last.push('\n');
        }
        last.push_str(text);
        self.count(text.len() + 1, line)
    }

    /// Adds one line's part of a comment in braces. It is closed after every part.
    pub fn add_comment(
        &mut self,
        text: &str,
        opened: usize,
        line: usize,
    ) -> Result<(), InputError> {
        if line == opened {
            return self.add_text(&format!("{{{text}}}"), line);
        }
        self.last_text().pop();
        self.add_text(&format!("{text}}}"), line)
    }

    pub fn mark(&mut self) -> Mark {
        Mark { tags: self.supplement.tags.len(), bytes: self.last_text().len() }
    }

    /// Ends a game. What came after `next_game` belongs to the next one.
    pub fn take(&mut self, next_game: Option<Mark>) -> Supplement {
        let mut rest = Supplement::default();
        if let Some(mark) = next_game {
            rest.tags = self.supplement.tags.split_off(mark.tags);
            self.last_text().split_off(mark.bytes).trim_start().clone_into(&mut rest.comments);
        }
        let mut supplement = mem::replace(&mut self.supplement, rest);
        self.first_line = None;
        self.bytes = 0;
        self.write_out_repeats(&mut supplement);
        supplement
    }

    /// The line of a comment that came after the last game.
    pub const fn line_left_over(&self) -> Option<usize> {
        self.first_line
    }

    fn last_text(&mut self) -> &mut String {
        match self.supplement.tags.last_mut() {
            Some(tag) => &mut tag.section,
            None => &mut self.supplement.comments,
        }
    }

    fn count(&mut self, bytes: usize, line: usize) -> Result<(), InputError> {
        let first_line = *self.first_line.get_or_insert(line);
        self.last_line = line;
        self.bytes += bytes;
        if self.bytes > MAX_LINE { Err(InputFault::LongGame.at(first_line)) } else { Ok(()) }
    }

    /// Replaces `"#"` and `"##"` with what they stand for, since the game before may be left out.
    fn write_out_repeats(&mut self, supplement: &mut Supplement) {
        for tag in &mut supplement.tags {
            self.resolve(tag);
        }
        for earlier in self.earlier.iter().filter(|earlier| earlier.is_inherited) {
            if !supplement.tags.iter().any(|tag| tag.name == earlier.name) {
                supplement.tags.push(SupplementalTag {
                    name: earlier.name.clone(),
                    value: Arc::clone(&earlier.value),
                    section: String::new(),
                });
            }
        }
    }

    fn resolve(&mut self, tag: &mut SupplementalTag) {
        let is_new = !self.earlier.iter().any(|earlier| earlier.name == tag.name);
        if is_new && self.earlier.len() < MAX_NAMES {
            let name = tag.name.clone();
            self.earlier.push(EarlierValue { name, value: "?".into(), is_inherited: false });
        }
        let Some(earlier) = self.earlier.iter_mut().find(|earlier| earlier.name == tag.name) else {
            return;
        };
        earlier.is_inherited |= tag.value.starts_with("##");
        match tag.value.strip_prefix("##") {
            Some("" | "#") => {}
            Some(own) => earlier.value = own.into(),
            None if &*tag.value == "#" => {}
            None => earlier.value = Arc::clone(&tag.value),
        }
        tag.value = Arc::clone(&earlier.value);
    }
}
