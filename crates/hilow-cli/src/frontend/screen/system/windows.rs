//! The Windows console has no signals to watch: Ctrl-C arrives as a key, nothing is suspended, and
//! the system ends the process when its window closes.

#![expect(clippy::unnecessary_wraps, clippy::unused_self, reason = "it has the shape of `unix`")]

use std::io;

use super::terminal::Screen;

/// The console can no longer be read.
#[derive(Clone, Copy)]
pub struct Termination;

impl Termination {
    pub const HANG_UP: Self = Self;

    pub fn take_effect(self) {
        std::process::exit(1);
    }
}

pub struct Signals;

impl Signals {
    pub fn watch(_on_suspend: impl Fn(), _on_terminate: impl Fn(Termination)) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn suspend(&self, _: &mut Screen) -> io::Result<()> {
        Ok(())
    }
}
