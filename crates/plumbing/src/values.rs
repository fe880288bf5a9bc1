//! Readers for the values of flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A value parser for a few named choices, which shells can then complete.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(move |given| {
        choices.iter().copied().find(|&choice| name(choice) == given).ok_or("unknown choice")
    })
}
