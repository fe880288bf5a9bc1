//! From a result to a message and an exit code.

use std::{io, process::ExitCode};

use crate::{
    console::Console,
    messages::{Message, say, store_message},
    seed::NoEntropy,
    store::StoreError,
};

/// A refusal, already in the user's language.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The command line is wrong whatever the state: exit 2.
    #[error("{0}")]
    Usage(String),
    /// Any other refusal: exit 1.
    #[error("{0}")]
    Refused(String),
}

/// Runs a program, and reports how it ended.
///
/// A bare [`io::Error`] means that standard output failed; errors from files come wrapped.
pub fn run(console: &Console, program: impl FnOnce() -> anyhow::Result<()>) -> ExitCode {
    survive_file_size_limit();
    let Err(error) = program() else {
        return ExitCode::SUCCESS;
    };
    let language = console.language();
    let text = if let Some(error) = error.downcast_ref::<io::Error>() {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS;
        }
        say(language, Message::OutputFailed(error))
    } else if let Some(error) = error.downcast_ref::<StoreError>() {
        store_message(language, error)
    } else if error.is::<NoEntropy>() {
        say(language, Message::NoEntropy)
    } else {
        error.to_string()
    };
    console.error(&text);
    ExitCode::from(if let Some(Failure::Usage(_)) = error.downcast_ref() { 2 } else { 1 })
}

/// Makes a write past `ulimit -f` an ordinary error, where it would kill the process.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
