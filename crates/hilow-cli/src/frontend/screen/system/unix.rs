//! Signals, job control and hang-ups on Unix.

use std::{
    ffi::c_int,
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::retry_on_intr,
    process::{self, Signal},
};
use signal_hook::consts::{SIGHUP, SIGTSTP};

use super::terminal::Screen;

/// A signal that ends the process, held back until the terminal has been restored.
#[derive(Clone, Copy)]
pub struct Termination(c_int);

impl Termination {
    pub const HANG_UP: Self = Self(SIGHUP);

    /// Ends the process as the signal would have, so that its parent can tell why.
    pub fn take_effect(self) {
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
    }
}

pub struct Signals {
    /// While the shell has the terminal there is nothing to restore, and signals act at once.
    suspended: Arc<AtomicBool>,
}

impl Signals {
    /// Starts the threads that call back when the game is told to stop for a while, or to end.
    pub fn watch(
        on_suspend: impl Fn() + Send + 'static,
        on_terminate: impl Fn(Termination) + Clone + Send + 'static,
    ) -> io::Result<Self> {
        let suspended = Arc::<AtomicBool>::default();
        let terminating = plumbing::termination_signals();
        for &signal in &terminating {
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&suspended))?;
        }
        let mut caught = signal_hook::iterator::Signals::new(terminating.iter().chain(&[SIGTSTP]))?;
        let on_hang_up = on_terminate.clone();
        thread::Builder::new().spawn(move || {
            for signal in caught.forever() {
                match signal {
                    SIGTSTP => on_suspend(),
                    _ => on_terminate(Termination(signal)),
                }
            }
        })?;
        thread::Builder::new().spawn(move || {
            if hangs_up() {
                on_hang_up(Termination::HANG_UP);
            }
        })?;
        Ok(Self { suspended })
    }

    /// Hands the terminal to the shell until the job is in the foreground again.
    pub fn suspend(&self, screen: &mut Screen) -> io::Result<()> {
        // A program that a terminal started itself has no shell that could resume it.
        let has_shell = process::getsid(None)? != process::getpgrp();
        let result = screen.leave_during(|| {
            self.suspended.store(true, Ordering::SeqCst);
            if has_shell {
                process::kill_current_process_group(Signal::STOP)?;
            }
            Ok(())
        });
        self.suspended.store(false, Ordering::SeqCst);
        result
    }
}

/// Waits for the terminal to go away, since SIGHUP does not reach every process that was using it.
/// Where the system cannot watch a terminal this is false at once.
fn hangs_up() -> bool {
    let input = io::stdin();
    // Linux reports a hang-up unasked, but macOS watches only what is asked for.
    let mut watched = [PollFd::new(&input, PollFlags::HUP)];
    while retry_on_intr(|| poll(&mut watched, None)).is_ok() {
        let events = watched[0].revents();
        if !events.is_empty() {
            return events.intersects(PollFlags::HUP | PollFlags::ERR);
        }
        // On macOS a key ends the poll too, with no event, until the key reader has taken it.
        thread::sleep(std::time::Duration::from_millis(20));
    }
    false
}
