//! The progress bar of a simulation.

use std::io::{self, IsTerminal, Write};

use plumbing::{OutputStyle, Progress, SignalGuard};

/// A bar that is wiped when it is dropped, and when a signal ends the program.
pub struct GamesBar(SignalGuard<Progress>);

impl GamesBar {
    pub fn new(games: u64, style: OutputStyle) -> io::Result<Self> {
        SignalGuard::new(|| Ok(Progress::new(games, style, true))).map(Self)
    }

    /// Counts so many more games as played.
    pub fn advance(&self, games: u64) {
        if let Some(progress) = &*self.0.lock()
            && io::stderr().is_terminal()
        {
            progress.advance(games);
            // The bar fills its line. From there the echo of Ctrl-C would take the cursor to the
            // next line, which would then be wiped in place of the bar.
            let _ = write!(io::stderr(), "\r");
        }
    }
}
