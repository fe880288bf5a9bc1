//! `deck-tool`: a deck of cards on the command line.
//!
//! `docs/architecture.md` lists the modules, and which may use which.

mod boards;
mod cli;
mod convert;
mod deal;
mod deck;
mod formats;
mod generate;
mod menu;
mod numbers;
mod odds;
mod play;
mod played;
mod prompt;
mod seal;
mod sort;
mod terms;
mod text;
mod threads;
mod values;

use std::process::ExitCode;

use cli::Arguments;
use plumbing::Console;

fn main() -> ExitCode {
    let arguments = Arguments::read();
    let console = Console::new(&arguments.common);
    plumbing::run(&console, || arguments.run(&console))
}

/// Makes a property test run the same cases every time.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(54), failure_persistence: None, ..Config::default() }
}
