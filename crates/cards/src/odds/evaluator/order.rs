//! The order in which the parts of a condition are tested. It changes only the speed.

use super::cost;
use crate::odds::{
    graph::Id,
    query::{Query, needed},
};

/// With more parts than this, choosing would take longer than it saves.
pub(super) const MAX_PARTS: usize = 64;

/// One part of a condition.
struct Candidate<'a> {
    test: Id,
    /// The nodes that it needs and no earlier part has worked out.
    nodes: Vec<Id>,
    /// Its value in each of some trial deals.
    results: &'a [i64],
}

/// Takes again and again the part that drops the trial deals at the least cost for each.
pub(super) fn best_order(query: &Query, parts: &[Id], results: &[Vec<i64>]) -> Vec<Id> {
    let candidate =
        |(&test, results)| Candidate { test, nodes: needed(&query.nodes, [test]), results };
    let mut candidates: Vec<Candidate> =
        parts.iter().zip(results.iter().map(Vec::as_slice)).map(candidate).collect();
    let mut passing: Vec<usize> = (0..results[0].len()).collect();
    let mut order = Vec::new();
    loop {
        let cost_of_a_drop = |candidate: &Candidate| {
            let steps: u64 = candidate
                .nodes
                .iter()
                .map(|&id| cost::of_node(&query.nodes[id], &query.plan))
                .sum();
            let dropped = passing.iter().filter(|&&deal| candidate.results[deal] == 0).count();
            (cost::TEST + steps) * 1024 / (dropped as u64 + 1)
        };
        let Some(best) =
            (0..candidates.len()).min_by_key(|&index| cost_of_a_drop(&candidates[index]))
        else {
            return order;
        };
        let best = candidates.remove(best);
        passing.retain(|&deal| best.results[deal] != 0);
        for candidate in &mut candidates {
            candidate.nodes.retain(|id| best.nodes.binary_search(id).is_err());
        }
        order.push(best.test);
    }
}
