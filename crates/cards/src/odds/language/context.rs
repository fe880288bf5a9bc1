//! All that has been read about the deals of one plan.

use std::collections::HashMap;

use super::formulas::PointCounts;
use crate::{
    DealPlan,
    odds::{
        Dialect,
        error::TextPlace,
        graph::{Graph, Term},
        query::Query,
        value::{Question, ValueKind},
    },
};

/// What one text defines, later ones may use. A text that is refused may have changed it, so each
/// is read into a copy.
#[derive(Clone, Debug)]
pub(crate) struct Context {
    pub(crate) plan: DealPlan,
    pub(crate) graph: Graph,
    pub(crate) dialect: Dialect,
    pub(crate) definitions: HashMap<String, Operand>,
    pub(crate) counts: PointCounts,
    /// How many texts have been read.
    pub(crate) texts: usize,
    /// Where each `/` and `%` is.
    pub(crate) divisions: Vec<TextPlace>,
    /// Those of the script, if one has been read.
    pub(crate) actions: Vec<Action>,
}

/// An `average` or a `frequency`.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub(crate) question: Question,
    /// One for each of its dimensions.
    pub(crate) values: Vec<Expression>,
}

/// A condition or a number in the graph of a context.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Expression {
    pub(crate) term: Term,
    pub(crate) kind: ValueKind,
}

/// A value while it is being parsed. One that is about "the hand" has a term for each player, of
/// which `anyone` and `everyone` take all, and anything else the first.
#[derive(Clone, Debug)]
pub(crate) struct Operand {
    pub(super) terms: Vec<Term>,
    pub(super) kind: ValueKind,
}

impl Operand {
    pub(super) fn expression(&self) -> Expression {
        Expression { term: self.terms[0], kind: self.kind }
    }
}

impl Context {
    pub(crate) fn new(plan: &DealPlan, dialect: Dialect) -> Self {
        Self {
            plan: plan.clone(),
            graph: Graph::new(),
            dialect,
            definitions: HashMap::new(),
            counts: PointCounts::default(),
            texts: 0,
            divisions: Vec::new(),
            actions: Vec::new(),
        }
    }

    /// Prepares to find the deals that meet a condition, or all deals, and some values for each.
    pub(crate) fn query(&self, condition: Option<Term>, values: &[Term]) -> Query {
        Query::new(&self.plan, self.graph.clone(), condition, values, &self.divisions)
    }
}
