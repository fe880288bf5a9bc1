//! Saying things in two languages.
//!
//! Every sentence is written with its translation beside it, as two arguments of one call. So a
//! missing one does not compile.
//!
//! Apart from cards, English keeps to ASCII, so that it shows in any terminal. Chinese avoids
//! punctuation whose width terminals disagree on, such as curly quotes.

use std::fmt::Display;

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

/// Alternatives in a sentence: `a, b or c`.
pub fn either(language: Language, items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match (&items[..], language) {
        ([] | [_], _) => items.concat(),
        ([first @ .., last], English) => format!("{} or {last}", first.join(", ")),
        ([first @ .., last], Chinese) => spaced(&[&first.join("、"), "或", last]),
    }
}

/// Joins the parts of a Chinese sentence. A space stands only beside other writing, and never
/// beside Chinese punctuation.
pub(crate) fn spaced(parts: &[&str]) -> String {
    let is_han = |character| matches!(character, '\u{4e00}'..='\u{9fff}');
    let is_punctuation = |character| "，、（）「」？".contains(character);
    let mut sentence = String::new();
    for part in parts {
        if let (Some(before), Some(after)) = (sentence.chars().next_back(), part.chars().next()) {
            let neighbours = [before, after];
            if !neighbours.into_iter().all(is_han) && !neighbours.into_iter().any(is_punctuation) {
                sentence.push(' ');
            }
        }
        sentence.push_str(part);
    }
    sentence
}
