//! `deck-tool`: a deck of cards on the command line.
//!
//! `docs/architecture.md` lists the modules, and which may use which.

mod cli;
mod commands;
mod deal;
mod destination;
mod formats;
mod messages;
mod odds;
mod output;
mod saved;
mod seal;
mod tables;
mod terms;
mod threads;
mod usage;

use std::process::ExitCode;

use plumbing::{Console, Failure};

use crate::{
    cli::Arguments,
    messages::{Error, Message, say},
};

fn main() -> ExitCode {
    let arguments: Arguments = plumbing::parse_arguments();
    let console = Console::new(&arguments.common);
    plumbing::run(&console, || {
        commands::run(arguments, &console).map_err(|error| in_words(error, &console))
    })
}

/// Gives an error of this program its message and its exit code.
fn in_words(error: anyhow::Error, console: &Console) -> anyhow::Error {
    let Some(ours) = Error::of(&error) else {
        return error;
    };
    let text = say(console.err, Message::Error(ours));
    if ours.is_usage() { Failure::Usage(text) } else { Failure::Refused(text) }.into()
}

/// Makes a property test run the same cases every time.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(54), failure_persistence: None, ..Config::default() }
}
