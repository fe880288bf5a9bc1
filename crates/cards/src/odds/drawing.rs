//! The numbered deals of a seed, where player 1 draws until a condition holds.

use std::sync::Arc;

use super::{error::DivisionByZero, evaluator::OneHandEvaluator, query::Query};
use crate::{
    dealing::{Hands, PackCard, SetDealer},
    numbers::ShuffleNumber,
    shuffle::Seed,
};

/// The number of the hand that draws.
pub(super) const DRAWER: usize = 0;

/// Draws in many deals at once: a card for each that has not stopped, and then a test of those.
#[derive(Clone, Debug)]
pub(super) struct DrawingDealer {
    shuffles: SetDealer,
    stop: OneHandEvaluator,
    /// The most cards that can be drawn, and the copies of the pack.
    room: usize,
    copies: usize,
    /// For each column of the hands that are wanted, its given cards.
    given: Vec<u64>,
    is_drawer_wanted: bool,
    /// For each deal, the cards that it would draw.
    orders: Vec<PackCard>,
}

impl DrawingDealer {
    pub(super) fn new(seed: &Seed, query: &Query, stop: &Arc<Query>) -> Self {
        let plan = &query.plan;
        Self {
            shuffles: SetDealer::new(seed, plan, &[]),
            stop: OneHandEvaluator::new(stop, DRAWER),
            room: plan.room_in(DRAWER),
            copies: plan.pack().copies().get(),
            given: plan.given_sets(&query.hands()),
            is_drawer_wanted: query.hands().contains(&DRAWER),
            orders: Vec::new(),
        }
    }

    /// Fills the first rows with the final hands of deals `first` and on. The last of them must have
    /// a number.
    pub(super) fn deal(
        &mut self,
        first: ShuffleNumber,
        rows: usize,
        hands: &mut Hands,
    ) -> Result<(), DivisionByZero> {
        let number = |row: usize| first.checked_add(row as u64).unwrap_or(first);
        self.orders.clear();
        for row in 0..rows {
            self.orders.extend(&self.shuffles.shuffle(number(row))[..self.room]);
        }
        let mut drawn = vec![0; rows * self.copies];
        let mut drawing: Vec<usize> = (0..rows).collect();
        for place in 0..self.room {
            drawing = match self.not_stopping(&drawing, &drawn) {
                Ok(going_on) => going_on,
                Err((row, division)) => {
                    // An earlier deal may divide by zero at a later card.
                    self.deal(first, row, hands)?;
                    return Err(DivisionByZero { deal: Some(number(row)), ..division });
                }
            };
            if drawing.is_empty() {
                break;
            }
            for &row in &drawing {
                let card = self.orders[row * self.room + place];
                drawn[row * self.copies + usize::from(card.copy)] |= card.bit();
            }
        }
        for (index, (column, &given)) in hands.columns_mut().zip(&self.given).enumerate() {
            // The hand that draws has the first columns.
            let has_drawn = self.is_drawer_wanted && index < self.copies;
            for (set, sets) in column.iter_mut().zip(drawn.chunks_exact(self.copies)) {
                *set = given | if has_drawn { sets[index] } else { 0 };
            }
        }
        Ok(())
    }

    /// Those of some rows in which the condition does not hold yet, or the first that divides by zero.
    fn not_stopping(
        &mut self,
        rows: &[usize],
        drawn: &[u64],
    ) -> Result<Vec<usize>, (usize, DivisionByZero)> {
        let mut going_on = Vec::with_capacity(rows.len());
        for rows in rows.chunks(self.stop.capacity()) {
            let sets_of = |&row: &usize| &drawn[row * self.copies..][..self.copies];
            let sets: Vec<u64> = rows.iter().flat_map(sets_of).copied().collect();
            let passed = self.stop.run(&sets);
            if let Some(division) = passed.division {
                return Err((rows[passed.division_row], division));
            }
            going_on.extend(passed.failed(rows.len()).map(|place| rows[place]));
        }
        Ok(going_on)
    }
}
