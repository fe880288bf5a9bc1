//! Finishing a query that asks for tricks, one deal at a time.
//!
//! A deal takes a million times as long to solve as to make. So the evaluator first works out all that
//! needs no solver, and drops the deals that fail by that. For each of the others, an unsolved `tricks`
//! stands for the range 0 to 13. Take `hcp(NS) > 32 or tricks(S, notrump) >= 12`: with 33 points the
//! result is certain whatever that range holds, and nothing is solved.

use std::sync::Arc;

use super::{Passed, cards::Cards, solver::DealSolver};
use crate::{
    bridge::Strain,
    card::CardSet,
    odds::{
        graph::{Id, Node, Operator},
        query::Query,
        range::Range,
    },
    table::Seat,
};

/// The part of a query that depends on tricks.
#[derive(Clone, Debug)]
pub(super) struct Tricks {
    query: Arc<Query>,
    /// The parts of the test that need no solver.
    pub(super) early_tests: Vec<Id>,
    /// The other such nodes that the results need. The evaluator gives their values.
    pub(super) inputs: Vec<Id>,
    /// The nodes that depend on tricks, in order.
    late: Vec<Id>,
    /// For each of the inputs and the late nodes, its range in the present deal.
    ranges: Vec<Range>,
    /// The tricks that have been found in the present deal, by strain and declarer.
    known: [[Option<u8>; 4]; 5],
    solver: DealSolver,
}

impl Tricks {
    pub(super) fn of(query: &Arc<Query>) -> Option<Self> {
        let mut is_late = Vec::new();
        for node in &query.nodes {
            let has_late_input = node.inputs().iter().any(|&input| is_late[input]);
            is_late.push(has_late_input || matches!(node, Node::Tricks(..)));
        }
        let late: Vec<Id> = (0..is_late.len()).filter(|&id| is_late[id]).collect();
        let used = late.iter().flat_map(|&id| query.nodes[id].inputs()).copied();
        let mut inputs: Vec<Id> = used.chain(query.roots()).filter(|&id| !is_late[id]).collect();
        inputs.sort_unstable();
        inputs.dedup();
        (!late.is_empty()).then(|| Self {
            query: Arc::clone(query),
            early_tests: query.parts_of_test().into_iter().filter(|&id| !is_late[id]).collect(),
            inputs,
            late,
            ranges: vec![Range::default(); is_late.len()],
            known: Default::default(),
            solver: DealSolver::default(),
        })
    }

    /// The rows that will need the solver, among those that have passed the early tests.
    pub(super) fn in_doubt(&mut self, early: &Passed) -> Vec<u16> {
        let mut rows = Vec::new();
        for (place, &row) in early.rows.iter().enumerate() {
            self.start(early, place);
            if self.next_to_solve().is_some() {
                rows.push(row);
            }
        }
        rows
    }

    /// Gives the rows that pass the whole test, with their values, up to any that divides by zero.
    /// For that one it tells the row and its fault.
    pub(super) fn finish(
        &mut self,
        early: &Passed,
        cards: &Cards,
        passed: &mut Passed,
    ) -> Option<(u16, i64)> {
        passed.rows.clear();
        passed.values = vec![Vec::new(); self.query.values.len()];
        for (place, &row) in early.rows.iter().enumerate() {
            let hands =
                [0, 1, 2, 3].map(|hand| CardSet::from_bits(cards.sets.column(hand, 0)[place]));
            self.start(early, place);
            while let Some((declarer, strain)) = self.next_to_solve() {
                self.solve(hands, declarer, strain);
            }
            if self.ranges[self.query.test].truth() == Some(false) {
                continue;
            }
            if let fault @ 1.. = self.ranges[self.query.fault].low {
                return Some((row, fault));
            }
            passed.rows.push(row);
            for (values, &id) in passed.values.iter_mut().zip(&self.query.values) {
                values.push(self.ranges[id].low);
            }
        }
        None
    }

    fn start(&mut self, early: &Passed, place: usize) {
        self.known = Default::default();
        for (&id, values) in self.inputs.iter().zip(&early.values) {
            self.ranges[id] = Range::exactly(values[place]);
        }
    }

    /// Works out the ranges afresh, and finds a `tricks` on which a result still depends.
    fn next_to_solve(&mut self) -> Option<(Seat, Strain)> {
        for &id in &self.late {
            let node = &self.query.nodes[id];
            let known = match *node {
                Node::Tricks(declarer, strain) => self.known[strain.index()][declarer as usize],
                _ => None,
            };
            self.ranges[id] = match known {
                Some(tricks) => Range::exactly(tricks.into()),
                None => Range::of_node(node, |input| self.ranges[input], |_| Range::default()),
            };
        }
        let mut open = match self.ranges[self.query.test].truth() {
            None => self.query.test,
            Some(false) => return None,
            Some(true) => {
                let mut results = self.query.values.iter().chain([&self.query.fault]);
                *results.find(|&&id| self.ranges[id].value().is_none())?
            }
        };
        loop {
            if let Node::Tricks(declarer, strain) = self.query.nodes[open] {
                return Some((declarer, strain));
            }
            open = self.open_input(open)?;
        }
    }

    /// An input that leaves the value of a node in doubt.
    fn open_input(&self, id: Id) -> Option<Id> {
        let truth = |id: Id| self.ranges[id].truth();
        match self.query.nodes[id] {
            Node::Select([test, then, otherwise]) => {
                Some(truth(test).map_or(test, |holds| if holds { then } else { otherwise }))
            }
            Node::Binary(Operator::And | Operator::Or, sides) => {
                sides.into_iter().find(|&side| truth(side).is_none())
            }
            ref node => {
                node.inputs().iter().copied().find(|&input| self.ranges[input].value().is_none())
            }
        }
    }

    /// A strain is solved once: for all four declarers if the query names more than one.
    fn solve(&mut self, hands: [CardSet; 4], declarer: Seat, strain: Strain) {
        let is_asked = |&seat: &Seat| self.query.nodes.contains(&Node::Tricks(seat, strain));
        let has_several_declarers = Seat::ALL.into_iter().filter(is_asked).count() > 1;
        let known = &mut self.known[strain.index()];
        if has_several_declarers {
            *known = self.solver.strain(hands, strain).map(Some);
        } else {
            known[declarer as usize] = Some(self.solver.tricks(hands, strain, declarer));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        bridge::BridgeDeal,
        dealing::DealPlan,
        odds::{condition::Condition, evaluator::Evaluator},
        table::Seat,
    };

    #[test]
    fn only_the_strains_in_doubt_are_solved_and_each_for_all_its_declarers_at_once() {
        let deal = "N:KQJT6.QT.Q953.Q2 .7632.KJT84.8643 A8742.AJ9.A.JT97 953.K854.762.AK5";
        let deal: BridgeDeal = deal.parse().unwrap();
        let text = "tricks(S, spades) > 9 or tricks(N, spades) > 9 or tricks(S, clubs) > 9";
        let questions = Condition::parse(text, &DealPlan::bridge()).unwrap().questions(&[""; 0]);
        let mut evaluator = Evaluator::for_single_deals(questions.unwrap().query);
        assert_eq!(evaluator.run_one(&Seat::ALL.map(|seat| deal.hand(seat).bits())).rows, [0]);
        let known = evaluator.tricks.unwrap().0.known;
        assert_eq!(known.map(|strain| strain.iter().flatten().count()), [0, 0, 0, 4, 0]);
    }
}
