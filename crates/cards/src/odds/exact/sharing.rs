//! Sharing the pieces of a count among threads.

use std::{
    panic,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use crate::odds::{answer::Odds, error::OddsError};

/// Hands out each piece once, to whichever thread asks.
pub(super) struct Queue<'a, T> {
    pieces: &'a [T],
    next: AtomicUsize,
}

impl<'a, T> Queue<'a, T> {
    /// The next piece, with the share of the work that lies before it.
    pub(super) fn take(&self) -> Option<(&'a T, f64)> {
        let index = self.next.fetch_add(1, Ordering::Relaxed);
        Some((self.pieces.get(index)?, index as f64 / self.pieces.len() as f64))
    }

    fn close(&self) {
        self.next.store(self.pieces.len(), Ordering::Relaxed);
    }
}

/// Runs `work` on this thread and on others, up to `threads` in all, and adds up what they have
/// counted. Only this thread tells its progress. One error stops them all.
pub(super) fn count_together<T: Sync>(
    pieces: &[T],
    threads: usize,
    progress: &mut dyn FnMut(f64),
    work: impl Fn(&Queue<T>, &mut dyn FnMut(f64)) -> Result<Odds, OddsError> + Sync,
) -> Result<Odds, OddsError> {
    let queue = Queue { pieces, next: AtomicUsize::new(0) };
    let work =
        |progress: &mut dyn FnMut(f64)| work(&queue, progress).inspect_err(|_| queue.close());
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let start = |_| thread::Builder::new().spawn_scoped(scope, || work(&mut |_| ())).ok();
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let mut odds = work(progress)?;
        for other in others {
            odds.add_all(&other.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?)?;
        }
        Ok(odds)
    })
}
