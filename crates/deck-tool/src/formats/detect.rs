//! Telling the format of a file from how it starts.

use std::io::{self, BufRead};

use serde::de::IgnoredAny;

use super::{
    InputError,
    csv::Header,
    json::Dialect,
    lin,
    lines::{self, Lines, MAX_LINE},
    pbn, text,
};

/// The formats that are read line by line.
pub enum LineFormat {
    Text,
    Csv(Header),
    Pbn,
    Lin,
}

/// Titles and comments may come first, but only so much is held in memory.
const MAX_AHEAD: usize = 2 * MAX_LINE;
/// What holding a line costs besides its text.
const LINE_OVERHEAD: usize = 32;

/// Reads the first characters into `head`, and tells whether they open JSON. That comes before
/// any line is read, since a whole file of JSON may be one line.
pub fn json_dialect(source: &mut impl BufRead, head: &mut Vec<u8>) -> io::Result<Option<Dialect>> {
    loop {
        let chunk = source.fill_buf()?;
        let length = chunk.len();
        let is_all = chunk.is_empty() || head.len() >= MAX_LINE;
        head.extend(chunk);
        source.consume(length);
        let text = cleaned_lines(head);
        let text = text.trim_start();
        let may_be_json = text.is_empty() || text.starts_with(['[', '{', '`']);
        if is_all || !may_be_json || after_brackets(text).contains('\n') {
            return Ok(dialect_of(text));
        }
    }
}

/// The text without fences, and with LF after each line that is complete.
fn cleaned_lines(head: &[u8]) -> String {
    let lines = head.split(|byte| b"\r\n".contains(byte));
    let lines = lines.map(|line| lines::clean(line.trim_ascii_end()));
    lines.filter(|line| !lines::is_fence(line)).collect::<Vec<_>>().join("\n")
}

/// Brackets also open a tag or a comment of PBN, and hands of text such as `[[As, Kd], [2c]]`.
/// JSON differs from those by the quote that comes first inside them.
fn dialect_of(text: &str) -> Option<Dialect> {
    if !text.starts_with(['[', '{']) {
        return None;
    }
    let first_line = text.lines().next()?;
    match after_brackets(text).chars().next() {
        Some('"' | '\'') if is_flat_list(first_line) => None,
        Some('"') => Some(Dialect::Json),
        Some('\'') => Some(Dialect::Python),
        // These have no cards that can be read, and the reader of JSON says best why.
        _ if is_json_so_far(text) || opens_objects(text, first_line) => Some(Dialect::Json),
        _ => None,
    }
}

fn after_brackets(text: &str) -> &str {
    text.trim_start_matches(|sign: char| sign.is_whitespace() || "[]{}(),".contains(sign))
}

/// Whether a line starts like `["As", "Kd"]` or `{'As', 'Kd'}`, which is a hand of text.
fn is_flat_list(line: &str) -> bool {
    let is_object = line.starts_with('{') && line.contains(':');
    let second_bracket = line.matches(['[', '{', '(', ']', '}']).nth(1);
    !is_object && matches!(second_bracket, Some("]" | "}"))
}

/// Whether a list of objects runs over several lines, as JavaScript prints it with bare keys.
fn opens_objects(text: &str, first_line: &str) -> bool {
    let first_item = text.strip_prefix('[').map(str::trim_start);
    first_item.is_some_and(|item| item.starts_with('{')) && !first_line.contains('}')
}

/// Whether the text has no fault as JSON, except that it may be cut off.
fn is_json_so_far(text: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.find_map(Result::err).is_none_or(|error| error.is_eof())
}

/// Looks ahead to the first line that only one kind of file could have.
pub fn line_format(lines: &mut Lines) -> Result<LineFormat, InputError> {
    let mut held = 0;
    let mut in_braces = false;
    // The start of what may be a PBN tag that goes on in the next line.
    let mut open_tag = String::new();
    while held < MAX_AHEAD
        && let Some(line) = lines.look_ahead()?
    {
        held += line.text.len() + LINE_OVERHEAD;
        let text = line.text.trim();
        let joined = format!("{open_tag} {text}");
        if pbn::is_pbn_line(text) || pbn::is_pbn_line(joined.trim_start()) {
            return Ok(LineFormat::Pbn);
        }
        open_tag = if pbn::is_open_tag(joined.trim_start()) && joined.len() < 200 {
            joined
        } else {
            String::new()
        };
        if in_braces || text.starts_with('{') {
            in_braces = !text.contains('}');
        } else if let Some(header) = Header::parse(&line.text, line.number)? {
            return Ok(LineFormat::Csv(header));
        } else if lin::is_lin_line(text)
            && !lin::is_link(text.split('|').next().unwrap_or(text))
            && !text.starts_with('#')
        {
            return Ok(LineFormat::Lin);
        } else if !text.starts_with(';') && text::holds_cards(text) {
            return Ok(LineFormat::Text);
        }
    }
    Ok(LineFormat::Text)
}
