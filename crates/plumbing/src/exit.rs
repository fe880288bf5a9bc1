//! From a failure to its words and its exit code.

use std::{fmt::Debug, io, process::ExitCode};

use crate::{console::Console, io_errors::io_cause, style::OutputStyle, words::Message};

/// How a program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Nothing is wrong after all, and nothing is said.
    Success = 0,
    /// A file, the saved state or the system is at fault.
    Refused = 1,
    /// The command line is wrong, whatever the state.
    Usage = 2,
}

/// An error that can reach the user. It has words, and an exit code.
pub trait Failure: Message + Debug {
    /// How the program ends because of it.
    fn exit(&self) -> Exit;
}

/// Any failure. `?` makes one.
pub type Error = Box<dyn Failure>;

impl<F: Failure + 'static> From<F> for Error {
    fn from(failure: F) -> Self {
        Box::new(failure)
    }
}

/// A bare I/O error is one of standard output. Those of files come with their names.
impl Message for io::Error {
    fn words(&self, style: OutputStyle) -> String {
        let cause = io_cause(style, self);
        style.say(format!("cannot write the output: {cause}"), format!("无法写出结果：{cause}"))
    }
}

impl Failure for io::Error {
    fn exit(&self) -> Exit {
        if self.kind() == io::ErrorKind::BrokenPipe { Exit::Success } else { Exit::Refused }
    }
}

/// Runs a program, and reports how it ended.
pub fn run(console: &Console, program: impl FnOnce() -> Result<(), Error>) -> ExitCode {
    survive_file_size_limit();
    let Err(failure) = program() else {
        return ExitCode::SUCCESS;
    };
    if failure.exit() != Exit::Success {
        console.error(&failure.words(console.err));
    }
    ExitCode::from(failure.exit() as u8)
}

/// Makes a write past `ulimit -f` an ordinary error, where it would kill the process.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
