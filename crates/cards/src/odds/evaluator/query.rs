//! A condition and some values, put in the order in which they are worked out.

use std::collections::HashSet;

use crate::odds::graph::{Graph, Id, Node, Operator, Term, ZERO};

/// A compiled condition with the values to report. Run it with a [`Search`](crate::Search), or on
/// [every hand](Query::every_hand).
#[derive(Clone, Debug)]
pub struct Query {
    /// The nodes that are needed. Their inputs are indexes here, and their hands indexes in `hands`.
    pub(in crate::odds) nodes: Vec<Node>,
    /// The parts of the condition between its `and`s. Each is tested as soon as the nodes before
    /// the first index are worked out; the second is its value.
    pub(in crate::odds) tests: Vec<(usize, Id)>,
    /// For each node, how many of the tests come before its last use.
    pub(in crate::odds) last_use: Vec<usize>,
    pub(in crate::odds) values: Vec<Id>,
    /// Where a deal divides by zero, if any can.
    pub(in crate::odds) fault: Option<Id>,
    /// The hands that are looked at, numbered as in the plan.
    pub(in crate::odds) hands: Vec<usize>,
}

impl Query {
    pub(in crate::odds) fn new(mut graph: Graph, condition: Option<Term>, values: &[Term]) -> Self {
        let mut fault = condition.map_or(ZERO, |condition| condition.fault);
        // A deal that divides by zero is let through, so that it can be reported.
        let test = condition.map(|Term { value, .. }| {
            if fault == ZERO {
                value
            } else {
                graph.add(Node::Binary(Operator::Or, [value, fault]))
            }
        });
        for value in values {
            fault = graph.first_fault(fault, value.fault);
        }

        let query = Self {
            nodes: Vec::new(),
            tests: Vec::new(),
            last_use: Vec::new(),
            values: Vec::new(),
            fault: None,
            hands: Vec::new(),
        };
        let mut builder = Builder { indexes: vec![None; graph.nodes.len()], graph, query };
        for part in test.map(|test| builder.parts(test)).unwrap_or_default() {
            let value = builder.schedule(part);
            builder.query.tests.push((builder.query.nodes.len(), value));
        }
        builder.query.values = values.iter().map(|value| builder.schedule(value.value)).collect();
        builder.query.fault = (fault != ZERO).then(|| builder.schedule(fault));
        builder.query
    }
}

struct Builder {
    graph: Graph,
    /// Where each node of the graph is in the query, once it is there.
    indexes: Vec<Option<Id>>,
    query: Query,
}

impl Builder {
    /// The parts between the `and`s, from left to right, each once.
    fn parts(&self, condition: Id) -> Vec<Id> {
        let (mut parts, mut seen, mut stack) = (Vec::new(), HashSet::new(), vec![condition]);
        while let Some(id) = stack.pop() {
            match self.graph.nodes[id] {
                _ if !seen.insert(id) => {}
                Node::Binary(Operator::And, [left, right]) => stack.extend([right, left]),
                _ => parts.push(id),
            }
        }
        parts
    }

    /// Adds a node, after whatever it needs that is not there yet, and tells its index.
    fn schedule(&mut self, root: Id) -> Id {
        let (query, mut stack) = (&mut self.query, vec![root]);
        while let Some(&id) = stack.last() {
            if self.indexes[id].is_some() {
                stack.pop();
                continue;
            }
            let mut node = self.graph.nodes[id].clone();
            if let Some(&missing) =
                node.inputs_mut().iter().find(|&&input| self.indexes[input].is_none())
            {
                stack.push(missing);
                continue;
            }
            for input in node.inputs_mut() {
                *input = self.indexes[*input].unwrap_or_default();
                query.last_use[*input] = query.tests.len();
            }
            if let Node::Measure(hand, _) = &mut node {
                *hand = query.hands.iter().position(|known| known == hand).unwrap_or_else(|| {
                    query.hands.push(*hand);
                    query.hands.len() - 1
                });
            }
            self.indexes[id] = Some(query.nodes.len());
            query.nodes.push(node);
            query.last_use.push(query.tests.len());
        }
        let index = self.indexes[root].unwrap_or_default();
        query.last_use[index] = query.tests.len();
        index
    }
}
