//! Running a query on every hand that one player could hold, which gives exact odds.

use super::{DivisionByZero, Matches, Query, evaluator::Evaluator};
use crate::{DealPlan, dealing::PackCard};

impl Query {
    /// If the query looks at one hand at most, and that has no more than `limit` possibilities,
    /// hands `take` all those that fit, and tells how many there are in all. The copies of a card
    /// count as different cards, so that each possibility is as likely as any other.
    ///
    /// # Errors
    ///
    /// A hand divides by zero.
    ///
    /// # Panics
    ///
    /// The query looks at a hand that the plan does not have.
    pub fn every_hand(
        &self,
        plan: &DealPlan,
        limit: u64,
        mut take: impl FnMut(Matches),
    ) -> Result<Option<u64>, DivisionByZero> {
        let (hand, (free, given)) = (self.hands.first().copied().unwrap_or(0), plan.split());
        let room = plan.room_in(hand);
        // For a hand of most of the pack, it is quicker to choose the cards that are left out.
        let chosen = room.min(free.len() - room);
        let Some(total) = combinations(free.len(), chosen, limit).filter(|_| self.hands.len() <= 1)
        else {
            return Ok(None);
        };

        let mut evaluator = Evaluator::new(self.clone(), plan.pack().copies().get());
        let mut sets = vec![0_u64; evaluator.hands.copies];
        let toggle = |sets: &mut [u64], PackCard { card, copy }: PackCard| {
            sets[usize::from(copy)] ^= 1 << card.index();
        };
        let all_free = if chosen < room { &free[..] } else { &[] };
        for &card in given[hand].iter().chain(all_free).chain(&free[..chosen]) {
            toggle(&mut sets, card);
        }

        let (mut places, mut row): (Vec<usize>, _) = ((0..chosen).collect(), 0);
        loop {
            for (column, &set) in evaluator.hands.columns_mut().zip(&sets) {
                column[row] = set;
            }
            row += 1;
            // The next choice moves the last place that can move, and puts the later ones behind it.
            let movable = (0..chosen).rfind(|&index| places[index] < free.len() - chosen + index);
            if row == evaluator.hands.rows || movable.is_none() {
                evaluator.run(std::mem::take(&mut row), None, &mut take)?;
            }
            let Some(first) = movable else {
                return Ok(Some(total));
            };
            for (next, place) in (places[first] + 1..).zip(&mut places[first..]) {
                toggle(&mut sets, free[*place]);
                toggle(&mut sets, free[next]);
                *place = next;
            }
        }
    }
}

/// The ways to choose `k` of `n`, where `k` is at most half, unless they are over the limit.
fn combinations(n: usize, k: usize, limit: u64) -> Option<u64> {
    let step = |ways: u64, index: usize| {
        u64::try_from(u128::from(ways) * (n - index) as u128 / (index + 1) as u128)
            .ok()
            .filter(|&ways| ways <= limit)
    };
    (0..k).try_fold(1, step)
}
