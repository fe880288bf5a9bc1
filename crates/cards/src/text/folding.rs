//! Reading text alike, whatever its letter case and character width.

/// The plain, lower-case form of a typed character, or `None` for one that cannot be seen.
///
/// Full-width letters, digits and signs become ASCII, every dash becomes `-`, and variation
/// selectors and zero-width marks vanish. Other Unicode folding would do harm: `²` is no face.
///
/// ```
/// assert_eq!(['Ｓ', '－', '\u{200b}'].map(cards::fold_char), [Some('s'), Some('-'), None]);
/// ```
pub fn fold_char(typed: char) -> Option<char> {
    let plain = match typed {
        '\u{fe00}'..='\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '！'..='～' => char::from((typed as u32 - '！' as u32) as u8 + b'!'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    };
    Some(plain.to_ascii_lowercase())
}

/// The text with [`fold_char`] applied to each character.
///
/// ```
/// assert_eq!(cards::fold("Ｓ－Ｑ"), "s-q");
/// ```
pub fn fold(typed: &str) -> String {
    typed.chars().filter_map(fold_char).collect()
}
