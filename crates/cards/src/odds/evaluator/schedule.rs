//! The order in which the nodes of a query are worked out, and the column that holds each.

use crate::odds::{
    graph::{Id, Node},
    query::Query,
    range::{Range, ranges},
};

/// The index of a column of values.
pub(super) type Column = usize;

#[derive(Debug)]
pub(super) struct Schedule {
    /// A stage for each test, and a last one for the values.
    pub(super) stages: Vec<Stage>,
    pub(super) values: Vec<Column>,
    pub(super) fault: Column,
    pub(super) columns: usize,
    /// It holds every value of every node.
    pub(super) range: Range,
    /// The hands that are looked at, numbered as in the plan.
    pub(super) hands: Vec<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Stage {
    pub(super) steps: Vec<Step>,
    /// A deal goes on only if it has no 0 here.
    pub(super) test: Option<Column>,
}

#[derive(Debug)]
pub(super) struct Step {
    /// Its inputs are columns.
    pub(super) node: Node,
    pub(super) out: Column,
    /// The last stage that reads this value.
    pub(super) last_stage: usize,
}

impl Schedule {
    /// Works out the `tests` in this order, and then the `values` and the `fault`.
    pub(super) fn new(query: &Query, tests: &[Id], values: &[Id], fault: Id) -> Self {
        let results: Vec<Id> = values.iter().copied().chain([fault]).collect();
        let roots: Vec<&[Id]> = tests.chunks(1).chain([&results[..]]).collect();
        let mut is_placed = vec![false; query.nodes.len()];
        let orders: Vec<Vec<Id>> =
            roots.iter().map(|roots| inputs_first(&query.nodes, roots, &mut is_placed)).collect();

        // A column is free again after the last use of its value, so a long script needs few.
        let mut uses = vec![0_usize; query.nodes.len()];
        let mut last_stage = vec![0; query.nodes.len()];
        for (stage, (order, roots)) in orders.iter().zip(&roots).enumerate() {
            for &used in order.iter().flat_map(|&id| query.nodes[id].inputs()).chain(*roots) {
                uses[used] += 1;
                last_stage[used] = stage;
            }
        }
        let mut columns =
            Columns { of_node: vec![0; uses.len()], uses, free: Vec::new(), count: 0 };
        let mut stages = Vec::new();
        for (index, order) in orders.iter().enumerate() {
            let mut stage = Stage::default();
            for &id in order {
                let out = columns.write(id);
                let node = query.nodes[id].with_inputs(|input| columns.read(input));
                stage.steps.push(Step { node, out, last_stage: last_stage[id] });
            }
            stage.test = tests.get(index).map(|&test| columns.read(test));
            stages.push(stage);
        }

        let all_ranges = ranges(&query.nodes, &query.plan).into_iter();
        Self {
            stages,
            values: values.iter().map(|&value| columns.of_node[value]).collect(),
            fault: columns.of_node[fault],
            columns: columns.count,
            range: all_ranges.fold(Range::exactly(0), Range::union),
            hands: query.hands(),
        }
    }
}

/// The roots and what they use, each after its inputs, without the nodes that are placed already.
fn inputs_first(nodes: &[Node], roots: &[Id], is_placed: &mut [bool]) -> Vec<Id> {
    let mut order = Vec::new();
    let mut stack: Vec<Id> = roots.iter().rev().copied().collect();
    while let Some(&id) = stack.last() {
        if is_placed[id] {
            stack.pop();
        } else if let Some(&missing) = nodes[id].inputs().iter().find(|&&input| !is_placed[input]) {
            stack.push(missing);
        } else {
            is_placed[id] = true;
            order.push(id);
        }
    }
    order
}

/// Gives each node a column, and takes it back after the node's last use.
struct Columns {
    of_node: Vec<Column>,
    /// How often each node is still to be read.
    uses: Vec<usize>,
    free: Vec<Column>,
    count: usize,
}

impl Columns {
    fn read(&mut self, node: Id) -> Column {
        self.uses[node] -= 1;
        if self.uses[node] == 0 {
            self.free.push(self.of_node[node]);
        }
        self.of_node[node]
    }

    fn write(&mut self, node: Id) -> Column {
        self.of_node[node] = self.free.pop().unwrap_or_else(|| {
            self.count += 1;
            self.count - 1
        });
        self.of_node[node]
    }
}
