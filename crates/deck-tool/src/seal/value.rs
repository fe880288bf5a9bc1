//! The public value, as it goes into the seed.

use std::fmt;

use super::error::SealError;

/// The only letters or digits that Unicode calls default ignorable: the Hangul fillers. They show
/// as nothing, so a sealer could add any number of them, and choose among the deals.
const INVISIBLE_LETTERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

/// At least one letter or digit, and nothing else.
pub struct PublicValue(String);

impl PublicValue {
    pub fn new(typed: &str) -> Result<Self, SealError> {
        let value = letters_and_digits(typed);
        match value.chars().find(|letter| INVISIBLE_LETTERS.contains(letter)) {
            Some(letter) => Err(SealError::InvisibleLetter(letter)),
            None if value.is_empty() => Err(SealError::EmptyValue),
            None => Ok(Self(value)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// For people. Letters of different scripts may look alike, so any outside ASCII are also given as
/// code points: `48é [U+00E9]`.
impl fmt::Display for PublicValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)?;
        let others = self.0.chars().filter(|letter| !letter.is_ascii());
        let points: Vec<String> =
            others.map(|letter| format!("U+{:04X}", u32::from(letter))).collect();
        if points.is_empty() { Ok(()) } else { write!(f, " [{}]", points.join(" ")) }
    }
}

pub fn letters_and_digits(text: &str) -> String {
    cards::fold(text).chars().filter(|sign| sign.is_alphanumeric()).collect()
}
