//! What a program can tell about its command line, beyond what `clap` knows.

use clap::{Command, Parser};

use super::typed::Typed;

/// Commands that the main page of the help lists under one heading.
pub struct CommandGroup {
    /// The heading, in the language of the help.
    pub heading: &'static str,
    /// The names of the commands, in order.
    pub commands: Vec<&'static str>,
}

/// The command line of a program. A small one needs none of its methods.
pub trait CommandLine: Parser {
    /// The commands that have an animation. The others do not list `--no-animation`.
    const ANIMATED: &[&str];

    /// The definition, with each page of the help arranged.
    fn arrange(program: Command) -> Command {
        program
    }

    /// The groups of the main page. The commands that are in none come last.
    fn command_groups() -> Vec<CommandGroup> {
        Vec::new()
    }

    /// The command that a user means by another word, such as its name in Chinese. It is suggested,
    /// and not run.
    fn command_called(_word: &str) -> Option<&'static str> {
        None
    }

    /// The arguments that were accepted only because any text is, and that are no cards. One may
    /// be a keyword that has lost its flag, as in `sort suit`.
    fn unreadable_words(&self) -> Vec<&str> {
        Vec::new()
    }

    /// Notes on flags that were accepted, and will do nothing.
    fn notes(_typed: &Typed) -> Vec<String> {
        Vec::new()
    }
}
