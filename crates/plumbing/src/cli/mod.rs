//! Reading the command line, with its help and its errors in the user's language.

mod advice;
mod definition;
mod manual;
mod mistake;

use std::{ffi::OsString, process};

use clap::{Command, Parser};
use definition::definition;
pub use manual::{ManSections, ManualCommand};

use crate::{console::Console, exit::Exit, flags::CommonFlags};

/// Parses a command line. Or else prints the help or a usage error, and exits.
pub fn parse_arguments<P: Parser>(arguments: impl IntoIterator<Item = OsString>) -> P {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let mut program = definition::<P>(None);
    let matches = program.try_get_matches_from_mut(&arguments);
    let error = match matches.and_then(|matches| P::from_arg_matches(&matches)) {
        Ok(parsed) => return parsed,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => error,
    };
    let console = Console::new(&CommonFlags::early());
    let command = named_command(&program, &arguments).unwrap_or(&program);
    console.error(&mistake::words(&error, command, console.err));
    console.note(&advice::words(&error, command, console.err));
    process::exit(Exit::Usage as i32)
}

/// Prints the help, as `--help` does.
///
/// # Errors
///
/// Standard output cannot be written.
pub fn print_help<P: Parser>() -> std::io::Result<()> {
    definition::<P>(None).print_help()
}

/// The command that was being read when a mistake was met, which the error of `clap` does not tell.
fn named_command<'a>(program: &'a Command, arguments: &[OsString]) -> Option<&'a Command> {
    let matches = program.clone().ignore_errors(true).try_get_matches_from(arguments).ok()?;
    program.find_subcommand(matches.subcommand_name()?)
}
