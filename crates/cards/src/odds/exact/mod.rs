//! Exact odds.

mod enumeration;
mod pools;

use std::sync::Arc;

pub(crate) use enumeration::enumerate;
use pools::ways_to_fill;

use super::{Odds, OddsError, Question, query::Query};

/// The ways to fill the hands that a query looks at, or player 1's if it looks at none.
pub(crate) fn possibilities(query: &Query) -> Option<u128> {
    let mut hands = query.hands();
    if hands.is_empty() {
        hands.push(0);
    }
    ways_to_fill(&query.plan, hands.into_iter().map(|hand| query.plan.room_in(hand)))
}

/// Counts every possibility.
pub(super) fn count(query: &Arc<Query>, questions: &Arc<[Question]>) -> Result<Odds, OddsError> {
    query.check_no_draws()?;
    let total = possibilities(query).ok_or(OddsError::TooManyDeals)?;
    let mut odds = Odds::new(questions, true);
    enumerate(query, |passed, tried| odds.add(passed, tried))?;
    odds.scale_to(total);
    Ok(odds)
}
