//! Rewriting a query so that counting by classes has less to remember.

use rustc_hash::FxHashMap;

use crate::odds::{
    graph::{Graph, Id, Node, Operator, Weight},
    query::Query,
};

/// Definitions that use each other twice could otherwise make a count of any length.
const MAX_WEIGHTS: usize = 64;
/// Deep enough for any measure. It keeps the recursion small.
const MAX_DEPTH: usize = 32;
/// A query that has grown to so many nodes is left as it is from there on.
const MAX_NODES: usize = 1 << 14;

/// A query with the same results, in which
///
/// - a sum of counts is one count, so that `hcp(N) + hcp(S)` needs one number and not two;
/// - `max(a, b) >= 4` is `a >= 4 or b >= 4`, which needs a truth and not the largest value so far.
pub(super) fn simplified(query: &Query) -> Query {
    let rewritten = query.rebuilt(|graph, node| {
        let Node::Binary(operator, [a, b]) = node else { return graph.add(node) };
        if graph.nodes.len() > MAX_NODES {
            return graph.add(node);
        }
        let simpler = joined_counts(graph, operator, [a, b])
            .or_else(|| compared_parts(graph, operator, [a, b]));
        simpler.unwrap_or_else(|| graph.add(node))
    });
    // That has left nodes which nothing uses.
    rewritten.pruned()
}

fn joined_counts(graph: &mut Graph, operator: Operator, [a, b]: [Id; 2]) -> Option<Id> {
    let (Node::Count(first), Node::Count(second)) = (&graph.nodes[a], &graph.nodes[b]) else {
        return None;
    };
    if !matches!(operator, Operator::Add | Operator::Subtract)
        || first.len() + second.len() > MAX_WEIGHTS
    {
        return None;
    }
    let signed = |weight: &Weight| Weight { points: operator.apply(0, weight.points), ..*weight };
    let weights = first.iter().copied().chain(second.iter().map(signed)).collect();
    Some(graph.add(Node::Count(weights)))
}

fn compared_parts(graph: &mut Graph, operator: Operator, [a, b]: [Id; 2]) -> Option<Id> {
    let is_extreme =
        |id: Id| matches!(graph.nodes[id], Node::Binary(Operator::Min | Operator::Max, _));
    let (value, limit) = if is_extreme(a) { (a, graph.known(b)?) } else { (b, graph.known(a)?) };
    if !is_extreme(value) {
        return None;
    }
    // Each comparison says that the value has reached one number, or is below another, or both.
    let above = limit.checked_add(1);
    let is_on_the_left = value == a;
    match (operator, is_on_the_left) {
        (Operator::Less, true) => Some(below(graph, value, limit)),
        (Operator::LessOrEqual, true) => Some(below(graph, value, above?)),
        (Operator::Less, false) => Some(at_least(graph, value, above?)),
        (Operator::LessOrEqual, false) => Some(at_least(graph, value, limit)),
        (Operator::Equal, _) => {
            let has_reached = at_least(graph, value, limit);
            let has_passed = at_least(graph, value, above?);
            Some(and_not(graph, has_reached, has_passed))
        }
        _ => None,
    }
}

fn at_least(graph: &mut Graph, value: Id, least: i64) -> Id {
    AtLeast::new(graph, least).of(value, 0)
}

fn below(graph: &mut Graph, value: Id, limit: i64) -> Id {
    let always = graph.constant(true.into());
    let has_reached = at_least(graph, value, limit);
    and_not(graph, always, has_reached)
}

/// `a and not b`, for two truths. Each is 0 or 1, so that is `b < a`.
fn and_not(graph: &mut Graph, a: Id, b: Id) -> Id {
    graph.binary(Operator::Less, b, a)
}

/// Writes `value >= least` as a formula over the parts of a largest or a smallest value.
struct AtLeast<'a> {
    graph: &'a mut Graph,
    least: i64,
    done: FxHashMap<Id, Id>,
}

impl<'a> AtLeast<'a> {
    fn new(graph: &'a mut Graph, least: i64) -> Self {
        Self { graph, least, done: FxHashMap::default() }
    }

    fn of(&mut self, value: Id, depth: usize) -> Id {
        if let Some(&done) = self.done.get(&value) {
            return done;
        }
        let result = match self.graph.nodes[value] {
            Node::Binary(extreme @ (Operator::Min | Operator::Max), parts) if depth < MAX_DEPTH => {
                let [a, b] = parts.map(|part| self.of(part, depth + 1));
                self.graph.binary(
                    if extreme == Operator::Max { Operator::Or } else { Operator::And },
                    a,
                    b,
                )
            }
            _ => {
                let least = self.graph.constant(self.least);
                self.graph.binary(Operator::LessOrEqual, least, value)
            }
        };
        self.done.insert(value, result);
        result
    }
}
