//! Counting a hand that draws until a condition holds.
//!
//! Take "until an ace". It tells apart two classes of cards, so a hand is a *state* of two numbers. The
//! empty hand leads to "one ace" in 4 ways, which stops, and to "one other card" in 48 ways. That leads on
//! to "an ace and another" in 48 × 4 ways, and so on. The states of one size are tested together, each by
//! one hand that stands for all of its hands.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{
    budget::{Budget, OverBudget},
    classes::classes,
};
use crate::{
    dealing::PackCard,
    odds::{
        answer::Odds,
        count::Count,
        drawing::DRAWER,
        error::OddsError,
        evaluator::{OneHandEvaluator, cost},
        query::Query,
        value::Question,
    },
};

/// How many cards of each class have been drawn, and in how many orders that can happen.
type State = (Box<[u16]>, Count);

/// The steps for each way out of a state, and the memory that a state takes besides its numbers.
const STEPS_PER_MOVE: usize = 150;
const BYTES_PER_STATE: usize = 200;

/// The answers over the orders of the first cards, as far as any hand draws.
pub(super) fn count(
    query: &Arc<Query>,
    stop: &Arc<Query>,
    questions: &Arc<[Question]>,
    budget: &mut Budget,
    progress: &mut dyn FnMut(f64),
) -> Result<Odds, OddsError> {
    let mut walk = Walk::new(query, stop);
    let free = walk.classes.iter().map(Vec::len).sum::<usize>();
    let room = query.plan.room_in(DRAWER);
    let steps_to_test = (cost::of_query(query, 64) + cost::of_query(stop, 64)) as usize / 64;

    let mut odds = Odds::new(questions, true);
    let mut states: Vec<State> = vec![(vec![0; walk.classes.len()].into(), 1.into())];
    for drawn in 0..=room {
        progress(drawn as f64 / (room + 1) as f64);
        budget.spend(states.len() * (steps_to_test + drawn))?;
        let going_on = walk.test(&states, drawn == room, &mut odds)?;
        if going_on.is_empty() {
            break;
        }
        // A hand that has stopped is the same whichever card would have come next.
        budget.spend(odds.bytes())?;
        odds.multiply(&((free - drawn) as u128).into());
        states = walk.draw(&going_on, budget)?;
    }
    Ok(odds)
}

struct Walk {
    /// The cards of each class.
    classes: Vec<Vec<PackCard>>,
    copies: usize,
    stop: OneHandEvaluator,
    answers: OneHandEvaluator,
}

impl Walk {
    fn new(query: &Arc<Query>, stop: &Arc<Query>) -> Self {
        let plan = &query.plan;
        let free = plan.split().0;
        let classes = classes(plan, &[&query.nodes[..], &stop.nodes].concat());
        let members = classes.iter().map(|class| {
            free.iter().copied().filter(|free| class.cards.contains(free.card)).collect()
        });
        Self {
            classes: members.collect(),
            copies: plan.pack().copies().get(),
            stop: OneHandEvaluator::new(stop, DRAWER),
            answers: OneHandEvaluator::new(query, DRAWER),
        }
    }

    /// Adds the states that stop to the odds, and gives the others.
    fn test<'a>(
        &mut self,
        states: &'a [State],
        is_last: bool,
        odds: &mut Odds,
    ) -> Result<Vec<&'a State>, OddsError> {
        let mut going_on = Vec::new();
        for batch in states.chunks(self.stop.capacity().min(self.answers.capacity())) {
            let mut stopping: Vec<&State> = batch.iter().collect();
            if !is_last {
                let hands = self.hands(&stopping);
                let passed = self.stop.run(&hands);
                passed.check()?;
                going_on.extend(passed.failed(batch.len()).map(|row| &batch[row]));
                stopping = passed.rows.iter().map(|&row| &batch[usize::from(row)]).collect();
            }
            let hands = self.hands(&stopping);
            let ways: Vec<&Count> = stopping.iter().map(|(_, ways)| ways).collect();
            odds.add_states(self.answers.run(&hands), &ways)?;
        }
        Ok(going_on)
    }

    /// A hand for each state, as a set for each copy of the pack.
    fn hands(&self, states: &[&State]) -> Vec<u64> {
        let mut all = vec![0; states.len() * self.copies];
        for (sets, (taken, _)) in all.chunks_exact_mut(self.copies).zip(states) {
            for card in
                self.classes.iter().zip(taken).flat_map(|(class, &taken)| &class[..taken.into()])
            {
                sets[usize::from(card.copy)] |= card.bit();
            }
        }
        all
    }

    /// The states that one more card leads to.
    fn draw(&self, states: &[&State], budget: &mut Budget) -> Result<Vec<State>, OverBudget> {
        let mut next: FxHashMap<Box<[u16]>, Count> = FxHashMap::default();
        for (taken, ways) in states {
            budget.spend(self.classes.len() * (STEPS_PER_MOVE + 6 * ways.heap_bytes()))?;
            let bytes = BYTES_PER_STATE + size_of_val(&**taken) + ways.heap_bytes();
            budget.check_memory((states.len() + next.len()) * bytes)?;
            for (class, cards) in self.classes.iter().enumerate() {
                if let left @ 1.. = cards.len() - usize::from(taken[class]) {
                    let mut longer = taken.clone();
                    longer[class] += 1;
                    *next.entry(longer).or_default() += &(ways * &(left as u128).into());
                }
            }
        }
        Ok(next.into_iter().collect())
    }
}
