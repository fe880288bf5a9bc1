//! Running a query on deals that differ in one hand only.

use std::{ops::Range, sync::Arc};

use super::{Evaluator, Passed};
use crate::odds::query::Query;

/// An evaluator in which every hand but one is fixed.
#[derive(Clone, Debug)]
pub(crate) struct OneHandEvaluator {
    evaluator: Evaluator,
    /// For each column of the evaluator, the cards that every deal has there.
    pub(crate) fixed: Vec<u64>,
    /// The columns of the hand that differs. There are none if the query does not look at it.
    columns: Range<usize>,
    copies: usize,
}

impl OneHandEvaluator {
    /// Each hand starts with the cards that the plan gives it.
    pub(crate) fn new(query: &Arc<Query>, hand: usize) -> Self {
        let copies = query.plan.pack().copies().get();
        let hands = query.hands();
        let slot = hands.iter().position(|&other| other == hand);
        Self {
            evaluator: Evaluator::new(Arc::clone(query)),
            fixed: query.plan.given_sets(&hands),
            columns: slot.map_or(0..0, |slot| slot * copies..(slot + 1) * copies),
            copies,
        }
    }

    /// The most deals that it takes at once.
    pub(crate) const fn capacity(&self) -> usize {
        self.evaluator.capacity()
    }

    /// Runs the query on some deals, from the further cards of that hand in each: a set for each
    /// copy of the pack.
    pub(crate) fn run(&mut self, cards: &[u64]) -> &Passed {
        let rows = cards.len() / self.copies;
        let columns = self.evaluator.hands_mut().columns_mut().zip(&self.fixed);
        for (index, (column, &fixed)) in columns.enumerate() {
            column[..rows].fill(fixed);
            if self.columns.contains(&index) {
                let copy = index - self.columns.start;
                for (set, sets) in column.iter_mut().zip(cards.chunks_exact(self.copies)) {
                    *set |= sets[copy];
                }
            }
        }
        self.evaluator.run(rows, None)
    }
}
