//! The turns in which classes of cards are dealt out, and what each turn does to the nodes.

use super::{
    classes::{Class, classes},
    pools::{Pool, pools},
};
use crate::odds::{
    graph::{Id, Node, Weight},
    query::Query,
    range::{Range, points_of},
};

/// One pool takes some of the cards of one class.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub(super) pool: usize,
    pub(super) class: Class,
    /// How many cards the later classes have.
    pub(super) cards_to_come: usize,
}

/// Each class goes to each pool in turn.
pub(super) struct Turns {
    pub(super) pools: Vec<Pool>,
    pub(super) list: Vec<Turn>,
    /// For each node, the first and the last turn that can change it, if any can.
    spans: Vec<Option<[usize; 2]>>,
}

/// What one turn does to a count, and what later turns can still do.
#[derive(Clone, Debug, Default)]
pub(super) struct Prospect {
    /// The points for each card that is taken in this turn.
    pub(super) points: i64,
    /// The points for a card of this class in a later pool, and for all the later classes.
    each_left: Range,
    all_to_come: Range,
    /// Each pool that can still get points, with those for one card.
    by_pool: Vec<(usize, Range)>,
}

impl Turns {
    pub(super) fn new(query: &Query) -> Self {
        let pools = pools(query);
        let classes = classes(&query.plan, &query.nodes);
        let mut cards_to_come: usize = classes.iter().map(|class| class.size).sum();
        let mut list = Vec::new();
        for class in classes {
            cards_to_come -= class.size;
            list.extend((0..pools.len()).map(|pool| Turn { pool, class, cards_to_come }));
        }

        let mut turns = Self { pools, list, spans: Vec::new() };
        for node in &query.nodes {
            let mut changes: Vec<usize> =
                node.inputs().iter().filter_map(|&input| turns.spans[input]).flatten().collect();
            if let Node::Count(weights) = node {
                changes
                    .extend((0..turns.list.len()).filter(|&turn| turns.points(weights, turn) != 0));
            }
            turns.spans.push(
                changes.iter().min().zip(changes.iter().max()).map(|(&first, &last)| [first, last]),
            );
        }
        turns
    }

    fn points(&self, weights: &[Weight], turn: usize) -> i64 {
        let Turn { pool, class, .. } = self.list[turn];
        points_of(weights, self.pools[pool].hand, class.card)
    }

    /// The nodes that a state may have to remember or work out in a turn, in order: those that have
    /// been started, and are unfinished, or are used by an unfinished node, or are results.
    pub(super) fn active(&self, query: &Query, turn: usize) -> Vec<Id> {
        let is_unfinished = |&id: &Id| self.spans[id].is_some_and(|[_, last]| last >= turn);
        let mut active: Vec<Id> = query.roots().collect();
        for id in (0..query.nodes.len()).filter(is_unfinished) {
            active.push(id);
            active.extend(query.nodes[id].inputs());
        }
        active.retain(|&id| self.spans[id].is_some_and(|[first, _]| first <= turn));
        active.sort_unstable();
        active.dedup();
        active
    }

    /// What a count gets in a turn and after it. Without a turn, what it gets in all of them.
    pub(super) fn prospect(&self, weights: &[Weight], turn: Option<usize>) -> Prospect {
        let mut prospect = Prospect {
            points: turn.map_or(0, |turn| self.points(weights, turn)),
            ..Prospect::default()
        };
        let mut by_pool = vec![Range::default(); self.pools.len()];
        let mut in_class = Range::default();
        let mut is_this_class = true;
        for (later, Turn { pool, class, .. }) in
            self.list.iter().enumerate().skip(turn.map_or(0, |turn| turn + 1))
        {
            is_this_class &= *pool > 0;
            let points = Range::exactly(self.points(weights, later));
            by_pool[*pool] = by_pool[*pool].union(points);
            if is_this_class {
                prospect.each_left = prospect.each_left.union(points);
            } else {
                in_class = in_class.union(points);
            }
            if pool + 1 == self.pools.len() {
                prospect.all_to_come =
                    prospect.all_to_come.plus(std::mem::take(&mut in_class), class.size);
            }
        }
        prospect.by_pool = by_pool
            .into_iter()
            .enumerate()
            .filter(|(_, points)| *points != Range::default())
            .collect();
        prospect
    }
}

impl Prospect {
    /// The range of the final count: no more can come than the cards allow, or than there is room for.
    #[inline]
    pub(super) fn range(&self, so_far: i64, rooms: &[usize], left_in_class: usize) -> Range {
        let by_cards = self.all_to_come.plus(self.each_left, left_in_class);
        let mut by_room = Range::default();
        for &(pool, points) in &self.by_pool {
            by_room = by_room.plus(points, rooms[pool]);
        }
        Range {
            low: so_far + by_cards.low.max(by_room.low),
            high: so_far + by_cards.high.min(by_room.high),
        }
    }
}
