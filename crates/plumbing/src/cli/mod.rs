//! Reading the command line, with its help in the user's language.

mod definition;
mod manual;
mod program;
mod typed;

use std::{env, ffi::OsString};

use clap::error::{ContextKind, ContextValue};
use definition::definition;
pub use manual::{ManSections, ManualCommand};
pub use program::{CommandGroup, CommandLine};
pub use typed::Typed;

use crate::{
    console::Console,
    escape::truncate_escaped,
    flags::CommonFlags,
    messages::{Message, say},
};

/// Parses the command line, and notes any flag that will have no effect. Or else prints the help or
/// a usage error, and exits.
pub fn parse_arguments<P: CommandLine>() -> P {
    let arguments: Vec<OsString> = env::args_os().collect();
    let mut program = definition::<P>(None);
    let parsed = program
        .try_get_matches_from_mut(&arguments)
        .and_then(|matches| P::from_arg_matches(&matches))
        .unwrap_or_else(|error| escape_user_text(error).exit());

    let console = Console::new(&CommonFlags::early());
    let typed = Typed::read(&program, &arguments);
    for flag in typed.overridden() {
        console.note(&say(console.language(), Message::Overridden(&flag.name, &flag.values)));
    }
    for note in P::notes(&typed) {
        console.note(&note);
    }
    parsed
}

/// Prints the help, as `--help` does.
///
/// # Errors
///
/// Standard output cannot be written.
pub fn print_help<P: CommandLine>() -> std::io::Result<()> {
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
