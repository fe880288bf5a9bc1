//! Runs the real programs, in an empty home directory, through pipes or a pseudo-terminal.

#![expect(
    clippy::unwrap_used,
    clippy::panic,
    clippy::missing_panics_doc,
    reason = "a panic is how a test fails"
)]

mod binaries;
mod home;
mod outcome;
mod terminal;

pub use binaries::{binary, in_workspace};
pub use home::Home;
pub use outcome::Outcome;
pub use terminal::Terminal;

/// How long a program may take before it is held to hang. Nothing is timed against this.
const TIMEOUT: std::time::Duration = std::time::Duration::from_mins(1);
