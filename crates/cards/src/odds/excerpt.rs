//! The texts that have been read, and the line of one that an error shows.

use std::sync::Arc;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The line of a text in which something is wrong, cut in two at that place.
///
/// It is as it was typed, so it may be long, and may hold control characters. Space at the end of
/// the text is left out.
///
/// ```
/// use cards::{Condition, DealPlan};
///
/// let error = Condition::parse("balanced(N) and\nhcp(N) > lots", &DealPlan::bridge()).unwrap_err();
/// let excerpt = error.excerpt;
/// assert_eq!((excerpt.line, &*excerpt.before, &*excerpt.after), (2, "hcp(N) > ", "lots"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// The number of the line, from 1. A line ends with `\n`, `\r\n` or `\r`.
    pub line: usize,
    /// The line up to the place.
    pub before: String,
    /// The line from the place on, without its end.
    pub after: String,
    /// Whether the text is a [`Script`](super::Script), and not a condition or a question.
    pub is_script: bool,
}

/// A text that has been read. Its clones share the characters.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    typed: Arc<str>,
    is_script: bool,
}

impl Text {
    pub(crate) fn new(typed: &str, is_script: bool) -> Self {
        Self { typed: typed.into(), is_script }
    }

    /// The line at the place after `at` characters.
    pub(crate) fn excerpt(&self, at: usize) -> Excerpt {
        let text = self.typed.trim_end();
        let offset = text.char_indices().nth(at).map_or(text.len(), |(offset, _)| offset);
        let (before, after) = text.split_at(offset);
        let lines_ended = before.matches(LINE_ENDS).count() - before.matches("\r\n").count();
        Excerpt {
            line: lines_ended + 1,
            before: before.rsplit_once(LINE_ENDS).map_or(before, |(_, last)| last).to_owned(),
            after: after.split_once(LINE_ENDS).map_or(after, |(first, _)| first).to_owned(),
            is_script: self.is_script,
        }
    }
}
