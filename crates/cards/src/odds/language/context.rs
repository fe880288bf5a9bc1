//! All that has been read about the deals of one plan.

use std::collections::HashMap;

use super::formulas::PointCounts;
use crate::{
    DealPlan,
    odds::{
        ConditionError, Dialect, Warning, WarningKind,
        error::TextPlace,
        graph::{Graph, Node, Term},
        query::{Places, Query, needed},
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
    /// The errors that stop only what needs their value.
    pub(crate) refusals: Vec<ConditionError>,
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
            refusals: Vec::new(),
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

    /// A value that is an error only if it is needed.
    pub(super) fn refused(&mut self, error: ConditionError, kind: ValueKind) -> Operand {
        let value = self.graph.add(Node::Refused(self.refusals.len()));
        self.refusals.push(error);
        Operand { terms: vec![Term::safe(value)], kind }
    }

    /// Refuses terms that need such a value.
    pub(crate) fn check(&self, terms: &[Term]) -> Result<(), ConditionError> {
        let roots = terms.iter().flat_map(|term| [term.value, term.fault]);
        for id in needed(&self.graph.nodes, roots) {
            if let Node::Refused(number) = self.graph.nodes[id] {
                return Err(self.refusals[number].clone());
            }
        }
        Ok(())
    }

    /// Prepares to find the deals that meet a condition, or all deals, and some values for each.
    pub(crate) fn query(&self, condition: Option<Term>, values: &[Term]) -> Query {
        Query::new(&self.plan, self.graph.clone(), condition, values, self.places.clone())
    }
}
