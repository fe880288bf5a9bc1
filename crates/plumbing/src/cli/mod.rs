//! Reading the command line, with its help in the user's language.

mod definition;
mod manual;

use std::env;

use clap::{
    Parser,
    error::{ContextKind, ContextValue},
};
use definition::definition;
pub use manual::{ManSections, ManualCommand};

use crate::escape::truncate_escaped;

/// Parses the command line, or prints the help or a usage error and exits.
pub fn parse_arguments<P: Parser>() -> P {
    let mut command = definition::<P>(None);
    let parsed = command.try_get_matches_from_mut(env::args_os());
    parsed
        .and_then(|matches| P::from_arg_matches(&matches))
        .unwrap_or_else(|error| escape_user_text(error).exit())
}

/// Prints the help, as `--help` does.
///
/// # Errors
///
/// Standard output cannot be written.
pub fn print_help<P: Parser>() -> std::io::Result<()> {
    definition::<P>(None).print_help()
}

/// Cuts and escapes the user's text that clap would repeat.
fn escape_user_text(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind)
            && let harmless = truncate_escaped(text)
            && harmless != *text
        {
            error.insert(kind, ContextValue::String(harmless));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}
