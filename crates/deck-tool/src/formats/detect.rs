//! Telling the kind of file from its first lines.

use super::{
    InputError,
    csv::Header,
    lines::{Lines, MAX_LINE},
    pbn, text,
};

pub enum Kind {
    Text,
    Json,
    Csv(Header),
    Pbn,
}

/// Titles and comments may come first, but only so much is held in memory.
const MAX_AHEAD: usize = 2 * MAX_LINE;

/// What holding a line costs besides its text.
const LINE_OVERHEAD: usize = 32;

/// Looks ahead to the first line that only one kind of file could have.
pub fn kind_of(lines: &mut Lines) -> Result<Kind, InputError> {
    let (mut held, mut in_braces) = (0, false);
    // The first characters that are not spaces, which may be spread over several lines.
    let mut opening = String::new();
    while held < MAX_AHEAD
        && let Some(line) = lines.look_ahead()?
    {
        held += line.text.len() + LINE_OVERHEAD;
        let text = line.text.trim();
        if opening.chars().count() < 3 {
            opening.extend(text.chars().filter(|character| !character.is_whitespace()).take(3));
            if opens_json(&opening, text) {
                return Ok(Kind::Json);
            }
        }
        if pbn::is_pbn_line(text) {
            return Ok(Kind::Pbn);
        }
        if in_braces || text.starts_with('{') {
            in_braces = !text.contains('}');
        } else if let Some(header) = Header::parse(&line.text, line.number)? {
            return Ok(Kind::Csv(header));
        } else if !text.starts_with(';') && text::holds_cards(text) {
            return Ok(Kind::Text);
        }
    }
    Ok(Kind::Text)
}

/// A list that is all on one line, such as `["As", "Kd"]`, is a hand of text with brackets round it.
fn opens_json(opening: &str, line: &str) -> bool {
    ["{\"", "[{", "[[\"", "[[]"].iter().any(|start| opening.starts_with(start))
        || opening.starts_with("[\"") && !(line.starts_with('[') && line.contains(']'))
}
