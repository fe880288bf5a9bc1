//! What can be wrong with a command line, and what to do about it.

mod chinese;
mod english;

use crate::locale::Language;

/// A mistake in a command line. The user's own text in it is escaped already.
#[derive(Debug)]
pub(crate) enum Mistake {
    UnknownCommand(String),
    UnknownFlag(String),
    /// An argument that is no flag, and that the command has no place for.
    StrayWord(String),
    /// This flag has no value after it.
    NoValue(String),
    /// This flag was given a value, and takes none.
    UnwantedValue(String),
    BadValue {
        flag: String,
        value: String,
        cause: BadValue,
    },
    /// The first flag cannot go with the others.
    Conflict(String, Vec<String>),
    /// Each item is required: one flag or argument, or any of several.
    Missing(Vec<Vec<String>>),
    NotUnicode,
    /// A kind of error that neither program's flags can cause.
    Other,
}

/// Why a value was refused.
#[derive(Debug)]
pub(crate) enum BadValue {
    /// The flag takes this instead: a phrase in the user's language.
    Expected(String),
    /// The flag takes one of these keywords.
    Choices(Vec<String>),
    /// A seed has this many bytes.
    SeedLength(usize),
    /// The cause is known only in English.
    Untranslated(String),
}

/// The line below a mistake.
pub(crate) enum Advice<'a> {
    /// The commands that were probably meant.
    DidYouMean(&'a [String]),
    /// The command whose help to read.
    SeeHelp(&'a str),
}

impl Mistake {
    /// `command` is the one that was being read, or else the program.
    pub(crate) fn say(&self, language: Language, command: &str) -> String {
        match language {
            Language::English => english::mistake(self, command),
            Language::Chinese => chinese::mistake(self, command),
        }
    }
}

impl Advice<'_> {
    pub(crate) fn say(&self, language: Language) -> String {
        match language {
            Language::English => english::advice(self),
            Language::Chinese => chinese::advice(self),
        }
    }
}
