//! Choosing the language of a message.

use plumbing::{Language, OutputStyle};

/// Apart from cards, English keeps to ASCII, so that it shows in any terminal.
pub trait English {
    fn english(&self, style: OutputStyle) -> String;
}

/// Chinese avoids punctuation whose width terminals disagree on, such as curly quotes.
pub trait Chinese {
    fn chinese(&self, style: OutputStyle) -> String;
}

/// Anything that has words in both languages: a topic's message, a note or an error.
pub trait Message: English + Chinese {}

impl<T: English + Chinese> Message for T {}

impl<T: English> English for &T {
    fn english(&self, style: OutputStyle) -> String {
        T::english(self, style)
    }
}

impl<T: Chinese> Chinese for &T {
    fn chinese(&self, style: OutputStyle) -> String {
        T::chinese(self, style)
    }
}

pub fn say(style: OutputStyle, message: impl Message) -> String {
    match style.language {
        Language::English => message.english(style),
        Language::Chinese => message.chinese(style),
    }
}

/// The help is built before the flags are parsed, so it has a language of its own.
pub fn in_help_language<T>(english: T, chinese: T) -> T {
    match plumbing::help_language() {
        Language::English => english,
        Language::Chinese => chinese,
    }
}

/// A message in the language of the help.
pub fn say_in_help(message: impl Message) -> String {
    say(OutputStyle { language: plumbing::help_language(), ..OutputStyle::PLAIN }, message)
}
