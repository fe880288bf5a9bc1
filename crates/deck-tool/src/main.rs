//! `deck-tool`: a deck of cards on the command line.
//!
//! Data flows one way: `cli` → `commands` → `saved` or `input` → `output`, with words from `messages`.

mod cli;
mod commands;
mod input;
mod messages;
mod output;
mod refusal;
mod saved;

use std::process::ExitCode;

use plumbing::Console;

use crate::{cli::Arguments, refusal::Refusal};

fn main() -> ExitCode {
    let arguments: Arguments = plumbing::parse_arguments();
    let console = Console::new(&arguments.common);
    plumbing::run(&console, || {
        commands::run(arguments, &console).map_err(|error| match error.downcast::<Refusal>() {
            Ok(refusal) => refusal.to_failure(console.err).into(),
            Err(other) => other,
        })
    })
}

/// Makes a property test run the same cases every time.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(54), failure_persistence: None, ..Config::default() }
}
