//! Cutting text into tokens.

use std::{iter, ops::Range};

use crate::text::fold_char;

fn is_separator(typed: char) -> bool {
    fold_char(typed).is_some_and(|plain| {
        matches!(
            plain,
            ' ' | ','
                | ';'
                | '、'
                | '"'
                | '\''
                | '`'
                | '('
                | ')'
                | '['
                | ']'
                | '{'
                | '}'
                | '<'
                | '>'
        ) || !plain.is_ascii() && "“”‘’„«»「」『』【】《》〈〉〔〕".contains(plain)
    })
}

/// The tokens of the text. A phrase such as `queen of spades` or `big joker` is one token.
pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    ranges(text).map(|range| &text[range])
}

/// Where each token lies in the text.
pub(super) fn ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut words = words(text).peekable();
    iter::from_fn(move || {
        let mut last = words.next()?;
        let start = last.start;
        while let Some(next) =
            words.next_if(|next| joined(&text[last.clone()], &text[next.clone()]))
        {
            last = next;
        }
        Some(start..last.end)
    })
}

fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    iter::from_fn(move || {
        let start = end + text[end..].find(|typed| !is_separator(typed))?;
        end = text[start..].find(is_separator).map_or(text.len(), |len| start + len);
        Some(start..end)
    })
}

/// Whether two neighbouring words belong to one phrase.
fn joined(left: &str, right: &str) -> bool {
    let is = |word: &str, plain: &str| word.chars().filter_map(fold_char).eq(plain.chars());
    let is_any = |word, plains: &[&str]| plains.iter().any(|plain| is(word, plain));
    is(left, "of")
        || is(right, "of")
        || is(right, "joker") && is_any(left, &["big", "red", "small", "little", "black"])
        || is(right, "trump") && is_any(left, &["b", "l"])
}
