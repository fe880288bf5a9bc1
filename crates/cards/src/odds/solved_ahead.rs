//! Solving the next deals of a tally on several threads, before they are added one by one.

use std::{sync::Mutex, thread};

use rustc_hash::FxHashMap;

use super::evaluator::{Evaluator, Passed};

/// The cards of a deal, as a set for each column of an evaluator.
pub(super) type Sets = Vec<u64>;

#[derive(Clone, Debug, Default)]
pub(super) struct SolvedAhead {
    /// One for each thread but the caller's. Each keeps its solver from one group of deals to the next.
    helpers: Vec<Evaluator>,
    results: FxHashMap<Sets, Passed>,
}

impl SolvedAhead {
    /// Works out these deals, in place of the earlier ones.
    pub(super) fn solve(&mut self, deals: Vec<Sets>, own: &mut Evaluator, threads: usize) {
        self.helpers.resize_with(threads.saturating_sub(1), || own.clone());
        let queue = Mutex::new(deals.into_iter());
        let results = Mutex::new(FxHashMap::default());
        let next_deal = || queue.lock().ok()?.next();
        let work = |evaluator: &mut Evaluator| {
            while let Some(sets) = next_deal() {
                let passed = evaluator.run_one(&sets).clone();
                if let Ok(mut results) = results.lock() {
                    results.insert(sets, passed);
                }
            }
        };
        thread::scope(|scope| {
            for helper in &mut self.helpers {
                // If the system refuses a thread, the others do its share.
                _ = thread::Builder::new().spawn_scoped(scope, || work(helper));
            }
            work(own);
        });
        self.results = results.into_inner().unwrap_or_default();
    }

    pub(super) fn result(&self, sets: &Sets) -> Option<&Passed> {
        self.results.get(sets)
    }
}
