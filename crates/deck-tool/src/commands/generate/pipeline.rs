//! Sharing the deals out among threads, and putting their output back in order.
//!
//! The deals are cut into batches, and worker W of N makes batches W, W + N, W + 2N and so on. The
//! writer visits the workers in turn, so the bytes are the same for any N. A worker that gets
//! ahead waits, so memory does not grow.

use std::{ops::RangeInclusive, sync::mpsc, thread};

use cards::ShuffleNumber;

use super::Press;
use crate::refusal::Refusal;

/// Large enough that handing a batch over costs little, and small enough to stay in a core's cache.
const BATCH_BYTES: usize = 512 * 1024;

/// What all the batches in flight may take together.
const MEMORY_BYTES: usize = 12 * 1024 * 1024;

/// How many finished batches a worker may have waiting. It is making one more, and one is being written.
const BACKLOG: usize = 2;

/// More threads than this only wait for the one writer.
const MAX_THREADS: usize = 64;

/// Hands `write` each batch in order: its bytes, and how many deals they are.
pub fn run(
    deals: RangeInclusive<ShuffleNumber>,
    threads: usize,
    mut press: Press,
    mut write: impl FnMut(&[u8], u64) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (first, last) = deals.into_inner();
    let mut bytes = Vec::new();
    press.print(last, last, &mut bytes);
    let threads = threads.min(MAX_THREADS);
    let batch_bytes = BATCH_BYTES.min(MEMORY_BYTES / (threads * (BACKLOG + 2)));
    let size = (batch_bytes / bytes.len().max(1)).max(1) as u64;
    let batches = move |skip: usize, step: usize| {
        let starts = std::iter::successors(first.checked_add(skip as u64 * size), move |start| {
            start.checked_add(step as u64 * size)
        });
        let end = move |start: ShuffleNumber| {
            start.checked_add(size - 1).map_or(last, |end| end.min(last))
        };
        starts.take_while(move |&start| start <= last).map(move |start| (start, end(start)))
    };
    let count = |(start, end): (ShuffleNumber, ShuffleNumber)| end.get() - start.get() + 1;

    let threads = batches(0, 1).take(threads).count();
    if threads == 1 {
        return batches(0, 1).try_for_each(|batch| {
            bytes.clear();
            press.print(batch.0, batch.1, &mut bytes);
            write(&bytes, count(batch))
        });
    }
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for worker in 0..threads {
            let (send_full, full) = mpsc::sync_channel(BACKLOG);
            let (send_empty, empty) = mpsc::channel::<Vec<u8>>();
            let mut press = press.clone();
            let work = move || {
                // When the writer fails it hangs up, and that ends the work.
                batches(worker, threads).try_for_each(|(start, end)| {
                    let mut bytes = empty.try_recv().unwrap_or_default();
                    bytes.clear();
                    press.print(start, end, &mut bytes);
                    send_full.send(bytes)
                })
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(Refusal::NoThreads)?;
            workers.push((full, send_empty));
        }
        for (batch, (full, send_empty)) in batches(0, 1).zip(workers.iter().cycle()) {
            let bytes = full.recv()?;
            write(&bytes, count(batch))?;
            // A worker that has finished needs its buffer no more.
            let _ = send_empty.send(bytes);
        }
        Ok(())
    })
}
