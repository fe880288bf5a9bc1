//! What a tag looks like.

use std::sync::Arc;

/// PBN has no sign for an alert, so one with no explanation is a note that says this.
pub const BARE_ALERT: &str = "Alert";

/// No tag needs more than this to reach its last line. It keeps the joining of lines quick.
const MAX_OPEN_TAG: usize = 1024;

/// The tags that make a board what it is.
pub const BOARD_TAGS: [&str; 4] = ["Board", "Dealer", "Vulnerable", "Deal"];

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

/// The name and the value of a line that is just `[Name "value"]`, as nearly every line is.
pub fn plain_tag(line: &str) -> Option<(&str, &str)> {
    let inside = line.strip_prefix('[')?.strip_suffix("\"]")?;
    let (name, rest) =
        inside.split_at(inside.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let value = rest.strip_prefix(" \"")?;
    let is_plain = !value.bytes().any(|byte| matches!(byte, b'"' | b'[' | b'\\'));
    (is_plain && !name.is_empty()).then_some((name, value))
}

/// Where the next tag or comment starts. A string in a table may hold any of their signs, but a
/// lost quote must not hide a deal.
pub fn end_of_other(text: &str) -> usize {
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

/// The tag of a board that a bracket was meant to open, though it opens no tag.
pub fn broken_board_tag(after_bracket: &str) -> Option<&'static str> {
    let tag = board_tag(split_name(after_bracket).0)?;
    (tag != "Deal" || is_broken_deal(after_bracket)).then_some(tag)
}

/// The first tag of a board that stands inside other text.
pub fn hidden_board_tag(text: &str) -> Option<&'static str> {
    text.split('[').skip(1).find_map(starts_as_board_tag)
}

/// The tag of a board that some text would be, if it had a bracket in front.
pub fn starts_as_board_tag(text: &str) -> Option<&'static str> {
    let (name, rest) = split_name(text);
    board_tag(name).filter(|_| rest.starts_with('"'))
}

fn board_tag(name: &str) -> Option<&'static str> {
    BOARD_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(name))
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
pub fn tag(after_bracket: &str) -> Option<(&str, &str, &str)> {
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

/// The text that the value of a tag stands for.
pub fn unescape(value: &str) -> Arc<str> {
    if !value.contains('\\') {
        return value.into();
    }
    value.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
}
