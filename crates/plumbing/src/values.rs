//! Readers for the values of flags. They take any letter case and width, and Chinese keywords.

use std::{ffi::OsStr, fmt::Display, ops::RangeInclusive, str::FromStr};

use clap::{
    Arg, Command,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use crate::{
    early_flags::help_language,
    keywords::keyword,
    messages::{Message, say},
};

/// What a flag takes, as a phrase in the language of the help: "a suit, or none".
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Expected(pub String);

impl From<&str> for Expected {
    fn from(phrase: &str) -> Self {
        Self(phrase.to_owned())
    }
}

/// A value parser for a whole number in a range.
pub fn number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    move |typed: &str| {
        let number = cards::fold(typed).parse().ok();
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            Expected(say(help_language(), Message::WholeNumber(range.start(), range.end())))
        })
    }
}

/// A value parser for a few named choices, which shells can then complete.
pub const fn one_of<T>(choices: &'static [T], name: fn(T) -> &'static str) -> OneOf<T> {
    OneOf { choices, offered: choices, name }
}

/// The parser that [`one_of`] makes.
#[derive(Clone, Copy)]
pub struct OneOf<T: 'static> {
    choices: &'static [T],
    offered: &'static [T],
    name: fn(T) -> &'static str,
}

impl<T: Copy> OneOf<T> {
    /// Names only these choices in errors and to shells. The others are still read.
    #[must_use]
    pub const fn offering(self, offered: &'static [T]) -> Self {
        Self { offered, ..self }
    }

    fn offered_names(&self) -> impl Iterator<Item = &'static str> {
        self.offered.iter().copied().map(self.name)
    }
}

impl<T: Copy + Send + Sync> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let word = keyword(&value.to_string_lossy());
        if let Some(&choice) = self.choices.iter().find(|&&choice| (self.name)(choice) == word) {
            return Ok(choice);
        }
        // Clap's own parser refuses the value too, with an error that lists the choices.
        let refusal =
            PossibleValuesParser::new(self.offered_names()).parse_ref(command, arg, value);
        Err(refusal.err().unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue)))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.offered_names().map(PossibleValue::new)))
    }
}
