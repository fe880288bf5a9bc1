//! Expressions as a graph of nodes.
//!
//! A node comes after those that it uses, and equal nodes are made once. So nothing here needs
//! recursion, and a definition costs the same however often it is used.
//!
//! Nearly every measure is a formula over one kind of node, the weighted count of cards. That is
//! what lets one evaluator run them all, and one method count them exactly.

use std::{collections::BTreeSet, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    poker::{PokerHand, PokerValue},
    shape::ShapeSet,
};
use crate::{
    bridge::Strain,
    card::{CardSet, Face},
    table::Seat,
};

/// The index of a node.
pub(crate) type Id = usize;

/// The constant 0, which is the first node of every graph.
pub(crate) const ZERO: Id = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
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
    Min,
    Max,
}

impl Operator {
    /// Arithmetic stops at the ends of 64 bits. Division by 0 gives 0 here; see [`Term`].
    pub(crate) fn apply(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Add => a.saturating_add(b),
            Self::Subtract => a.saturating_sub(b),
            Self::Multiply => a.saturating_mul(b),
            Self::Divide if b == 0 => 0,
            Self::Divide => a.saturating_div(b),
            Self::Remainder => a.checked_rem(b).unwrap_or(0),
            Self::Equal => (a == b).into(),
            Self::NotEqual => (a != b).into(),
            Self::Less => (a < b).into(),
            Self::LessOrEqual => (a <= b).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::Or => (a != 0 || b != 0).into(),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
        }
    }
}

/// Part of a count: so many points for each of these cards that a hand holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Weight {
    /// The hand's number in the plan.
    pub(crate) hand: usize,
    pub(crate) cards: CardSet,
    pub(crate) points: i64,
}

impl Weight {
    /// Whether it counts some cards of one of these faces, and not the others.
    pub(crate) fn depends_on_suits(&self, faces: CardSet) -> bool {
        let is_split = |face: CardSet| !face.is_subset(self.cards) && !face.is_subset(!self.cards);
        Face::ALL
            .map(CardSet::of_face)
            .into_iter()
            .any(|face| face.is_subset(faces) && is_split(face))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Constant(i64),
    /// The sum of the weights.
    Count(Vec<Weight>),
    Binary(Operator, [Id; 2]),
    /// If, then, else.
    Select([Id; 3]),
    /// Whether these four lengths, spades first, are one of the shapes.
    Shape(Arc<ShapeSet>, [Id; 4]),
    /// The best five cards of a poker hand. It is no formula over counts.
    Poker(PokerValue, PokerHand),
    /// The tricks that a declarer takes in a strain, double dummy. Only a solver can tell.
    Tricks(Seat, Strain),
    /// A random number below the input, from the `rnd` that has this number among those in the texts.
    Random(usize, [Id; 1]),
    /// Stands for a value that cannot be worked out, by the number of its error. No query has one.
    Refused(usize),
}

impl Node {
    /// The nodes that this one uses.
    pub(crate) fn inputs(&self) -> &[Id] {
        match self {
            Self::Constant(_)
            | Self::Count(_)
            | Self::Poker(..)
            | Self::Tricks(..)
            | Self::Refused(_) => &[],
            Self::Binary(_, inputs) => inputs,
            Self::Select(inputs) => inputs,
            Self::Shape(_, inputs) => inputs,
            Self::Random(_, inputs) => inputs,
        }
    }

    /// The same node with other inputs.
    pub(crate) fn with_inputs(&self, replace: impl FnMut(Id) -> Id) -> Self {
        match self {
            Self::Constant(_)
            | Self::Count(_)
            | Self::Poker(..)
            | Self::Tricks(..)
            | Self::Refused(_) => self.clone(),
            Self::Binary(operator, inputs) => Self::Binary(*operator, inputs.map(replace)),
            Self::Random(place, inputs) => Self::Random(*place, inputs.map(replace)),
            Self::Select(inputs) => Self::Select(inputs.map(replace)),
            Self::Shape(shapes, inputs) => Self::Shape(Arc::clone(shapes), inputs.map(replace)),
        }
    }

    /// Whether it looks at the cards themselves, and is no formula over counts of them.
    pub(crate) const fn tells_all_cards_apart(&self) -> bool {
        matches!(self, Self::Poker(..) | Self::Tricks(..))
    }

    /// The hands whose cards it looks at, perhaps with repeats.
    pub(crate) fn hands(&self) -> Vec<usize> {
        match self {
            Self::Poker(_, hand) => hand.hands(),
            Self::Tricks(..) => (0..Seat::ALL.len()).collect(),
            Self::Count(weights) => weights.iter().map(|weight| weight.hand).collect(),
            Self::Constant(_)
            | Self::Binary(..)
            | Self::Select(_)
            | Self::Shape(..)
            | Self::Random(..)
            | Self::Refused(_) => Vec::new(),
        }
    }
}

/// An expression. `fault` is 0 unless it divides by zero, and is then the number of that division.
///
/// Both sides of `and`, `or` and `?:` are always worked out, so a fault on the side that C would
/// skip has to be left out here. Without a division the fault is [`ZERO`], and costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub(crate) value: Id,
    pub(crate) fault: Id,
}

impl Term {
    /// A value that cannot divide by zero.
    pub(crate) const fn safe(value: Id) -> Self {
        Self { value, fault: ZERO }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub(crate) nodes: Vec<Node>,
    ids: FxHashMap<Node, Id>,
    /// For each node, whether it depends on a `rnd`.
    is_random: Vec<bool>,
}

impl Graph {
    pub(crate) fn new() -> Self {
        let mut graph =
            Self { nodes: Vec::new(), ids: FxHashMap::default(), is_random: Vec::new() };
        graph.constant(0);
        graph
    }

    pub(crate) fn constant(&mut self, number: i64) -> Id {
        self.add(Node::Constant(number))
    }

    /// The number that a node always is, if it is a constant.
    pub(crate) fn known(&self, id: Id) -> Option<i64> {
        if let Node::Constant(number) = self.nodes[id] { Some(number) } else { None }
    }

    pub(crate) fn binary(&mut self, operator: Operator, a: Id, b: Id) -> Id {
        self.add(Node::Binary(operator, [a, b]))
    }

    /// Joins values from left to right. For none it gives 0.
    pub(crate) fn join(&mut self, operator: Operator, values: &[Id]) -> Id {
        let joined = values.iter().copied().reduce(|all, one| self.binary(operator, all, one));
        joined.unwrap_or(ZERO)
    }

    pub(crate) fn select(&mut self, test: Id, then: Id, otherwise: Id) -> Id {
        self.add(Node::Select([test, then, otherwise]))
    }

    pub(crate) fn binary_term(&mut self, operator: Operator, a: Term, b: Term) -> Term {
        let second_fault = if operator == Operator::And {
            self.select(a.value, b.fault, ZERO)
        } else if operator == Operator::Or {
            self.select(a.value, ZERO, b.fault)
        } else {
            b.fault
        };
        Term {
            value: self.binary(operator, a.value, b.value),
            fault: self.first_fault(a.fault, second_fault),
        }
    }

    /// A division or a remainder, whose fault is `number` if the divisor is 0.
    pub(crate) fn division_term(
        &mut self,
        operator: Operator,
        a: Term,
        b: Term,
        number: i64,
    ) -> Term {
        let result = self.binary_term(operator, a, b);
        let number = self.constant(number);
        let own_fault = self.select(b.value, ZERO, number);
        Term { fault: self.first_fault(result.fault, own_fault), ..result }
    }

    pub(crate) fn select_term(&mut self, test: Term, then: Term, otherwise: Term) -> Term {
        let chosen_fault = self.select(test.value, then.fault, otherwise.fault);
        Term {
            value: self.select(test.value, then.value, otherwise.value),
            fault: self.first_fault(test.fault, chosen_fault),
        }
    }

    /// Whether a node could change if a card of one of these faces were swapped for another suit.
    pub(crate) fn depends_on_suits(&self, root: Id, faces: CardSet) -> bool {
        let mut seen = FxHashSet::default();
        let mut stack = vec![root];
        while let Some(id) = stack.pop() {
            let node = &self.nodes[id];
            if node.tells_all_cards_apart()
                || matches!(node, Node::Count(weights) if weights.iter().any(|weight| weight.depends_on_suits(faces)))
            {
                return true;
            }
            stack.extend(node.inputs().iter().filter(|&&input| seen.insert(input)));
        }
        false
    }

    /// Of some nodes and all that they use, those that depend on a `rnd`, in order.
    pub(crate) fn random_nodes(&self, roots: impl Iterator<Item = Id>) -> BTreeSet<Id> {
        let mut found = BTreeSet::new();
        let mut stack: Vec<Id> = roots.collect();
        while let Some(id) = stack.pop() {
            if self.is_random[id] && found.insert(id) {
                stack.extend(self.nodes[id].inputs());
            }
        }
        found
    }

    pub(crate) fn first_fault(&mut self, first: Id, second: Id) -> Id {
        self.select(first, first, second)
    }

    /// The node's index. One whose value is known already is replaced by that.
    pub(crate) fn add(&mut self, mut node: Node) -> Id {
        if let Node::Select([test, then, otherwise]) = node {
            match self.known(test) {
                Some(0) => return otherwise,
                Some(_) => return then,
                None if then == otherwise || then == test && otherwise == ZERO => return then,
                None => {}
            }
        }
        if let Node::Binary(operator, [a, b]) = node
            && let (Some(a), Some(b)) = (self.known(a), self.known(b))
        {
            node = Node::Constant(operator.apply(a, b));
        }
        *self.ids.entry(node).or_insert_with_key(|node| {
            let has_random_input = node.inputs().iter().any(|&input| self.is_random[input]);
            self.is_random.push(has_random_input || matches!(node, Node::Random(..)));
            self.nodes.push(node.clone());
            self.nodes.len() - 1
        })
    }
}
