//! Exact odds: by counting classes of deals (`states`, `showdown` for poker, and `walk` for a hand
//! that draws), or by going through them all (`enumeration`).

mod boards;
mod budget;
mod classes;
mod enumeration;
mod pools;
mod showdown;
mod simplify;
mod states;
#[cfg(test)]
mod tests;
mod turns;
mod walk;

use std::sync::Arc;

use budget::Budget;
pub use budget::Effort;
use enumeration::enumerate;
use pools::{pools, ways_to_fill};
use showdown::Showdown;

use super::{
    answer::Odds,
    count::Count,
    error::OddsError,
    graph::{Id, Node, Operator, ZERO},
    hand_ranges::{OpenHand, for_each_filling, most_fillings},
    query::Query,
    questions::{Dealing, Questions},
    range::ranges,
    value::Question,
};
use crate::dealing::DealPlan;

/// The ways to fill the hands that a query looks at, or player 1's if it looks at none.
pub(crate) fn possibilities(query: &Query) -> Count {
    let mut hands = query.hands();
    if hands.is_empty() {
        hands.push(0);
    }
    ways_to_fill(&query.plan, hands.into_iter().map(|hand| query.plan.room_in(hand)))
}

/// Counts every possibility, and tells `progress` now and then what share of the work is done.
pub(super) fn count(
    questions: &Questions,
    effort: Effort,
    progress: &mut dyn FnMut(f64),
) -> Result<Odds, OddsError> {
    let Questions { query, list, dealing, threads } = questions;
    query.check_no_draws()?;
    let mut budget = Budget::new(effort);
    let ranges = match dealing {
        Dealing::Plain => &[][..],
        Dealing::Ranges(ranges) => &ranges.hands,
        Dealing::Until(stop) => {
            let mut odds = count_in_parts(query, list, progress, |part, progress| {
                walk::count(&part.query, stop, &part.questions, &mut budget, progress)
            })?;
            // The orders of 49 cards have 68 digits, where 270,725 cases will do.
            odds.reduce();
            return Ok(odds);
        }
    };
    match Showdown::new(query, ranges, budget) {
        Some(showdown) => showdown.count(list, showdown.useful_threads().min(*threads), progress),
        None if ranges.is_empty() => count_plain(query, list, budget, progress),
        None => count_each_filling(query, list, ranges, budget, progress),
    }
}

fn count_plain(
    query: &Query,
    questions: &Arc<[Question]>,
    mut budget: Budget,
    progress: &mut dyn FnMut(f64),
) -> Result<Odds, OddsError> {
    count_in_parts(query, questions, progress, |part, progress| {
        let mut odds = part.count(&mut budget, progress)?;
        odds.scale_to(&possibilities(query));
        Ok(odds)
    })
}

/// Gives the hands each filling of their ranges in turn, and adds up the counts.
fn count_each_filling(
    query: &Query,
    questions: &Arc<[Question]>,
    ranges: &[OpenHand],
    budget: Budget,
    progress: &mut dyn FnMut(f64),
) -> Result<Odds, OddsError> {
    /// Preparing a count, for each node of the query.
    const STEPS_PER_NODE: u128 = 5000;
    let most = most_fillings(ranges);
    let preparing = STEPS_PER_NODE * query.nodes.len() as u128;
    let steps = (budget.steps / most).checked_sub(preparing).ok_or(OddsError::TooMuchWork)?;
    let mut odds = Odds::new(questions, true);
    let mut done = 0.0;
    for_each_filling(ranges, &mut |filling| {
        progress(done / most as f64);
        done += 1.0;
        let give =
            |plan: DealPlan, (open, &cards): (&OpenHand, _)| plan.with_given(open.hand, cards);
        let plan = ranges.iter().zip(filling).fold(query.plan.clone(), give);
        let query = Query { plan, ..query.clone() };
        odds.add_all(&count_plain(&query, questions, Budget { steps, ..budget }, &mut |_| ())?)
    })?;
    Ok(odds)
}

/// Counts each question by itself. Every part must count the same possibilities.
fn count_in_parts(
    query: &Query,
    questions: &Arc<[Question]>,
    progress: &mut dyn FnMut(f64),
    mut count: impl FnMut(&Part, &mut dyn FnMut(f64)) -> Result<Odds, OddsError>,
) -> Result<Odds, OddsError> {
    let parts = parts(query, questions);
    let mut odds = Odds::new(questions, true);
    odds.counts.clear();
    for (done, part) in parts.iter().enumerate() {
        let mut progress = |share| progress((done as f64 + share) / parts.len() as f64);
        let mut counted = count(part, &mut progress)?;
        odds.tries = counted.tries;
        odds.matched = counted.matched;
        odds.counts.append(&mut counted.counts);
    }
    odds.check_size()?;
    Ok(odds)
}

/// How many deals pass the test, if that is quick to count. If some parts of the test are impossible
/// by themselves, the count is theirs.
pub(super) fn count_passing(query: &Query) -> Option<Odds> {
    if ranges(&query.nodes, &query.plan)[query.test].truth() == Some(false) {
        return count_all_of(query, &[ZERO], &mut Budget::new(Effort::Quick));
    }
    let mut budget = Budget::new(Effort::Quick);
    let tests = query.parts_of_test();
    let share = budget.steps / 8 / tests.len() as u128;
    // Making a query for each of very many parts would itself take too long.
    if query.nodes.len() as u128 * 200 < share {
        let mut countable = Vec::new();
        for &test in &tests {
            let mut count =
                |tests: &[Id]| budget.lend(share, |budget| count_all_of(query, tests, budget));
            countable.push(test);
            let odds = count(&countable).or_else(|| count(&[countable.pop()?]));
            if odds.as_ref().is_some_and(|odds| odds.matched == 0) {
                return odds;
            }
        }
    }
    count_all_of(query, &tests, &mut budget)
}

fn count_all_of(query: &Query, tests: &[Id], budget: &mut Budget) -> Option<Odds> {
    let mut query = Query { test: *tests.first()?, ..query.clone() };
    for &test in &tests[1..] {
        query.nodes.push(Node::Binary(Operator::And, [query.test, test]));
        query.test = query.nodes.len() - 1;
    }
    let part = Part { query: Arc::new(query.pruned()), questions: Arc::new([]) };
    part.query.check_no_draws().ok()?;
    part.count(budget, &mut |_| ()).ok()
}

/// Each question is counted by itself, since two together have far more states.
fn parts(query: &Query, questions: &[Question]) -> Vec<Part> {
    let part = |values: &[_], questions: &[Question]| Part {
        query: Arc::new(Query { values: values.into(), ..query.clone() }.pruned()),
        questions: questions.into(),
    };
    if questions.is_empty() {
        return vec![part(&[], &[])];
    }
    let mut values = &query.values[..];
    let one_each = questions
        .chunks(1)
        .map(|one| part(values.split_off(..one[0].dimensions()).unwrap_or_default(), one));
    one_each.collect()
}

/// Some of the questions, with a query for them alone.
struct Part {
    query: Arc<Query>,
    questions: Arc<[Question]>,
}

impl Part {
    fn count(&self, budget: &mut Budget, progress: &mut dyn FnMut(f64)) -> Result<Odds, OddsError> {
        // What going through the deals would take is known at once. Classes get half as long.
        let steps = enumeration::steps(&self.query).unwrap_or(u128::MAX);
        let can_enumerate = steps <= budget.steps;
        let for_classes = if can_enumerate { steps / 2 } else { budget.steps };
        match budget.lend(for_classes, |budget| self.by_classes(budget, progress)) {
            Err(OddsError::TooMuchWork) if can_enumerate => {
                budget.steps = budget.steps.saturating_sub(steps);
                self.by_enumeration(progress)
            }
            result => result,
        }
    }

    fn by_classes(
        &self,
        budget: &mut Budget,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Odds, OddsError> {
        let query = simplify::simplified(&self.query);
        let mut odds = Odds::new(&self.questions, true);
        odds.tries = ways_to_fill_pools(&query);
        let outcomes = states::count(&query, budget, progress)?;
        if let Some(fault) =
            outcomes.iter().map(|outcome| outcome.fault).filter(|&fault| fault != 0).min()
        {
            return Err(query.division(fault, None).into());
        }
        for outcome in outcomes {
            odds.matched += &outcome.ways;
            odds.counts.iter_mut().for_each(|counts| counts.add(&outcome.values, &outcome.ways));
        }
        Ok(odds)
    }

    fn by_enumeration(&self, progress: &mut dyn FnMut(f64)) -> Result<Odds, OddsError> {
        let total = ways_to_fill_pools(&self.query);
        let mut odds = Odds::new(&self.questions, true);
        enumerate(&self.query, |passed, tried| {
            progress(odds.tries.share_of(&total));
            odds.add(passed, tried)
        })?;
        Ok(odds)
    }
}

fn ways_to_fill_pools(query: &Query) -> Count {
    ways_to_fill(&query.plan, pools(query).iter().map(|pool| pool.room))
}
