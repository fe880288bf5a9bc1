//! `deck-tool`: a deck of cards on the command line.
//!
//! `docs/architecture.md` lists the modules, and which may use which.

mod boards;
mod cli;
mod commands;
mod convert;
mod deal;
mod deck;
mod error;
mod formats;
mod generate;
mod menu;
mod messages;
mod odds;
mod play;
mod prompt;
mod seal;
mod sort;
mod terms;
mod threads;

use std::process::ExitCode;

use cli::Arguments;
use error::Error;
use messages::{convert::ConvertMessage, say};
use plumbing::{Console, Failure};

fn main() -> ExitCode {
    let arguments: Arguments = plumbing::parse_arguments();
    let console = Console::new(&arguments.common);
    plumbing::run(&console, || {
        commands::run(arguments, &console).map_err(|error| in_words(error, &console))
    })
}

/// Gives an error of this program its message and its exit code.
fn in_words(error: Error, console: &Console) -> anyhow::Error {
    let style = console.err;
    let failure = match error {
        Error::Shared(error) => return error,
        Error::Usage(error) => Failure::Usage(say(style, error)),
        Error::Deck(error) => Failure::Refused(say(style, error)),
        Error::Input(error) => Failure::Refused(say(style, error)),
        Error::Output(error) => Failure::Refused(say(style, error)),
        Error::TypedCards(error) => Failure::Usage(say(style, error)),
        Error::Heading(error) => Failure::Usage(say(style, error)),
        Error::Format(error) => Failure::Usage(say(style, error)),
        Error::OddsFormat => Failure::Usage(say(style, messages::odds::OddsMessage::WrongFormat)),
        Error::Terms(error) if error.is_usage() => Failure::Usage(say(style, error)),
        Error::Terms(error) => Failure::Refused(say(style, error)),
        Error::Tally(error) if error.is_usage() => Failure::Usage(say(style, error)),
        Error::Tally(error) => Failure::Refused(say(style, error)),
        Error::NoneConverted(deals) => Failure::Refused(say(style, ConvertMessage::NoneFit(deals))),
        Error::WouldLose(path, losses) => {
            Failure::Refused(say(style, ConvertMessage::WouldLose(&path, losses.as_ref())))
        }
        Error::Seal(error) if error.is_usage() => Failure::Usage(say(style, error)),
        Error::Seal(error) => Failure::Refused(say(style, error)),
    };
    failure.into()
}

/// Makes a property test run the same cases every time.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(54), failure_persistence: None, ..Config::default() }
}
