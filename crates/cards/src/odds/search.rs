//! Running a query on the numbered deals of a seed.

use super::{DivisionByZero, Matches, Query, evaluator::Evaluator};
use crate::{DealPlan, Seed, ShuffleNumber, dealing::SetDealer};

/// Finds the deals of a seed that meet a condition. A [`Dealer`](crate::Dealer) then deals them.
///
/// ```
/// use cards::{Compiler, DealPlan, Order, Pack, PlayerCount, Portion, Search, Seed, ShuffleNumber};
///
/// let plan = DealPlan::new(Pack::NO_JOKERS, PlayerCount::FOUR, Portion::All)?;
/// let mut compiler = Compiler::new(&plan, Order::AceHigh);
/// let notrump = compiler.expression("hcp(N) in 15..17 and balanced(N)")?;
/// let mut search = Search::new(&Seed::new("demo")?, &plan, compiler.query(Some(notrump), &[]));
///
/// let mut found = Vec::new();
/// search.run(ShuffleNumber::ONE, ShuffleNumber::new(1000)?, |deals| found.extend(deals.numbers()))?;
/// assert!((30..70).contains(&found.len()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    dealer: SetDealer,
    evaluator: Evaluator,
}

impl Search {
    /// The `plan` is the one that the query was compiled for, though it may have been given cards since.
    ///
    /// # Panics
    ///
    /// The query looks at a hand that the plan does not have.
    pub fn new(seed: &Seed, plan: &DealPlan, query: Query) -> Self {
        Self {
            dealer: SetDealer::new(seed, plan, &query.hands),
            evaluator: Evaluator::new(query, plan.pack().copies().get()),
        }
    }

    /// Tries the deals from `first` to `last`, and hands `take` those that fit, in order.
    ///
    /// # Errors
    ///
    /// A deal divides by zero. The deals before it have been handed over.
    pub fn run(
        &mut self,
        first: ShuffleNumber,
        last: ShuffleNumber,
        mut take: impl FnMut(Matches),
    ) -> Result<(), DivisionByZero> {
        let mut next = Some(first);
        while let Some(first) = next.filter(|&first| first <= last) {
            let rows = (last.get() - first.get() + 1).min(self.evaluator.hands.rows as u64);
            self.dealer.deal(first, rows as usize, &mut self.evaluator.hands);
            self.evaluator.run(rows as usize, Some(first), &mut take)?;
            next = first.checked_add(rows);
        }
        Ok(())
    }
}
