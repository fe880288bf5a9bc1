//! Expressions as nodes. A node comes after those that it uses, and equal nodes are made once, so
//! nothing here needs recursion, and a definition costs the same however often it is used.

use std::{collections::HashMap, sync::Arc};

use super::shape::ShapeSet;
use crate::Suit;

/// The index of a node.
pub(super) type Id = usize;

/// The constant 0, which is the first node of every graph.
pub(super) const ZERO: Id = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    And,
    Or,
    Max,
}

impl Operator {
    /// Arithmetic stops at the ends of 64 bits. Division by 0 gives 0 here; see [`Term`].
    #[expect(
        clippy::inline_always,
        reason = "each use is a loop that is compiled for one operator"
    )]
    #[inline(always)]
    pub(super) fn apply(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Add => a.saturating_add(b),
            Self::Subtract => a.saturating_sub(b),
            Self::Multiply => a.saturating_mul(b),
            Self::Divide => {
                if b == 0 {
                    0
                } else {
                    a.saturating_div(b)
                }
            }
            Self::Remainder => a.checked_rem(b).unwrap_or(0),
            Self::Equal => (a == b).into(),
            Self::NotEqual => (a != b).into(),
            Self::Less => (a < b).into(),
            Self::LessOrEqual => (a <= b).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::Or => (a | b != 0).into(),
            Self::Max => a.max(b),
        }
    }
}

/// Something about one hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Measure {
    /// For each set of cards, the points for each of them that is held.
    Points(Vec<(u64, i32)>),
    /// The cards of the face that is held most, or with 2 of the next, and so on.
    Kind(u32),
    /// The longest run of faces; from 3 up, or else with the ace at either end.
    Run {
        from_three: bool,
    },
    Losers(Suit),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Node {
    Constant(i64),
    /// The hand is numbered as in the plan.
    Measure(usize, Measure),
    Binary(Operator, [Id; 2]),
    /// If, then, else.
    Select([Id; 3]),
    /// Whether these four lengths, spades first, are one of the shapes.
    Shape(Arc<ShapeSet>, [Id; 4]),
}

impl Node {
    pub(super) fn inputs_mut(&mut self) -> &mut [Id] {
        match self {
            Self::Constant(_) | Self::Measure(..) => &mut [],
            Self::Binary(_, inputs) => inputs,
            Self::Select(inputs) => inputs,
            Self::Shape(_, inputs) => inputs,
        }
    }
}

/// A value, and beside it where working it out divides by zero, or 0 if it does not.
///
/// Both sides of `and`, `or` and `?:` are always worked out, so a fault on the side that C would
/// skip has to be left out here. Without a division the fault is [`ZERO`], and costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Term {
    pub(super) value: Id,
    pub(super) fault: Id,
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    ids: HashMap<Node, Id>,
}

impl Graph {
    pub(super) fn new() -> Self {
        let mut graph = Self { nodes: Vec::new(), ids: HashMap::new() };
        graph.constant(0);
        graph
    }

    pub(super) fn constant(&mut self, number: i64) -> Term {
        self.leaf(Node::Constant(number))
    }

    /// A node that cannot divide by zero.
    pub(super) fn leaf(&mut self, node: Node) -> Term {
        Term { value: self.add(node), fault: ZERO }
    }

    pub(super) fn binary(&mut self, operator: Operator, a: Term, b: Term) -> Term {
        let second = match operator {
            Operator::And => self.add(Node::Select([a.value, b.fault, ZERO])),
            Operator::Or => self.add(Node::Select([a.value, ZERO, b.fault])),
            _ => b.fault,
        };
        Term {
            value: self.add(Node::Binary(operator, [a.value, b.value])),
            fault: self.first_fault(a.fault, second),
        }
    }

    /// A division or a remainder, which reports `place` if the divisor is 0.
    pub(super) fn divide(&mut self, operator: Operator, a: Term, b: Term, place: i64) -> Term {
        let (result, place) = (self.binary(operator, a, b), self.constant(place));
        let own = self.add(Node::Select([b.value, ZERO, place.value]));
        Term { fault: self.first_fault(result.fault, own), ..result }
    }

    pub(super) fn select(&mut self, test: Term, then: Term, otherwise: Term) -> Term {
        let chosen = self.add(Node::Select([test.value, then.fault, otherwise.fault]));
        let value = self.add(Node::Select([test.value, then.value, otherwise.value]));
        Term { value, fault: self.first_fault(test.fault, chosen) }
    }

    pub(super) fn first_fault(&mut self, first: Id, second: Id) -> Id {
        self.add(Node::Select([first, first, second]))
    }

    /// The node's index. One whose value is known already is replaced by that.
    pub(super) fn add(&mut self, node: Node) -> Id {
        let known =
            |id: Id| if let Node::Constant(number) = self.nodes[id] { Some(number) } else { None };
        let node = match node {
            Node::Select([test, then, otherwise]) => match known(test) {
                Some(0) => return otherwise,
                Some(_) => return then,
                None if then == otherwise || then == test && otherwise == ZERO => return then,
                None => node,
            },
            Node::Binary(operator, [a, b]) => {
                known(a).zip(known(b)).map_or(node, |(a, b)| Node::Constant(operator.apply(a, b)))
            }
            _ => node,
        };
        *self.ids.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            self.nodes.len() - 1
        })
    }
}
