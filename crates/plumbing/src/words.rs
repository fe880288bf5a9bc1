//! Saying things in two languages.
//!
//! Every sentence is written with its translation beside it, as two arguments of one call. So a
//! missing one does not compile.

use crate::{
    early_flags::help_language,
    locale::Language::{self, Chinese, English},
    style::OutputStyle,
};

/// Something that can be said to the user.
pub trait Message {
    /// Its words, in the language of the style.
    fn words(&self, style: OutputStyle) -> String;
}

impl Language {
    /// The one of two things that belongs to this language.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            English => english,
            Chinese => chinese,
        }
    }
}

impl OutputStyle {
    /// A text or its translation.
    pub fn say(self, english: impl Into<String>, chinese: impl Into<String>) -> String {
        match self.language {
            English => english.into(),
            Chinese => chinese.into(),
        }
    }
}

/// A text of the help, or its translation.
pub fn help(english: &'static str, chinese: &'static str) -> &'static str {
    help_language().pick(english, chinese)
}
