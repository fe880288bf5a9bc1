//! Telling whether two texts are the same, without holding either.

use sha2::{Digest, Sha256};

use crate::{deal::Tag, formats::pbn::UTF_8_LINE};

/// `generate` writes no line as long as this.
const MAX_LINE: usize = 64 * 1024;

/// From one checkpoint to the next, a text grows by one line and one in so many more.
const CHECKPOINT_SPACING: u64 = 16;

/// A digest of some text that does not depend on its line ends or its heading.
#[derive(Default)]
pub struct TextDigest {
    hash: Sha256,
    line: Vec<u8>,
    /// The line ends that no text has followed yet.
    line_ends: usize,
    follows_return: bool,
    follows_header: bool,
    /// The digests of ever longer beginnings of the text, which show a difference early.
    checkpoints: Vec<[u8; 32]>,
    lines: u64,
    next_checkpoint: u64,
}

/// What is remembered of a whole text.
#[derive(PartialEq, Eq)]
pub struct WholeDigest {
    checkpoints: Vec<[u8; 32]>,
    hash: [u8; 32],
}

impl TextDigest {
    pub fn add(&mut self, text: &[u8]) {
        for &byte in text {
            match byte {
                b'\n' if self.follows_return => {}
                b'\r' | b'\n' => self.end_line(),
                _ => self.line.push(byte),
            }
            self.follows_return = byte == b'\r';
        }
        if self.line.len() > MAX_LINE {
            self.hash.update(std::mem::take(&mut self.line));
        }
    }

    /// Whether the text so far may be the beginning of another, as far as its last checkpoint shows.
    pub fn may_begin(&self, whole: &WholeDigest) -> bool {
        let Some((last, earlier)) = self.checkpoints.split_last() else { return true };
        whole.checkpoints.get(earlier.len()) == Some(last)
    }

    pub fn finish(mut self) -> WholeDigest {
        self.end_line();
        WholeDigest { checkpoints: self.checkpoints, hash: self.hash.finalize().into() }
    }

    fn count_line(&mut self) {
        self.lines += 1;
        if self.lines > self.next_checkpoint {
            self.checkpoints.push(self.hash.clone().finalize().into());
            self.next_checkpoint = self.lines + self.lines / CHECKPOINT_SPACING;
        }
    }

    fn end_line(&mut self) {
        // `generate` declares UTF-8 only where the heading needs it.
        let follows_header = std::mem::replace(&mut self.follows_header, self.line == b"% EXPORT");
        if follows_header && self.line == UTF_8_LINE.as_bytes() {
            return self.line.clear();
        }
        if !self.line.is_empty() {
            self.hash.update(std::mem::take(&mut self.line_ends).to_le_bytes());
            self.hash.update(without_heading(&self.line));
            self.hash.update("\n");
            self.count_line();
        }
        self.line.clear();
        self.line_ends += 1;
    }
}

/// A line without the value of its tag, if it has nothing but one tag of a heading.
fn without_heading(line: &[u8]) -> &[u8] {
    let name_of_tag = |tag: Tag| {
        let name = tag.name().as_bytes();
        let value = line.strip_prefix(b"[")?.strip_prefix(name)?.strip_prefix(b" \"")?;
        is_one_value(value.strip_suffix(b"\"]")?).then(|| &line[..=name.len()])
    };
    Tag::HEADING.into_iter().find_map(name_of_tag).unwrap_or(line)
}

/// Whether each quote and each backslash is escaped, so that no reader ends the value early or late.
fn is_one_value(value: &[u8]) -> bool {
    let mut bytes = value.iter();
    while let Some(byte) = bytes.next() {
        if *byte == b'"' || *byte == b'\\' && !matches!(bytes.next(), Some(b'"' | b'\\')) {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_shows_soon_after_its_line() {
        let mut whole = TextDigest::default();
        whole.add("same\r\n".repeat(1000).as_bytes());
        let whole = whole.finish();
        for same_lines in [0, 5, 100, 900] {
            let mut digest = TextDigest::default();
            digest.add("same\n".repeat(same_lines).as_bytes());
            assert!(digest.may_begin(&whole), "{same_lines}");
            digest.add(format!("other\n{}", "same\n".repeat(same_lines / 16)).as_bytes());
            assert!(!digest.may_begin(&whole), "{same_lines}");
        }
    }
}
