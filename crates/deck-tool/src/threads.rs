//! Sharing deals out among threads, and putting the results back in order.
//!
//! The deals are cut into batches, and whichever worker is free takes the next, so a slow core does
//! not hold back a fast one. The results are collected in order, so they are the same for any
//! number of workers. A new batch is ordered only for each one collected, so memory does not grow.

use std::{
    collections::VecDeque,
    io, iter,
    num::NonZero,
    ops::ControlFlow,
    sync::{Mutex, mpsc},
    thread,
};

use cards::ShuffleNumber;
use plumbing::{Exit, Failure, Message, OutputStyle, io_cause};

/// How many batches are in flight for each worker.
pub const BACKLOG: usize = 4;

/// More threads than this only wait for the one that collects.
const MAX_THREADS: usize = 64;

/// The system refused to start a thread.
#[derive(Debug)]
pub struct NoThreads(io::Error);

impl Message for NoThreads {
    fn words(&self, style: OutputStyle) -> String {
        let cause = io_cause(style, &self.0);
        style.say(
            format!("cannot start a thread: {cause}. Try --threads 1."),
            format!("无法启动线程：{cause}。请试试 --threads 1。"),
        )
    }
}

impl Failure for NoThreads {
    fn exit(&self) -> Exit {
        Exit::Refused
    }
}

/// A run of deals, with both ends.
#[derive(Clone, Copy)]
pub struct Batch {
    pub first: ShuffleNumber,
    pub last: ShuffleNumber,
}

impl Batch {
    pub const fn deals(self) -> u64 {
        self.last.get() - self.first.get() + 1
    }

    /// Cuts it into batches of `size` deals.
    pub fn split(self, size: u64) -> impl Iterator<Item = Self> + Clone {
        let last = self.last;
        iter::successors(Some(self.first), move |start| start.checked_add(size))
            .take_while(move |&first| first <= last)
            .map(move |first| Self {
                first,
                last: first.checked_add(size - 1).unwrap_or(last).min(last),
            })
    }
}

/// As many threads as were asked for, or else one for each core.
pub fn count(asked: Option<u32>) -> usize {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    asked.map_or_else(cores, |threads| threads as usize).min(MAX_THREADS)
}

/// Does every job, on whichever worker is free. Each worker has a `Tool` of its own for all its jobs.
pub fn for_each<Job: Send, Tool: Default>(
    jobs: Vec<Job>,
    threads: usize,
    work: impl Fn(&mut Tool, Job) + Sync,
) -> Result<(), NoThreads> {
    let workers = threads.min(jobs.len());
    let queue = Mutex::new(jobs.into_iter());
    let next_job = || queue.lock().ok()?.next();
    let worker = || {
        let mut tool = Tool::default();
        while let Some(job) = next_job() {
            work(&mut tool, job);
        }
    };
    thread::scope(|scope| {
        for _ in 0..workers {
            thread::Builder::new().spawn_scoped(scope, worker).map_err(NoThreads)?;
        }
        Ok(())
    })
}

/// Does `work` on each batch, with a copy of it on each thread, and hands `collect` the results in
/// order until it says to stop. A result is used again for a later batch, to save allocating.
pub fn in_order<R: Default + Send, E: From<NoThreads>>(
    mut batches: impl Iterator<Item = Batch> + Clone,
    threads: usize,
    mut work: impl FnMut(Batch, &mut R) + Clone + Send,
    mut collect: impl FnMut(Batch, &mut R) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let workers = batches.clone().take(threads).count();
    if workers <= 1 {
        let mut result = R::default();
        for batch in batches {
            work(batch, &mut result);
            if collect(batch, &mut result)?.is_break() {
                break;
            }
        }
        return Ok(());
    }

    let (jobs, queue) = mpsc::channel::<(Batch, R, mpsc::SyncSender<R>)>();
    let queue = &Mutex::new(queue);
    // However this closure ends it drops `jobs`, and that stops the workers.
    thread::scope(move |scope| {
        for mut work in iter::repeat_n(work, workers) {
            let next_job = || queue.lock().ok()?.recv().ok();
            let worker = move || {
                while let Some((batch, mut result, done)) = next_job() {
                    work(batch, &mut result);
                    if done.send(result).is_err() {
                        return;
                    }
                }
            };
            thread::Builder::new().spawn_scoped(scope, worker).map_err(NoThreads)?;
        }
        let mut order = |result| {
            let (batch, (done, answer)) = (batches.next()?, mpsc::sync_channel(1));
            jobs.send((batch, result, done)).ok().map(|()| (batch, answer))
        };
        let mut in_flight: VecDeque<_> =
            (0..workers * BACKLOG).map_while(|_| order(R::default())).collect();
        while let Some((batch, answer)) = in_flight.pop_front() {
            // Only a worker that has panicked gives no answer, and the scope passes its panic on.
            let Ok(mut result) = answer.recv() else { break };
            if collect(batch, &mut result)?.is_break() {
                break;
            }
            in_flight.extend(order(result));
        }
        Ok(())
    })
}
