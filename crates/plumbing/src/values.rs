//! Readers for the values of flags. They take any letter case and width, and Chinese keywords.

use std::{ffi::OsStr, fmt::Display, ops::RangeInclusive, str::FromStr};

use clap::{
    Arg, Command,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use crate::{early_flags::help_language, keywords::keyword};

/// What a flag takes, as a phrase in the language of the help: "a suit, or none".
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Expected(pub String);

impl Expected {
    pub(crate) fn number(low: impl Display, high: impl Display) -> Self {
        Self(help_language().pick(
            format!("a whole number from {low} to {high}"),
            format!("{low} 到 {high} 之间的整数"),
        ))
    }
}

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
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| Expected::number(range.start(), range.end()))
    }
}

/// A value parser for a few named choices, which shells can then complete.
pub const fn one_of<T>(choices: &'static [T], name: fn(T) -> &'static str) -> OneOf<T> {
    OneOf { choices, name }
}

/// The parser that [`one_of`] makes.
#[derive(Clone, Copy)]
pub struct OneOf<T: 'static> {
    choices: &'static [T],
    name: fn(T) -> &'static str,
}

impl<T: Copy> OneOf<T> {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.choices.iter().copied().map(self.name)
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
        let refusal = PossibleValuesParser::new(self.names()).parse_ref(command, arg, value);
        Err(refusal.err().unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue)))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names().map(PossibleValue::new)))
    }
}
