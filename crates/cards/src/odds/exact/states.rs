//! Counting classes of deals instead of deals.
//!
//! Take `hcp(N)`. It tells apart five classes of cards: the aces, kings, queens, jacks and the rest.
//! The aces are dealt first. North takes 0 to 4 of them, in 1, 4, 6, 4 or 1 ways, which gives five
//! *states*, such as "room for 11 more cards and 8 points, in 6 ways". From each of those North takes
//! 0 to 4 kings, and so on. One ace and one jack lead to the same state as one king and one queen, so
//! their ways are added and the two go on as one. That is why a few hundred states stand for
//! 635,013,559,600 hands.
//!
//! After each turn the range of every node is worked out. A state in which the condition must fail is
//! dropped. A node whose value has become certain is remembered in place of its inputs, so that more
//! states are equal.

use rustc_hash::FxHashMap;

use super::{
    budget::{Budget, OverBudget},
    turns::{Prospect, Turn, Turns},
};
use crate::odds::{
    count::Count,
    graph::{Id, Node},
    query::Query,
    range::{Range, points_of},
};

/// A state as numbers: the room in each pool, how many cards of the class are left, and then a node
/// and its value for each thing that is remembered. For a count that is its points so far.
type Key = [i64];

/// The number of ways to reach each state.
type States = FxHashMap<Box<Key>, Count>;

/// The memory that a state takes besides its numbers, while its map is being enlarged.
const BYTES_PER_STATE: usize = 144;

/// The steps for each way out of a state, and for each node that is worked out there.
const STEPS_PER_MOVE: usize = 250;
const STEPS_PER_NODE: usize = 9;
/// The further steps for each byte of a number of ways that does not fit 128 bits.
const STEPS_PER_BYTE: usize = 6;

/// Deals with the same results.
pub(super) struct Outcome {
    pub(super) values: Vec<i64>,
    pub(super) fault: i64,
    pub(super) ways: Count,
}

/// The ways to fill the query's pools that pass its test.
pub(super) fn count(
    query: &Query,
    budget: &mut Budget,
    mut progress: impl FnMut(f64),
) -> Result<Vec<Outcome>, OverBudget> {
    if query.nodes.iter().any(Node::tells_all_cards_apart) {
        return Err(OverBudget);
    }
    // Preparing looks at every count for every card in every hand.
    budget.spend(query.nodes.len() * query.hands().len() * 200)?;
    let turns = Turns::new(query);
    let largest_class = turns.list.iter().map(|turn| turn.class.size).max().unwrap_or(0);
    let largest_room = turns.pools.iter().map(|pool| pool.room).max().unwrap_or(0);
    let ways_to_choose = pascals_triangle(largest_class, largest_room);
    let mut counter = Counter::new(query, &turns, &ways_to_choose);
    let mut states = States::default();
    if counter.ranges[query.test].truth() != Some(false) {
        let rooms = turns.pools.iter().map(|pool| number(pool.room));
        states.insert(rooms.chain([0]).collect(), 1.into());
    }
    for (index, &turn) in turns.list.iter().enumerate() {
        let before = budget.steps;
        counter.prepare(&turns, index);
        budget.spend(counter.active.len() * turns.list.len() * STEPS_PER_NODE)?;
        states = counter.take_turn(turn, states, budget)?;
        // Later turns are seldom much quicker, so a count that cannot finish is given up early.
        let turns_left = (turns.list.len() - index - 1) as u128;
        if (before - budget.steps) * turns_left / 2 > budget.steps {
            return Err(OverBudget);
        }
        progress((index + 1) as f64 / turns.list.len() as f64);
    }
    Ok(states.into_iter().map(|(key, ways)| counter.outcome(&key, ways)).collect())
}

struct Counter<'a> {
    query: &'a Query,
    /// The ways to choose K of N, by N and then K.
    ways_to_choose: &'a [Vec<Count>],
    /// The nodes that matter in this turn, and for each node that is a count, its prospect.
    active: Vec<Id>,
    prospects: Vec<Prospect>,
    /// For each count, its points for the cards that are given.
    given_points: Vec<i64>,
    /// The state that is being left.
    rooms: Vec<usize>,
    remembered: Vec<Option<i64>>,
    /// The state that is being entered. A node that has not been started keeps its first range.
    ranges: Vec<Range>,
    is_needed: Vec<bool>,
    key: Vec<i64>,
}

impl<'a> Counter<'a> {
    fn new(query: &'a Query, turns: &Turns, ways_to_choose: &'a [Vec<Count>]) -> Self {
        let given = query.plan.split().1;
        let rooms: Vec<usize> = turns.pools.iter().map(|pool| pool.room).collect();
        let mut given_points = vec![0; query.nodes.len()];
        let mut ranges: Vec<Range> = Vec::new();
        for (node, points) in query.nodes.iter().zip(&mut given_points) {
            let range = Range::of_node(
                node,
                |input| ranges[input],
                |weights| {
                    for (hand, cards) in given.iter().enumerate() {
                        *points += cards
                            .iter()
                            .map(|given| points_of(weights, hand, given.card))
                            .sum::<i64>();
                    }
                    turns.prospect(weights, None).range(*points, &rooms, 0)
                },
            );
            ranges.push(range);
        }
        Self {
            query,
            ways_to_choose,
            active: Vec::new(),
            prospects: vec![Prospect::default(); ranges.len()],
            given_points,
            rooms,
            remembered: vec![None; ranges.len()],
            is_needed: vec![false; ranges.len()],
            ranges,
            key: Vec::new(),
        }
    }

    fn prepare(&mut self, turns: &Turns, turn: usize) {
        self.active = turns.active(self.query, turn);
        for &id in &self.active {
            if let Node::Count(weights) = &self.query.nodes[id] {
                self.prospects[id] = turns.prospect(weights, Some(turn));
            }
        }
    }

    fn take_turn(
        &mut self,
        turn: Turn,
        states: States,
        budget: &mut Budget,
    ) -> Result<States, OverBudget> {
        let mut next = States::default();
        let mut bytes: usize = states.iter().map(|(key, ways)| bytes_of(key, ways)).sum();
        for (key, ways) in states {
            let left = self.load(&key);
            let left = if turn.pool == 0 { turn.class.size } else { left };
            let room = self.rooms[turn.pool];
            // This pool and those before it must be able to fill up from the later classes.
            let least =
                self.rooms[..=turn.pool].iter().sum::<usize>().saturating_sub(turn.cards_to_come);
            let is_last_pool = turn.pool + 1 == self.rooms.len();
            for (taken, choices) in
                self.ways_to_choose[left].iter().enumerate().take(room + 1).skip(least)
            {
                budget.spend(STEPS_PER_MOVE + STEPS_PER_NODE * self.active.len())?;
                self.rooms[turn.pool] = room - taken;
                if !self.enter(taken, if is_last_pool { 0 } else { left - taken }) {
                    continue;
                }
                let ways = &ways * choices;
                budget.spend(ways.heap_bytes() * STEPS_PER_BYTE)?;
                if let Some(total) = next.get_mut(&self.key[..]) {
                    *total += &ways;
                } else {
                    bytes += bytes_of(&self.key, &ways);
                    budget.check_memory(bytes)?;
                    next.insert(self.key[..].into(), ways);
                }
            }
        }
        Ok(next)
    }

    /// Makes a state the one that is being left, and tells how many cards of the class it has left.
    fn load(&mut self, key: &Key) -> usize {
        let (rooms, rest) = key.split_at(self.rooms.len());
        self.rooms.iter_mut().zip(rooms).for_each(|(own, &room)| *own = index(room));
        self.active.iter().for_each(|&id| self.remembered[id] = None);
        for &[id, value] in rest[1..].as_chunks().0 {
            self.remembered[index(id)] = Some(value);
        }
        index(rest[0])
    }

    /// A count's points after so many cards have been taken in this turn.
    fn points(&self, id: Id, taken: usize) -> i64 {
        self.remembered[id].unwrap_or(self.given_points[id])
            + self.prospects[id].points * number(taken)
    }

    /// Makes the key of the state that taking some cards leads to, unless the test must fail there.
    fn enter(&mut self, taken: usize, left: usize) -> bool {
        for &id in &self.active {
            let node = &self.query.nodes[id];
            let of_count =
                |_: &[_]| self.prospects[id].range(self.points(id, taken), &self.rooms, left);
            self.ranges[id] = match self.remembered[id] {
                Some(value) if !matches!(node, Node::Count(_)) => Range::exactly(value),
                _ => Range::of_node(node, |input| self.ranges[input], of_count),
            };
            self.is_needed[id] = false;
        }
        if self.ranges[self.query.test].truth() == Some(false) {
            return false;
        }
        self.key.clear();
        self.key.extend(self.rooms.iter().chain([&left]).map(|&cards| number(cards)));
        self.remember_what_is_needed(taken);
        true
    }

    /// Goes down from the results, as far as a count or a value that is certain.
    fn remember_what_is_needed(&mut self, taken: usize) {
        self.query.roots().for_each(|root| self.is_needed[root] = true);
        for &id in self.active.iter().rev() {
            if !self.is_needed[id] {
                continue;
            }
            let node = &self.query.nodes[id];
            if let Node::Count(_) = node {
                self.key.extend([number(id), self.points(id, taken)]);
            } else if let Some(value) = self.ranges[id].value() {
                self.key.extend([number(id), value]);
            } else if let Node::Select([test, then, otherwise]) = *node
                && let Some(value) = self.ranges[test].value()
            {
                self.is_needed[test] = true;
                self.is_needed[if value == 0 { otherwise } else { then }] = true;
            } else {
                node.inputs().iter().for_each(|&input| self.is_needed[input] = true);
            }
        }
    }

    /// After the last turn every result is certain. One that no turn has changed is not remembered.
    fn outcome(&mut self, key: &Key, ways: Count) -> Outcome {
        self.load(key);
        let value = |&id: &Id| self.remembered[id].unwrap_or(self.ranges[id].low);
        Outcome {
            values: self.query.values.iter().map(value).collect(),
            fault: value(&self.query.fault),
            ways,
        }
    }
}

fn bytes_of(key: &Key, ways: &Count) -> usize {
    size_of_val(key) + ways.heap_bytes() + BYTES_PER_STATE
}

const fn number(index: usize) -> i64 {
    index.cast_signed() as i64
}

const fn index(number: i64) -> usize {
    number.unsigned_abs() as usize
}

/// The ways to choose K of N, by N and then K, up to these two.
fn pascals_triangle(last_n: usize, last_k: usize) -> Vec<Vec<Count>> {
    let one = || Count::from(1);
    let mut rows = vec![vec![one()]];
    for row in 0..last_n {
        let sums = rows[row].windows(2).map(|pair: &[Count]| pair.iter().sum());
        rows.push([one()].into_iter().chain(sums).chain([one()]).take(last_k + 1).collect());
    }
    rows
}
