//! Finding the tags of a PBN file among its comments, sections and stray text.

use crate::formats::{InputError, InputFault, lines::MAX_LINE};

#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// The value is as written, with its backslashes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    BlankLine,
}

#[derive(Default)]
pub struct Scanner {
    /// While inside `{ }`: the line where the comment opened, and its bytes so far.
    comment: Option<(usize, usize)>,
}

/// Whether a line shows that its file is PBN.
pub fn is_pbn_line(line: &str) -> bool {
    let line = line.rsplit_once("}[").map_or(line, |(before, _)| &line[before.len() + 1..]);
    line.strip_prefix('%').is_some_and(|rest| rest.trim_start().starts_with("PBN"))
        || line
            .strip_prefix('[')
            .and_then(tag)
            .is_some_and(|(name, ..)| cards::parse_cards(name).is_err())
}

impl Scanner {
    pub fn scan(
        &mut self,
        line: &str,
        number: usize,
        mut take: impl FnMut(Token) -> Result<(), InputFault>,
    ) -> Result<(), InputError> {
        let mut take = |token| take(token).map_err(|fault| fault.at(number));
        if self.comment.is_none() {
            match line.trim_start().as_bytes() {
                [] => return take(Token::BlankLine),
                [b'%', ..] => return Ok(()),
                _ => {}
            }
        }
        let mut rest = line;
        loop {
            if let Some((opened, bytes)) = self.comment {
                let end = rest.find('}');
                let bytes = bytes + end.unwrap_or(rest.len() + 1);
                if bytes > MAX_LINE {
                    return Err(InputFault::OpenComment.at(opened));
                }
                self.comment = end.is_none().then_some((opened, bytes));
                rest = end.map_or("", |end| &rest[end + 1..]);
            }
            let Some(at) = rest.bytes().position(|byte| matches!(byte, b'[' | b'{' | b';' | b'"'))
            else {
                return Ok(());
            };
            let opener = rest.as_bytes()[at];
            rest = &rest[at + 1..];
            match opener {
                b';' => return Ok(()),
                b'{' => self.comment = Some((number, 0)),
                // A string in a table may hold any of the others.
                b'"' => rest = rest.split_once('"').map_or(rest, |(_, after)| after),
                _ => match tag(rest) {
                    Some((name, value, after)) => {
                        take(Token::Tag { name, value })?;
                        rest = after;
                    }
                    // Stray text is passed over, but a deal must never be.
                    None if is_broken_deal(rest) => return Err(InputFault::BadDealTag.at(number)),
                    None => {}
                },
            }
        }
    }

    pub fn finish(&self) -> Result<(), InputError> {
        self.comment.map_or(Ok(()), |(opened, _)| Err(InputFault::OpenComment.at(opened)))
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
/// The value runs to the first quote that has a bracket after it. Real files are careless with
/// backslashes, as in `[Site "C:\"]`, and with quotes inside a value.
fn tag(after_bracket: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = split_name(after_bracket);
    let rest = rest.strip_prefix('"').filter(|_| !name.is_empty())?;
    let mut ends = memchr::memchr_iter(b'"', rest.as_bytes())
        .take(MAX_QUOTES)
        .filter_map(|at| Some((name, &rest[..at], rest[at + 1..].trim_start().strip_prefix(']')?)));
    let first = ends.next()?;
    // An escaped quote is the end only if nothing better follows on the line.
    let goes_on = first.1.ends_with('\\') && !first.2.trim_start().starts_with('[');
    Some(goes_on.then(|| ends.next()).flatten().unwrap_or(first))
}

/// Keeps a line of nothing but unclosed tags from taking quadratic time.
const MAX_QUOTES: usize = 32;
