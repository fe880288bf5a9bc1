//! The words that both programs share, in one table for each language.

mod chinese;
mod english;
mod lists;
mod mistakes;

use std::{fmt::Display, io, path::Path};

use cards::{Face, Joker, Suit};
pub use lists::either;
pub(crate) use mistakes::{Advice, BadValue, Mistake};

use crate::{early_flags::help_language, locale::Language, store::StoreError};

#[derive(Clone, Copy)]
pub(crate) enum Message<'a> {
    ErrorLabel,
    WarningLabel,
    Joker(Joker),
    Card(Face, Suit),
    Suit(Suit),
    NoEntropy,
    OutputFailed(&'a io::Error),
    Store(&'a StoreError),
    WriteFailure(&'a io::Error),
    WaitingForLock(&'a Path),
    WholeNumber(&'a dyn Display, &'a dyn Display),
    /// A flag, and the values that it was given.
    Overridden(&'a str, &'a [String]),
    /// A command that was given `--no-animation`.
    HasNoAnimation(&'a str),
}

pub(crate) fn say(language: Language, message: Message) -> String {
    match language {
        Language::English => english::say(message),
        Language::Chinese => chinese::say(message),
    }
}

/// Names the saved file, what is wrong with it, and what to do.
pub fn store_message(language: Language, error: &StoreError) -> String {
    say(language, Message::Store(error))
}

/// Says that another process holds the lock on a file.
pub fn waiting_message(language: Language, path: &Path) -> String {
    say(language, Message::WaitingForLock(path))
}

/// Why a file could not be written, and what to check if the cause suggests anything.
pub fn write_failure(language: Language, error: &io::Error) -> String {
    say(language, Message::WriteFailure(error))
}

/// Why input or output failed, as a phrase.
pub fn io_cause(language: Language, error: &io::Error) -> String {
    match language {
        Language::English => english::io_cause(error),
        Language::Chinese => chinese::io_cause(error),
    }
}

/// A count with its English noun: `1 card`, `2 cards`, `2 guesses`.
pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = match count.as_str() {
        "1" => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

pub(crate) struct Help {
    pub(crate) usage: &'static str,
    pub(crate) commands_heading: &'static str,
    pub(crate) other_commands_heading: &'static str,
    pub(crate) arguments_heading: &'static str,
    pub(crate) options_heading: &'static str,
    pub(crate) common_heading: &'static str,
    pub(crate) explain: &'static str,
    pub(crate) version: &'static str,
    pub(crate) lang: &'static str,
    pub(crate) color: &'static str,
    pub(crate) ascii: &'static str,
    pub(crate) no_animation: &'static str,
    pub(crate) completions: &'static str,
    pub(crate) shell: &'static str,
    pub(crate) man: &'static str,
    /// The headings of the files, the environment and the exit status.
    pub(crate) man_headings: [&'static str; 3],
    pub(crate) environment: &'static str,
    pub(crate) exit_status: &'static str,
}

pub(crate) fn help() -> &'static Help {
    match help_language() {
        Language::English => &english::HELP,
        Language::Chinese => &chinese::HELP,
    }
}
