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
        let lines = head.split_inclusive(|byte| b"\r\n".contains(byte));
        let text: String = lines
            .map(|line| {
                lines::clean(line.trim_ascii_end())
                    + if line.ends_with(b"\n") || line.ends_with(b"\r") { "\n" } else { "" }
            })
            .collect();
        let text = text.trim_start();
        let opening: String = text.chars().filter(|sign| !sign.is_whitespace()).take(4).collect();
        let may_be_json = opening.is_empty() || opening.starts_with(['[', '{', '`']);
        if is_all || !may_be_json || opening.chars().count() == 4 && text.contains('\n') {
            return Ok(dialect_of(text, &opening));
        }
    }
}

fn dialect_of(text: &str, opening: &str) -> Option<Dialect> {
    let first_line = text.lines().next().unwrap_or("");
    let brackets = opening.bytes().take_while(|byte| b"[{(".contains(byte)).count();
    let is_whole_value = || serde_json::from_str::<IgnoredAny>(first_line).is_ok();
    match opening.as_bytes().get(brackets) {
        _ if !opening.starts_with(['[', '{']) => None,
        // `["As", "Kd"]` on one line is a hand of text with brackets round it, like `{'As', 'Kd'}`.
        Some(b'"' | b'\'')
            if opening.starts_with('[') && brackets == 1 && first_line.contains(']') =>
        {
            None
        }
        Some(b'\'')
            if opening.starts_with("{'")
                && first_line.contains('}')
                && !first_line.contains(':') =>
        {
            None
        }
        Some(b'\'') => Some(Dialect::Python),
        Some(b'"') => Some(Dialect::Json),
        Some(b']') if brackets > 1 && first_line.contains('\'') && !first_line.contains('"') => {
            Some(Dialect::Python)
        }
        Some(b']' | b'}') if brackets > 1 => Some(Dialect::Json),
        // `{}` may be an empty comment in PBN, and `[]` an empty hand, if anything follows.
        Some(b']' | b'}') if text.trim_end().contains('\n') => None,
        _ if opening.starts_with("[{") && !first_line.contains('}') || brackets == 4 => {
            Some(Dialect::Json)
        }
        _ => (is_whole_value() || serde_json::from_str::<IgnoredAny>(text).is_ok())
            .then_some(Dialect::Json),
    }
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
