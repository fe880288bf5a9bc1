//! Sharing pieces of work among threads.

use std::{
    panic,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

/// Hands out each piece once, to whichever thread asks.
pub(super) struct Queue<'a, T> {
    pieces: &'a [T],
    next: AtomicUsize,
}

impl<'a, T> Queue<'a, T> {
    pub(super) const fn new(pieces: &'a [T]) -> Self {
        Self { pieces, next: AtomicUsize::new(0) }
    }

    /// The next piece, with the share of the work that lies before it.
    pub(super) fn take(&self) -> Option<(&'a T, f64)> {
        let index = self.next.fetch_add(1, Ordering::Relaxed);
        Some((self.pieces.get(index)?, index as f64 / self.pieces.len() as f64))
    }

    /// Hands out no more.
    pub(super) fn close(&self) {
        self.next.store(self.pieces.len(), Ordering::Relaxed);
    }
}

/// Runs `own` on this thread, and each of the `others` on a thread of its own, and gives their results.
/// One whose thread the system refuses is left out, so they should all take their work from a [`Queue`].
pub(super) fn run_together<R: Send>(
    own: impl FnOnce() -> R,
    others: impl Iterator<Item = impl FnOnce() -> R + Send>,
) -> Vec<R> {
    thread::scope(|scope| {
        let start = |work| thread::Builder::new().spawn_scoped(scope, work).ok();
        let started: Vec<_> = others.map_while(start).collect();
        let mut results = vec![own()];
        for thread in started {
            results.push(thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
        }
        results
    })
}
