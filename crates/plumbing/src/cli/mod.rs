//! Reading the command line, with its help and its errors in the user's language.

mod advice;
mod definition;
mod manual;
mod mistake;

use std::{ffi::OsString, process};

use clap::{Command, Parser, error::ErrorKind};
use definition::{definition, with_last_value};
pub use manual::{ManSections, ManualCommand};

use crate::{console::Console, exit::Exit, flags::CommonFlags};

/// Parses a command line. Or else prints the help or a usage error, and exits.
///
/// A flag that is given twice takes its last value, unless it is among those for `only_once`.
pub fn parse_arguments<P: Parser>(mut arguments: Vec<OsString>, only_once: &[&str]) -> P {
    let mut program = definition(with_last_value(P::command(), only_once), None);
    let mut matches = program.try_get_matches_from_mut(&arguments);
    if matches.as_ref().is_err_and(|error| error.kind() == ErrorKind::InvalidSubcommand) {
        arguments = as_plain_help(arguments);
        matches = program.try_get_matches_from_mut(&arguments);
    }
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
    definition(P::command(), None).print_help()
}

/// The `help` of `clap` takes neither flags nor another name. The language and the colour have been read
/// already, so the flags after it can go.
fn as_plain_help(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if let Some(place) = arguments.iter().position(|word| word == "help" || word == "帮助") {
        arguments[place] = "help".into();
        let is_flag = |word: &&OsString| word.as_encoded_bytes().starts_with(b"-");
        arguments
            .truncate(place + arguments[place..].iter().take_while(|word| !is_flag(word)).count());
    }
    arguments
}

/// The command that was being read when a mistake was met, which the error of `clap` does not tell.
fn named_command<'a>(program: &'a Command, arguments: &[OsString]) -> Option<&'a Command> {
    let matches = program.clone().ignore_errors(true).try_get_matches_from(arguments).ok()?;
    program.find_subcommand(matches.subcommand_name()?)
}
