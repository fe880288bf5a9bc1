//! Catching the signals that end a process.

use std::{
    ffi::c_int,
    fs, io,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use signal_hook::consts::{SIGINT, SIGTERM};

/// The signals that ask a process to end, less those that its parent set to be ignored.
///
/// A shell ignores SIGINT for a background job, and `nohup` ignores SIGHUP; catching either would
/// undo that. Only Linux tells what is ignored without `unsafe`. Elsewhere SIGHUP is left alone.
pub fn termination_signals() -> Vec<c_int> {
    #[cfg(unix)]
    const ALL: &[c_int] =
        &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT];
    #[cfg(not(unix))]
    const ALL: &[c_int] = &[SIGINT, SIGTERM];

    match ignored_mask() {
        Some(mask) => ALL.iter().copied().filter(|signal| mask >> (signal - 1) & 1 == 0).collect(),
        None => vec![SIGINT, SIGTERM],
    }
}

/// Bit N − 1 is set if signal N is ignored.
fn ignored_mask() -> Option<u128> {
    let status = fs::read("/proc/self/status").ok()?;
    let status = String::from_utf8_lossy(&status);
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// The handlers of the whole process, since one that is registered stays for good.
static HANDLERS: Mutex<Option<Handlers>> = Mutex::new(None);

struct Handlers {
    /// The signal that has come, or 0.
    received: Arc<AtomicUsize>,
    /// While this is set, signals take effect at once.
    released: Arc<AtomicBool>,
    /// How many [`DeferredSignals`] there are.
    holders: usize,
}

impl Handlers {
    fn register() -> io::Result<Self> {
        let handlers = Self { received: Arc::default(), released: Arc::default(), holders: 0 };
        for signal in termination_signals() {
            let number = signal.unsigned_abs() as usize;
            signal_hook::flag::register_conditional_default(
                signal,
                Arc::clone(&handlers.released),
            )?;
            signal_hook::flag::register_usize(signal, Arc::clone(&handlers.received), number)?;
        }
        Ok(handlers)
    }
}

/// Holds back the signals that end a process, so that the program can clean up first.
pub struct DeferredSignals {
    received: Arc<AtomicUsize>,
}

impl DeferredSignals {
    /// Starts holding signals back, until this and any others are dropped.
    ///
    /// # Errors
    ///
    /// The system refused a handler.
    pub fn catch() -> io::Result<Self> {
        let mut slot = HANDLERS.lock().unwrap_or_else(PoisonError::into_inner);
        let handlers = slot.take().map_or_else(Handlers::register, Ok)?;
        let handlers = slot.insert(handlers);
        handlers.holders += 1;
        handlers.released.store(false, Ordering::SeqCst);
        Ok(Self { received: Arc::clone(&handlers.received) })
    }

    /// After a signal, drops the `resource` and ends the process as the signal would have.
    pub fn exit_if_received<T>(&self, resource: &mut Option<T>) {
        if let Ok(signal @ 1..) = i32::try_from(self.received.load(Ordering::Relaxed)) {
            drop(resource.take());
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    }
}

impl Drop for DeferredSignals {
    fn drop(&mut self) {
        if let Some(handlers) = &mut *HANDLERS.lock().unwrap_or_else(PoisonError::into_inner) {
            handlers.holders -= 1;
            handlers.released.store(handlers.holders == 0, Ordering::SeqCst);
        }
    }
}
