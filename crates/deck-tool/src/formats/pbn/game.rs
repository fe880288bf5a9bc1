//! A piece of a PBN file as it was written.

use std::{ops::Range, sync::Arc};

use super::syntax::BOARD_TAGS;
use crate::{
    deal::Tag,
    formats::{Detail, Unused, hands::is_given},
};

/// The 15 mandatory tags are numbered: first each [`Tag`], and then the [`BOARD_TAGS`].
pub const BOARD: usize = Tag::ALL.len();
pub const DEALER: usize = BOARD + 1;
pub const VULNERABLE: usize = BOARD + 2;
pub const DEAL: usize = BOARD + 3;
pub const MANDATORY_TAGS: usize = DEAL + 1;

pub const MANDATORY_NAMES: [&str; MANDATORY_TAGS] = {
    let mut names = [""; MANDATORY_TAGS];
    let mut number = 0;
    while number < MANDATORY_TAGS {
        names[number] =
            if number < BOARD { Tag::ALL[number].name() } else { BOARD_TAGS[number - BOARD] };
        number += 1;
    }
    names
};

pub fn mandatory_number(name: &str) -> Option<usize> {
    // With constant names, the exact comparison is far quicker, and nearly always enough.
    let exact = MANDATORY_NAMES.iter().position(|known| *known == name);
    exact.or_else(|| MANDATORY_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)))
}

/// One game with the blank line after it, or some lines between two games.
#[derive(Default)]
pub struct Game {
    /// Each line ends with LF.
    pub(super) text: String,
    pub(super) parts: Vec<Part>,
    pub(super) repeats: Vec<Repeat>,
    /// Its first line with bytes that were no text, or else such a line of an earlier game, which
    /// it may repeat.
    pub(super) undecodable: Option<usize>,
    /// Whether its calls or cards have notes or marks that only its text keeps.
    pub has_other_marks: bool,
}

pub(super) struct Part {
    pub span: Range<usize>,
    pub line: usize,
    pub kind: Kind,
}

pub(super) enum Kind {
    Tag(TagPlace),
    /// With its braces, or its semicolon.
    Comment,
    /// A line that starts with `%`.
    Setting,
    /// On one line: the data under a tag, or stray text.
    Text,
}

/// Where the name and the value of a tag are, counted from its bracket.
pub(super) struct TagPlace {
    pub name: Range<usize>,
    pub value: Range<usize>,
    /// Its number, if it is mandatory.
    pub number: Option<usize>,
}

/// A tag as it is written, with its backslashes.
#[derive(Clone, Copy)]
pub(super) struct WrittenTag<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub number: Option<usize>,
    pub line: usize,
}

/// A value that a game takes from an earlier one.
pub(super) struct Repeat {
    pub name: String,
    pub value: Arc<str>,
    /// The line where the tag last had that value.
    pub source_line: usize,
    /// Whether the game lacks the tag altogether. If not, it has `"#"`.
    pub is_inherited: bool,
}

impl WrittenTag<'_> {
    pub fn is(self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Whether the text under it is its data. No mandatory tag has any.
    pub const fn has_section(self) -> bool {
        self.number.is_none()
    }

    pub fn detail(self) -> Detail {
        match self.number.and_then(|number| Tag::ALL.get(number)) {
            Some(&tag) => Detail::Tag(tag),
            None => Detail::OtherTag(self.name.to_owned()),
        }
    }
}

impl Game {
    pub(super) fn text_of(&self, part: &Part) -> &str {
        &self.text[part.span.clone()]
    }

    #[inline]
    pub(super) fn tag_of(&self, part: &Part) -> Option<WrittenTag<'_>> {
        let Kind::Tag(TagPlace { name, value, number }) = &part.kind else { return None };
        let text = self.text_of(part);
        let (name, value) = (&text[name.clone()], &text[value.clone()]);
        Some(WrittenTag { name, value, number: *number, line: part.line })
    }

    pub(super) fn tags(&self) -> impl Iterator<Item = WrittenTag<'_>> {
        self.parts.iter().filter_map(|part| self.tag_of(part))
    }

    /// The tags whose numbers, or lack of one, pass a test. That is quicker than looking at all.
    pub(super) fn tags_where(
        &self,
        test: impl Fn(Option<usize>) -> bool,
    ) -> impl Iterator<Item = WrittenTag<'_>> {
        let passes = move |part: &&Part| matches!(&part.kind, Kind::Tag(tag) if test(tag.number));
        self.parts.iter().filter(passes).filter_map(|part| self.tag_of(part))
    }

    pub(super) fn has_deal_tag(&self) -> bool {
        self.tags_where(|number| number == Some(DEAL)).next().is_some()
    }

    /// Whether it has nothing but tags, as most games do.
    pub(super) fn has_only_tags(&self) -> bool {
        self.parts.iter().all(|part| matches!(part.kind, Kind::Tag(_)))
    }

    /// Each part, with the last tag up to it.
    pub(super) fn parts_under_tags(&self) -> impl Iterator<Item = (&Part, Option<WrittenTag<'_>>)> {
        self.parts.iter().scan(None, |last, part| {
            *last = self.tag_of(part).or(*last);
            Some((part, *last))
        })
    }

    /// Takes off the parts from this one on.
    pub(super) fn split_off(&mut self, first: usize) -> Self {
        let start = self.parts[first].span.start;
        let mut parts = self.parts.split_off(first);
        for Part { span, .. } in &mut parts {
            *span = span.start - start..span.end - start;
        }
        let text = self.text.split_off(start);
        Self { text, parts, undecodable: self.undecodable, ..Self::default() }
    }

    /// Whether it is a game at all, and not only comments or settings.
    pub fn has_tags(&self) -> bool {
        self.tags().next().is_some()
    }

    /// Whether it has an auction or a result, as the second table of a match does.
    pub fn is_played(&self) -> bool {
        let names = ["Auction", "Play", "Contract", "Result", "Score", "ScoreTable"];
        self.tags().any(|tag| is_given(tag.value) && names.iter().any(|name| tag.is(name)))
    }

    /// All that it says besides its number, dealer, vulnerability and deal.
    pub fn unused(&self) -> impl Iterator<Item = Unused<&str>> {
        self.parts_under_tags().filter_map(|(part, last_tag)| {
            let text = self.text_of(part);
            let (detail, text) = match (&part.kind, last_tag) {
                (Kind::Tag(_), Some(tag)) if is_given(tag.value) && !is_read(tag) => {
                    (tag.detail(), tag.value)
                }
                (Kind::Tag(_), _) => return None,
                (Kind::Setting, _) if is_header(text) => return None,
                (Kind::Setting, _) => (Detail::Settings, text),
                (Kind::Comment, _) => (Detail::Comments, text),
                (Kind::Text, Some(tag)) if tag.has_section() => (tag.detail(), text),
                (Kind::Text, _) => (Detail::OtherText, text),
            };
            Some(Unused { line: part.line, detail, text })
        })
    }
}

fn is_read(tag: WrittenTag) -> bool {
    tag.number.is_some_and(|number| number >= BOARD)
}

/// Whether a `%` line says what the file is: its version, its strict form or its encoding.
pub(super) fn is_header(setting: &str) -> bool {
    let text = setting.trim().trim_start_matches('%').trim_start().to_ascii_lowercase();
    let is_version = |rest: &str| rest.trim().parse::<f32>().is_ok();
    text.strip_prefix("pbn").is_some_and(is_version)
        || text == "export"
        || text.starts_with("content-type:")
}
