//! Solving the next deals of a tally on several threads, before they are added one by one.

use rustc_hash::FxHashMap;

use super::{
    evaluator::{Evaluator, Passed},
    sharing::{Queue, run_together},
};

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
    pub(super) fn solve(&mut self, deals: &[Sets], own: &mut Evaluator, threads: usize) {
        self.helpers.resize_with(threads.saturating_sub(1), || own.clone());
        let queue = Queue::new(deals);
        let work = |evaluator: &mut Evaluator| {
            let mut results = Vec::new();
            while let Some((sets, _)) = queue.take() {
                results.push((sets.clone(), evaluator.run_one(sets).clone()));
            }
            results
        };
        let others = self.helpers.iter_mut().map(|helper| || work(helper));
        self.results = run_together(|| work(own), others).into_iter().flatten().collect();
    }

    pub(super) fn result(&self, sets: &Sets) -> Option<&Passed> {
        self.results.get(sets)
    }
}
