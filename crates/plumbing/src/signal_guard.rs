//! Cleaning up when a signal comes while the program waits for its input.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use crate::signals::DeferredSignals;

/// How soon a signal is noticed. `signal-hook` can wait for one only on Unix, and not on Windows.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Holds a value that is dropped even if a signal ends the program. A thread watches for one.
pub struct SignalGuard<T>(Arc<Watched<T>>);

struct Watched<T> {
    value: Mutex<Option<T>>,
    signals: DeferredSignals,
}

impl<T> Watched<T> {
    fn lock(&self) -> MutexGuard<'_, Option<T>> {
        let mut value = self.value.lock().unwrap_or_else(PoisonError::into_inner);
        self.signals.exit_if_received(&mut value);
        value
    }
}

impl<T: Send + 'static> SignalGuard<T> {
    /// Starts holding signals back, and then makes the value.
    ///
    /// # Errors
    ///
    /// The system refused a handler, or `make` failed.
    pub fn new(make: impl FnOnce() -> io::Result<T>) -> io::Result<Self> {
        let signals = DeferredSignals::catch()?;
        let watched = Arc::new(Watched { value: Mutex::new(Some(make()?)), signals });
        let for_thread = Arc::downgrade(&watched);
        // Without the thread, a signal is still seen when the value is next used.
        let _ = thread::Builder::new().spawn(move || {
            while for_thread.upgrade().is_some_and(|watched| watched.lock().is_some()) {
                thread::sleep(POLL_INTERVAL);
            }
        });
        Ok(Self(watched))
    }

    /// The value, unless it has been taken. If a signal has come, this ends the program.
    pub fn lock(&self) -> MutexGuard<'_, Option<T>> {
        self.0.lock()
    }

    /// The signals, for guarding what has been made of the value while it is locked.
    pub fn signals(&self) -> &DeferredSignals {
        &self.0.signals
    }
}

impl<T> Drop for SignalGuard<T> {
    /// The thread may outlive the program, so the value is not left to it.
    fn drop(&mut self) {
        self.0.lock().take();
    }
}
