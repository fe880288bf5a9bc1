//! Sharing the deals out among threads, and putting their output back in order.
//!
//! The deals are cut into batches, and whichever worker is free makes the next, so a slow core does
//! not hold back a fast one. The writer collects the batches in order, so the bytes are the same
//! for any number of workers. It orders a new batch only for each one written, so memory does not grow.

use std::{
    collections::VecDeque,
    iter,
    ops::RangeInclusive,
    sync::{
        Mutex,
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
};

use cards::ShuffleNumber;

use super::Generator;
use crate::threads::NoThreads;

/// Large enough that handing a batch over costs little, and small enough to stay in a core's cache.
const BATCH_BYTES: usize = 512 * 1024;

/// What all the batches in flight may take together.
const MEMORY_BYTES: usize = 12 * 1024 * 1024;

/// How many batches are in flight for each worker.
const BACKLOG: usize = 4;

/// More threads than this only wait for the one writer.
const MAX_THREADS: usize = 64;

#[derive(Clone, Copy)]
struct Batch {
    first: ShuffleNumber,
    last: ShuffleNumber,
}

/// A batch to make, a buffer to make it in, and where to send it.
struct Job {
    batch: Batch,
    buffer: Vec<u8>,
    done: SyncSender<Vec<u8>>,
}

impl Batch {
    fn print(self, generator: &mut Generator, buffer: &mut Vec<u8>) {
        buffer.clear();
        generator.print(self.first, self.last, buffer);
    }

    const fn deals(self) -> u64 {
        self.last.get() - self.first.get() + 1
    }
}

/// Hands `write` each batch in order: its bytes, and how many deals they are.
pub fn run(
    deals: RangeInclusive<ShuffleNumber>,
    threads: usize,
    mut generator: Generator,
    mut write: impl FnMut(&[u8], u64) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (first, last) = deals.into_inner();
    // The last deal has the longest number, so it shows how large a deal can be.
    let mut buffer = Vec::new();
    Batch { first: last, last }.print(&mut generator, &mut buffer);
    let threads = threads.min(MAX_THREADS);
    let batch_bytes = BATCH_BYTES.min(MEMORY_BYTES / (threads * BACKLOG));
    let size = (batch_bytes / buffer.len().max(1)).max(1) as u64;
    let mut batches = iter::successors(Some(first), move |start| start.checked_add(size))
        .take_while(move |&start| start <= last)
        .map(move |first| Batch {
            first,
            last: first.checked_add(size - 1).unwrap_or(last).min(last),
        });

    match batches.clone().take(threads).count() {
        1 => batches.try_for_each(|batch| {
            batch.print(&mut generator, &mut buffer);
            write(&buffer, batch.deals())
        }),
        workers => run_on_threads(batches, workers, &generator, write),
    }
}

fn run_on_threads(
    mut batches: impl Iterator<Item = Batch>,
    workers: usize,
    generator: &Generator,
    mut write: impl FnMut(&[u8], u64) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (jobs, queue) = mpsc::channel();
    let queue = &Mutex::new(queue);
    // However this closure ends it drops `jobs`, and that stops the workers.
    thread::scope(move |scope| {
        for _ in 0..workers {
            let generator = generator.clone();
            let worker = thread::Builder::new().spawn_scoped(scope, move || work(queue, generator));
            worker.map_err(NoThreads)?;
        }
        let mut order = |buffer| {
            let (batch, (done, result)) = (batches.next()?, mpsc::sync_channel(1));
            jobs.send(Job { batch, buffer, done }).ok().map(|()| (batch, result))
        };
        let mut in_flight: VecDeque<_> =
            (0..workers * BACKLOG).map_while(|_| order(Vec::new())).collect();
        while let Some((batch, result)) = in_flight.pop_front() {
            let buffer = result.recv()?;
            write(&buffer, batch.deals())?;
            in_flight.extend(order(buffer));
        }
        Ok(())
    })
}

fn work(queue: &Mutex<Receiver<Job>>, mut generator: Generator) {
    let next_job = || queue.lock().ok()?.recv().ok();
    while let Some(Job { batch, mut buffer, done }) = next_job() {
        batch.print(&mut generator, &mut buffer);
        if done.send(buffer).is_err() {
            return;
        }
    }
}
