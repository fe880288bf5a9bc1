//! `deck-tool`: a deck of cards on the command line.
//!
//! `docs/architecture.md` lists the modules, and which may use which.

mod cli;
mod commands;
mod deal;
mod destination;
mod error;
mod file_tally;
mod formats;
mod losses;
mod messages;
mod numbering;
mod output;
mod saved;
mod seal;
mod tables;
mod terms;
mod threads;
mod turns;
mod usage;

use std::process::ExitCode;

use plumbing::{Console, Failure};

use crate::{
    cli::Arguments,
    error::Error,
    messages::{convert::ConvertMessage, say},
};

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
