//! The text that decides a shuffle.

use std::str::FromStr;

/// Any text of 1 to 256 bytes. It gives the same cards on every platform and in every release.
///
/// A seed is taken byte for byte: `Demo`, `demo` and `demo ` are three seeds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(String);

/// The text is empty or too long to be a [`Seed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed has 1 to {} bytes, not {bytes}", Seed::MAX_BYTES)]
#[non_exhaustive]
pub struct SeedError {
    /// The length of the text.
    pub bytes: usize,
}

impl Seed {
    /// The longest seed, in bytes of UTF-8.
    pub const MAX_BYTES: usize = 256;

    /// Checks a seed.
    ///
    /// # Errors
    ///
    /// The text is empty or longer than [`Seed::MAX_BYTES`].
    pub fn new(text: impl Into<String>) -> Result<Self, SeedError> {
        let text = text.into();
        match text.len() {
            1..=Self::MAX_BYTES => Ok(Self(text)),
            bytes => Err(SeedError { bytes }),
        }
    }

    /// The text. It may hold control characters, so escape it before showing it.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        Self::new(text)
    }
}
