//! What is to be worked out for each deal, apart from all else that was read.

use std::sync::Arc;

use super::{
    error::{ConditionError, ConditionFault, DivisionByZero, PlacedFault, TextPlace},
    excerpt::{Excerpt, Text},
    graph::{Graph, Id, Node, Operator, Term, ZERO},
    poker::PokerHand,
    range::ranges,
};
use crate::{dealing::DealPlan, numbers::ShuffleNumber};

/// A condition and some values, with only the nodes that they need.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    pub(crate) plan: DealPlan,
    pub(crate) nodes: Vec<Node>,
    /// Whether a deal counts. One that divides by zero does, so that it can be reported.
    pub(crate) test: Id,
    pub(crate) values: Vec<Id>,
    /// The number of the first division by zero, in the condition or else in a value.
    pub(crate) fault: Id,
    pub(crate) places: Arc<Places>,
}

/// The texts, and where in them the parts are that a node refers to by number.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places {
    /// Each text that has been read, from number 0.
    pub(crate) texts: Vec<Text>,
    /// Each `/` and `%`, from number 1.
    pub(crate) divisions: Vec<TextPlace>,
    /// Each `rnd`, from number 0.
    pub(crate) draws: Vec<TextPlace>,
}

impl Places {
    /// The error for a fault in one of the texts, as it leaves the library.
    pub(crate) fn error(&self, placed: PlacedFault) -> ConditionError {
        let PlacedFault { place: TextPlace { text, at }, fault, form } = placed;
        ConditionError { text, at, fault, form, excerpt: Box::new(self.texts[text].excerpt(at)) }
    }

    /// The line of a division, if these texts have one at its place.
    pub(crate) fn excerpt(&self, division: DivisionByZero) -> Option<Excerpt> {
        let DivisionByZero { text, at, .. } = division;
        self.divisions.contains(&TextPlace { text, at }).then(|| self.texts[text].excerpt(at))
    }
}

impl Query {
    pub(crate) fn new(
        plan: &DealPlan,
        mut graph: Graph,
        condition: Option<Term>,
        values: &[Term],
        places: Places,
    ) -> Self {
        let mut condition = condition.unwrap_or_else(|| Term::safe(graph.constant(1)));
        // Without a fault the test stays a list of parts, and a divisor such as `spades + 1` has none.
        if condition.fault != ZERO
            && ranges(&graph.nodes, &plan.with_unlimited_hands())[condition.fault].value()
                == Some(0)
        {
            condition.fault = ZERO;
        }
        let test = match condition.fault {
            ZERO => condition.value,
            fault => graph.binary(Operator::Or, condition.value, fault),
        };
        let faults = values.iter().map(|value| value.fault);
        let fault = faults.fold(condition.fault, |first, next| graph.first_fault(first, next));
        let whole = Self {
            plan: plan.clone(),
            nodes: graph.nodes,
            test,
            values: values.iter().map(|value| value.value).collect(),
            fault,
            places: Arc::new(places),
        };
        whole.pruned()
    }

    /// The nodes whose values are its results.
    pub(crate) fn roots(&self) -> impl Iterator<Item = Id> {
        self.values.iter().copied().chain([self.test, self.fault])
    }

    /// Without the nodes that its results do not need.
    pub(crate) fn pruned(&self) -> Self {
        self.rebuilt(Graph::add)
    }

    /// The same query with each needed node passed through `make`, which adds it to a new graph or
    /// puts an equal value in its place.
    pub(crate) fn rebuilt(&self, mut make: impl FnMut(&mut Graph, Node) -> Id) -> Self {
        let mut graph = Graph::new();
        let mut new_ids = vec![ZERO; self.nodes.len()];
        for id in needed(&self.nodes, self.roots()) {
            let node = self.nodes[id].with_inputs(|input| new_ids[input]);
            new_ids[id] = make(&mut graph, node);
        }
        Self {
            plan: self.plan.clone(),
            nodes: graph.nodes,
            test: new_ids[self.test],
            values: self.values.iter().map(|&value| new_ids[value]).collect(),
            fault: new_ids[self.fault],
            places: Arc::clone(&self.places),
        }
    }

    /// The parts of the test between its `and`s, from left to right, each once.
    pub(crate) fn parts_of_test(&self) -> Vec<Id> {
        let mut parts = Vec::new();
        let mut is_seen = vec![false; self.nodes.len()];
        let mut stack = vec![self.test];
        while let Some(id) = stack.pop() {
            if std::mem::replace(&mut is_seen[id], true) {
                continue;
            }
            if let Node::Binary(Operator::And, [left, right]) = self.nodes[id] {
                stack.extend([right, left]);
            } else {
                parts.push(id);
            }
        }
        parts
    }

    /// The hands that it looks at, in order.
    pub(crate) fn hands(&self) -> Vec<usize> {
        let mut hands: Vec<usize> = self.nodes.iter().flat_map(Node::hands).collect();
        hands.sort_unstable();
        hands.dedup();
        hands
    }

    /// Each hand of which the best five cards are taken.
    pub(crate) fn poker_hands(&self) -> impl Iterator<Item = &PokerHand> {
        self.nodes
            .iter()
            .filter_map(|node| if let Node::Poker(_, hand) = node { Some(hand) } else { None })
    }

    /// Whether any of its results depend on `tricks`.
    pub(crate) fn uses_tricks(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node, Node::Tricks(..)))
    }

    /// Refuses `rnd`, for deals that are not those of a seed.
    pub(crate) fn check_no_draws(&self) -> Result<(), ConditionError> {
        for node in &self.nodes {
            if let Node::Random(place, _) = node {
                let fault = self.places.draws[*place].error(ConditionFault::Random);
                return Err(self.places.error(fault));
            }
        }
        Ok(())
    }

    /// The error for a value of `fault` that is not 0.
    pub(crate) fn division(&self, fault: i64, deal: Option<ShuffleNumber>) -> DivisionByZero {
        let TextPlace { text, at } = self.places.divisions[fault.unsigned_abs() as usize - 1];
        DivisionByZero { text, at, deal }
    }
}

/// The roots and every node that they use, in order.
pub(crate) fn needed(nodes: &[Node], roots: impl IntoIterator<Item = Id>) -> Vec<Id> {
    let mut is_needed = vec![false; nodes.len()];
    for root in roots {
        is_needed[root] = true;
    }
    for (id, node) in nodes.iter().enumerate().rev() {
        if is_needed[id] {
            node.inputs().iter().for_each(|&input| is_needed[input] = true);
        }
    }
    (0..nodes.len()).filter(|&id| is_needed[id]).collect()
}
