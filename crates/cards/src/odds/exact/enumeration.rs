//! Running a query on every way to fill the hands that it looks at.

use std::sync::Arc;

use super::pools::{Pool, pools, ways_to_fill};
use crate::{
    dealing::PackCard,
    odds::{
        evaluator::{Evaluator, Passed, cost},
        query::Query,
    },
};

/// Hands `take` the deals that pass, a batch at a time, with how many were tried in that batch.
pub(super) fn enumerate<E>(
    query: &Arc<Query>,
    take: impl FnMut(&Passed, usize) -> Result<(), E>,
) -> Result<(), E> {
    let (free, given) = query.plan.split();
    let hands = query.hands();
    let copies = query.plan.pack().copies().get();
    let mut enumeration = Enumeration {
        evaluator: Evaluator::new(Arc::clone(query)),
        sets: vec![0; hands.len() * copies],
        hands,
        copies,
        rest: None,
        rows: 0,
        take,
    };
    for hand in enumeration.hands.clone() {
        enumeration.toggle(hand, &given[hand]);
    }
    let (pools, rest) = in_order(query);
    if let Some(rest) = rest {
        enumeration.toggle(rest.hand, &free);
        enumeration.rest = Some(rest.hand);
    }
    enumeration.fill(&pools, &free)?;
    enumeration.flush()
}

/// The steps that going through the deals takes, if their number fits 128 bits.
pub(super) fn steps(query: &Query) -> Option<u128> {
    /// Starting on the last pool, once the others are filled.
    const START: u128 = 1500;
    let rooms: Vec<usize> = in_order(query).0.iter().map(|pool| pool.room).collect();
    let starts = ways_to_fill(&query.plan, rooms.iter().copied().rev().skip(1)).to_u128()?;
    let deals = ways_to_fill(&query.plan, rooms).to_u128()?;
    Some(cost::of_query(query, deals).saturating_add(starts.saturating_mul(START)))
}

/// The pools whose cards are chosen, and one that simply takes the rest if all cards are looked at.
/// The last is filled in the innermost loop, so it is the one with most choices.
fn in_order(query: &Query) -> (Vec<Pool>, Option<Pool>) {
    let mut pools = pools(query);
    pools.sort_by_key(|pool| pool.room);
    let takes_all = pools.iter().map(|pool| pool.room).sum::<usize>() == query.plan.split().0.len();
    let rest = pools.pop_if(|_| takes_all);
    (pools, rest)
}

struct Enumeration<F> {
    evaluator: Evaluator,
    hands: Vec<usize>,
    copies: usize,
    /// The deal so far: a set for each of the evaluator's columns.
    sets: Vec<u64>,
    /// The hand that has every free card which no other has.
    rest: Option<usize>,
    /// How many deals wait in the evaluator.
    rows: usize,
    take: F,
}

/// The choice of one pool's cards.
struct Choice<'a> {
    hand: usize,
    /// The cards that earlier pools have left.
    free: &'a [PackCard],
    later_pools: &'a [Pool],
    /// Only the last pool has any.
    endings: Option<Endings>,
}

/// Every choice of the last few cards, made ahead, so that deals are added in long loops.
struct Endings {
    cards: usize,
    /// For each copy of the pack, a set for each choice. They are in the order of their first cards.
    sets: Vec<Vec<u64>>,
    /// For each place among the free cards, the first choice that has no earlier card.
    starts: Vec<usize>,
}

impl Endings {
    /// It stops adding cards before there could be more choices than this.
    const MAX_CHOICES: usize = 1 << 17;

    fn new(free: &[PackCard], most_cards: usize, copies: usize) -> Self {
        let mut endings =
            Self { cards: 0, sets: vec![vec![0]; copies], starts: vec![0; free.len() + 1] };
        while endings.cards < most_cards && endings.sets[0].len() * free.len() <= Self::MAX_CHOICES
        {
            endings = endings.with_one_more(free);
        }
        endings
    }

    /// Puts each card in front of the choices that start after it.
    fn with_one_more(&self, free: &[PackCard]) -> Self {
        let mut sets = vec![Vec::new(); self.sets.len()];
        let mut starts = vec![0];
        for (card, &after) in free.iter().zip(&self.starts[1..]) {
            for (copy, (longer, shorter)) in (0..).zip(sets.iter_mut().zip(&self.sets)) {
                let bit = if card.copy == copy { card.bit() } else { 0 };
                longer.extend(shorter[after..].iter().map(|set| set | bit));
            }
            starts.push(sets[0].len());
        }
        Self { cards: self.cards + 1, sets, starts }
    }
}

impl<E, F: FnMut(&Passed, usize) -> Result<(), E>> Enumeration<F> {
    /// Goes through the ways to fill some pools from the `free` cards.
    fn fill(&mut self, pools: &[Pool], free: &[PackCard]) -> Result<(), E> {
        let Some((&Pool { hand, room }, later_pools)) = pools.split_first() else {
            self.add_rows(1);
            return self.flush_if_full();
        };
        // A hand of most of the cards starts with them all, and those that it lacks are chosen.
        let start = if 2 * room > free.len() { free } else { &[] };
        self.toggle(hand, start);
        let count = room.min(free.len() - room);
        let endings = later_pools.is_empty().then(|| Endings::new(free, count, self.copies));
        self.choose(&Choice { hand, free, later_pools, endings }, count, 0)?;
        self.toggle(hand, start);
        Ok(())
    }

    /// Goes through the ways to choose `count` more cards, from place `first` on.
    fn choose(&mut self, choice: &Choice, count: usize, first: usize) -> Result<(), E> {
        if let Some(endings) = choice.endings.as_ref().filter(|endings| endings.cards == count) {
            return self.add_endings(choice.hand, endings, endings.starts[first]);
        }
        if count == 0 {
            let is_free =
                |card: &PackCard| self.sets[self.column(choice.hand, *card)] & card.bit() == 0;
            let left: Vec<PackCard> = choice.free.iter().copied().filter(is_free).collect();
            return self.fill(choice.later_pools, &left);
        }
        for place in first..=choice.free.len() - count {
            self.toggle(choice.hand, &choice.free[place..=place]);
            self.choose(choice, count - 1, place + 1)?;
            self.toggle(choice.hand, &choice.free[place..=place]);
        }
        Ok(())
    }

    /// Adds a deal for each of the endings from `next` on.
    fn add_endings(&mut self, hand: usize, endings: &Endings, mut next: usize) -> Result<(), E> {
        while next < endings.sets[0].len() {
            let first_row = self.rows;
            let count = (endings.sets[0].len() - next).min(self.evaluator.capacity() - first_row);
            self.add_rows(count);
            for hand in [hand].into_iter().chain(self.rest) {
                let first_column = self.first_column(hand);
                for (column, sets) in
                    self.evaluator.hands_mut().columns_mut().skip(first_column).zip(&endings.sets)
                {
                    for (set, ending) in column[first_row..].iter_mut().zip(&sets[next..][..count])
                    {
                        *set ^= ending;
                    }
                }
            }
            self.flush_if_full()?;
            next += count;
        }
        Ok(())
    }

    /// Adds the deal so far, a number of times.
    fn add_rows(&mut self, count: usize) {
        for (column, &set) in self.evaluator.hands_mut().columns_mut().zip(&self.sets) {
            column[self.rows..][..count].fill(set);
        }
        self.rows += count;
    }

    fn flush_if_full(&mut self) -> Result<(), E> {
        if self.rows == self.evaluator.capacity() { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<(), E> {
        let rows = std::mem::take(&mut self.rows);
        (self.take)(self.evaluator.run(rows, None), rows)
    }

    /// Moves cards from the rest to a hand, or back if they are there.
    fn toggle(&mut self, hand: usize, cards: &[PackCard]) {
        for hand in [hand].into_iter().chain(self.rest) {
            let first_column = self.first_column(hand);
            for card in cards {
                self.sets[first_column + usize::from(card.copy)] ^= card.bit();
            }
        }
    }

    fn first_column(&self, hand: usize) -> usize {
        self.hands.partition_point(|&other| other < hand) * self.copies
    }

    fn column(&self, hand: usize, card: PackCard) -> usize {
        self.first_column(hand) + usize::from(card.copy)
    }
}
