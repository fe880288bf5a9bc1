//! The headings of the help, and the notes on flags that do nothing.

mod chinese;
mod english;

use super::language::{in_help_language, say_in_help};
use crate::formats::Format;

/// A group of commands on the main page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Deck,
    ManyDeals,
}

/// A group of flags on the page of a command.
#[derive(Clone, Copy)]
pub enum Group {
    Pack,
    Order,
    Conditions,
    OwnCards,
    WhichCards,
    Places,
    Numbering,
    Output,
    Heading,
    Seal,
}

/// When a flag does nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    Always,
    /// Cards or a file are given instead of the saved deck.
    WithOwnCards,
    WithoutOwnCards,
    WithFile,
    WithoutFile,
    WithoutCondition,
    FormatHasNoHeading,
}

#[derive(Clone, Copy)]
pub enum PageMessage<'a> {
    /// The help of `--format`. The first is the default.
    Formats(&'a [Format]),
    /// The names that `--game` takes.
    Games,
    UnusedFlag {
        command: &'a str,
        flag: &'a str,
        when: When,
    },
    UnusedFormat {
        command: &'a str,
        format: Format,
        formats: &'a [Format],
    },
}

impl Section {
    pub fn heading(self) -> &'static str {
        in_help_language(english::section(self), chinese::section(self))
    }
}

impl Group {
    pub fn heading(self) -> &'static str {
        in_help_language(english::group(self), chinese::group(self))
    }
}

pub fn formats_help(formats: &[Format]) -> String {
    say_in_help(PageMessage::Formats(formats))
}

/// The names of the formats, with `mark` after the first.
fn names(formats: &[Format], mark: &str) -> Vec<String> {
    let mut names: Vec<String> = formats.iter().map(|format| format.name().to_owned()).collect();
    if let Some(first) = names.first_mut() {
        first.push_str(mark);
    }
    names
}
