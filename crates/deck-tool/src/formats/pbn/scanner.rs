//! Finding the tags of a PBN file among its comments, sections and stray text.

use crate::formats::{InputError, InputFault, ReadError, lines::MAX_LINE};

#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// The value is as written, with its backslashes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// The name after a bracket that opens no tag.
    BrokenTag(&'a str),
    BlankLine,
    /// One line's part of a comment, which opened at this line.
    Comment {
        text: &'a str,
        opened: usize,
        /// If not, it runs from a semicolon to the end of the line.
        is_braced: bool,
    },
    /// A line that starts with `%`.
    Escape(&'a str),
    /// The data of a section, or stray text.
    Other(&'a str),
}

#[derive(Default)]
pub struct Scanner {
    comment: Option<OpenComment>,
    open_tag: Option<OpenTag>,
}

/// A `{` that has not been closed yet.
#[derive(Clone, Copy)]
struct OpenComment {
    opened: usize,
    /// Its length so far.
    bytes: usize,
}

/// The start of a tag that goes on in the next line.
struct OpenTag {
    text: String,
    line: usize,
}

/// No tag needs more than this to reach its last line. It keeps the joining of lines quick.
const MAX_OPEN_TAG: usize = 1024;

/// Whether a line shows that its file is PBN.
pub fn is_pbn_line(line: &str) -> bool {
    let line = line.rsplit_once("}[").map_or(line, |(before, _)| &line[before.len() + 1..]);
    let is_tag = |text| {
        tag(text).is_some_and(|(name, ..)| cards::parse_cards(name).is_err())
            || is_broken_deal(text)
    };
    line.strip_prefix('%').is_some_and(|rest| rest.trim_start().starts_with("PBN"))
        || line.strip_prefix('[').is_some_and(is_tag)
}

/// Whether the text is the start of a tag, and ends where the tag could go on in the next line.
pub fn is_open_tag(text: &str) -> bool {
    let Some((name, rest)) =
        text.strip_prefix('[').filter(|_| text.len() < MAX_OPEN_TAG).map(split_name)
    else {
        return false;
    };
    match rest.trim_end().strip_prefix('"').map(|value| value.split_once('"')) {
        None => rest.is_empty(),
        Some(Some((_, after))) => after.is_empty(),
        // Mail programs wrap the one value that is long.
        Some(None) => name.eq_ignore_ascii_case("Deal"),
    }
}

impl Scanner {
    /// Gives `take` each token of a line, with the line where it starts.
    pub fn scan(
        &mut self,
        line: &str,
        number: usize,
        take: &mut impl FnMut(Token, usize) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        if let Some(OpenTag { text: start, line: first }) = self.open_tag.take() {
            if !line.trim().is_empty() && !line.trim_start().starts_with(['[', '%']) {
                return self.scan_text(&format!("{start} {line}"), first, take);
            }
            take(stray_bracket(&start, first)?, first)?;
        }
        match line.trim_start().as_bytes() {
            [] if self.comment.is_none() => take(Token::BlankLine, number),
            [b'%', ..] if self.comment.is_none() => take(Token::Escape(line), number),
            _ => self.scan_text(line, number, take),
        }
    }

    fn scan_text(
        &mut self,
        mut rest: &str,
        number: usize,
        take: &mut impl FnMut(Token, usize) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        loop {
            if let Some(OpenComment { opened, bytes }) = self.comment {
                let (text, after) =
                    rest.split_once('}').map_or((rest, None), |(text, after)| (text, Some(after)));
                if bytes + text.len() >= MAX_LINE {
                    return Err(InputFault::OpenComment.at(opened).into());
                }
                take(Token::Comment { text, opened, is_braced: true }, number)?;
                self.comment = after
                    .is_none()
                    .then_some(OpenComment { opened, bytes: bytes + text.len() + 1 });
                rest = after.unwrap_or("");
            }
            let (other, marked) = rest.split_at(end_of_other(rest));
            if !other.is_empty() {
                take(Token::Other(other), number)?;
            }
            rest = marked.get(1..).unwrap_or("");
            match marked.bytes().next() {
                None => return Ok(()),
                Some(b';') => {
                    return take(
                        Token::Comment { text: rest, opened: number, is_braced: false },
                        number,
                    );
                }
                Some(b'{') => self.comment = Some(OpenComment { opened: number, bytes: 0 }),
                Some(_) => match tag(rest) {
                    Some((name, value, after)) => {
                        take(Token::Tag { name, value }, number)?;
                        rest = after;
                    }
                    None if is_open_tag(marked) => {
                        self.open_tag = Some(OpenTag { text: marked.to_owned(), line: number });
                        return Ok(());
                    }
                    None => {
                        stray_bracket(marked, number)?;
                        take(Token::BrokenTag(split_name(rest).0), number)?;
                    }
                },
            }
        }
    }

    pub fn finish(
        &self,
        take: &mut impl FnMut(Token, usize) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        if let Some(OpenTag { text, line }) = &self.open_tag {
            take(stray_bracket(text, *line)?, *line)?;
        }
        self.comment
            .map_or(Ok(()), |comment| Err(InputFault::OpenComment.at(comment.opened).into()))
    }
}

/// Where the next tag or comment starts. A string in a table may hold any of their signs, but a
/// lost quote must not hide a deal.
fn end_of_other(text: &str) -> usize {
    let mut from = 0;
    while let Some(at) = text[from..].find(['[', '{', ';', '"']).map(|at| from + at) {
        if !text[at..].starts_with('"') {
            return at;
        }
        let string = text[at + 1..].split_once('"').map(|(string, _)| string);
        from = at
            + 1
            + string
                .filter(|string| !string.contains("[Deal"))
                .map_or(0, |string| string.len() + 1);
    }
    text.len()
}

/// A bracket that opens no tag is stray text, unless it was meant to open a deal.
fn stray_bracket(text: &str, line: usize) -> Result<Token<'_>, InputError> {
    if is_broken_deal(&text[1..]) {
        Err(InputFault::BadDealTag.at(line))
    } else {
        Ok(Token::Other(text))
    }
}

fn split_name(after_bracket: &str) -> (&str, &str) {
    let text = after_bracket.trim_start();
    let len = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    (&text[..len], text[len..].trim_start())
}

fn is_broken_deal(after_bracket: &str) -> bool {
    let (name, rest) = split_name(after_bracket);
    // Looking no further than the next bracket keeps a line of them from taking quadratic time.
    let has_seat = || rest.chars().find(|sign| matches!(sign, ':' | '[')) == Some(':');
    name.eq_ignore_ascii_case("Deal") && (rest.is_empty() || rest.starts_with('"') || has_seat())
}

/// The name and value of the tag that follows a `[`, and the text after its `]`.
///
/// The value runs to the first quote that has a bracket after it and is not escaped. Real files are
/// careless with quotes inside a value, and with backslashes, as in `[Site "C:\"]`.
fn tag(after_bracket: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = split_name(after_bracket);
    let rest = rest.strip_prefix('"').filter(|_| !name.is_empty())?;
    let mut ends = memchr::memchr_iter(b'"', rest.as_bytes())
        .take(MAX_QUOTES)
        .filter_map(|at| Some((name, &rest[..at], rest[at + 1..].trim_start().strip_prefix(']')?)));
    let first = ends.next()?;
    let is_escaped = |value: &str| (value.len() - value.trim_end_matches('\\').len()) % 2 == 1;
    // An escaped quote is the end only if another tag follows it, or nothing better does.
    let is_end = |&(_, value, after): &(&str, &str, &str)| {
        !is_escaped(value)
            || after
                .trim_start()
                .strip_prefix('[')
                .is_some_and(|next| split_name(next).1.starts_with('"'))
    };
    Some(Some(first).filter(is_end).or_else(|| ends.find(is_end)).unwrap_or(first))
}

/// Keeps a line of nothing but unclosed tags from taking quadratic time.
const MAX_QUOTES: usize = 128;
