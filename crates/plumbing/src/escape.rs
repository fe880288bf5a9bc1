//! Showing text that came from the user.

use std::path::Path;

/// Enough for a drawn seed.
const TEXT_LIMIT: usize = 60;
const PATH_LIMIT: usize = 200;

/// The text, cut short and with its control characters escaped. It is for messages, never for data.
pub fn truncate_escaped(text: &str) -> String {
    let mut chars = text.chars();
    let start = escape(chars.by_ref().take(TEXT_LIMIT));
    if chars.next().is_some() { start + "..." } else { start }
}

/// The path, made harmless to a terminal. A very long one keeps its end, which names the file.
pub fn escaped_path(path: &Path) -> String {
    let text = path.to_string_lossy();
    match text.chars().count().saturating_sub(PATH_LIMIT) {
        0 => escape(text.chars()),
        excess => format!("...{}", escape(text.chars().skip(excess))),
    }
}

/// Whether a terminal would act on the character instead of showing it.
pub fn is_unprintable(character: char) -> bool {
    // The two ranges are line separators and marks that reverse the direction of text.
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(crate) fn escape(chars: impl Iterator<Item = char>) -> String {
    let mut escaped = String::new();
    for character in chars {
        if is_unprintable(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_escaped_and_the_rest_is_kept() {
        assert_eq!(
            truncate_escaped("a\x1b[2J\n\u{9b}\u{202e}黑桃'"),
            r"a\u{1b}[2J\n\u{9b}\u{202e}黑桃'"
        );
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(truncate_escaped(&"牌".repeat(60)), "牌".repeat(60));
        assert_eq!(truncate_escaped(&"牌".repeat(61)), "牌".repeat(60) + "...");
        assert_eq!(
            escaped_path(Path::new(&("x".repeat(500) + ".json"))),
            format!("...{}.json", "x".repeat(195))
        );
    }
}
