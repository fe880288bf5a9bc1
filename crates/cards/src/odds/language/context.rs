//! All that has been read about the deals of one plan.

use std::collections::HashMap;

use super::formulas::PointCounts;
use crate::{
    DealPlan,
    odds::{
        Dialect, Warning, WarningKind,
        error::TextPlace,
        graph::{Graph, Term},
        query::{Places, Query},
        value::{Question, ValueKind},
    },
};

const MAX_WARNINGS: usize = 5;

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
    pub(crate) places: Places,
    pub(crate) warnings: Vec<Warning>,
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
            places: Places::default(),
            warnings: Vec::new(),
            actions: Vec::new(),
        }
    }

    /// Adds a warning, unless there is one like it, or enough of them already.
    pub(super) fn warn(&mut self, TextPlace { text, at }: TextPlace, kind: WarningKind) {
        if self.warnings.len() < MAX_WARNINGS
            && self.warnings.iter().all(|other| other.kind != kind)
        {
            self.warnings.push(Warning { text, at, kind });
        }
    }

    /// Prepares to find the deals that meet a condition, or all deals, and some values for each.
    pub(crate) fn query(&self, condition: Option<Term>, values: &[Term]) -> Query {
        Query::new(&self.plan, self.graph.clone(), condition, values, self.places.clone())
    }
}
