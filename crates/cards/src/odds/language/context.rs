//! All that has been read about the deals of one plan.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::formulas::PointCounts;
use crate::{
    dealing::DealPlan,
    odds::{
        dialect::Dialect,
        error::{ConditionError, ConditionFault, PlacedFault, TextPlace},
        graph::{Graph, Id, Node, Term},
        query::{Places, Query, needed},
        range::{Range, extend_ranges},
        value::{Question, ValueKind},
    },
    table::Seat,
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
    pub(crate) places: Places,
    /// The errors that stop only what needs their value.
    pub(crate) refusals: Vec<PlacedFault>,
    /// The definitions that have been used.
    pub(super) used: HashSet<String>,
    /// The values of the measures in which wild cards count.
    pub(super) with_wild: HashSet<Id>,
    /// Whether some measure plainly names a hand.
    pub(super) names_a_hand: bool,
    /// The first seat but North that a condition names, or that is given cards when North is not.
    pub(super) other_seat: Option<Seat>,
    /// The first condition with a measure that names no hand.
    pub(super) without_hand: Option<Operand>,
    /// The error for a `count(2)` or the like, unless something else names a hand.
    pub(super) number_as_player: Option<PlacedFault>,
    /// Whether any text has a `tricks`.
    pub(super) has_tricks: bool,
    /// Where the last `equity` is.
    pub(super) equity: Option<TextPlace>,
    /// Those of the first nodes of the graph. They are worked out when they are needed.
    pub(super) ranges: Vec<Range>,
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
    /// It is a measure that is at least 1, such as `flush`, though its range does not show that.
    pub(super) is_never_zero: bool,
    /// It uses a name that is defined as a number. Such a name is often a switch, which is meant to
    /// make a part always true or always false.
    pub(super) has_switch: bool,
    /// Its first measure that names no hand, outside `anyone` and `everyone`, as it was typed.
    pub(super) without_hand: Option<(TextPlace, Arc<str>)>,
}

impl Operand {
    pub(super) const fn new(terms: Vec<Term>, kind: ValueKind) -> Self {
        Self { terms, kind, is_never_zero: false, has_switch: false, without_hand: None }
    }

    pub(super) fn is_truth(&self) -> bool {
        self.kind == ValueKind::Truth
    }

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
            places: Places::default(),
            refusals: Vec::new(),
            used: HashSet::new(),
            with_wild: HashSet::new(),
            names_a_hand: false,
            other_seat: plan.first_given_seat().filter(|&seat| seat != Seat::North),
            without_hand: None,
            number_as_player: None,
            has_tricks: false,
            equity: None,
            ranges: Vec::new(),
            actions: Vec::new(),
        }
    }

    /// The number that a value always is, if it is a constant.
    pub(super) fn constant(&self, value: &Operand) -> Option<i64> {
        self.graph.known(value.terms[0].value)
    }

    /// The least and the greatest that a value can be.
    pub(super) fn range(&mut self, value: &Operand) -> Range {
        extend_ranges(&mut self.ranges, &self.graph.nodes, &self.plan);
        self.ranges[value.terms[0].value]
    }

    /// The same value, with a new draw for each `rnd` in it.
    pub(super) fn drawn_again(&mut self, mut value: Operand) -> Operand {
        let roots = value.terms.iter().flat_map(|term| [term.value, term.fault]);
        let mut new_draws: HashMap<usize, usize> = HashMap::new();
        let mut copies: HashMap<Id, Id> = HashMap::new();
        for id in self.graph.random_nodes(roots) {
            let mut node =
                self.graph.nodes[id].with_inputs(|input| *copies.get(&input).unwrap_or(&input));
            if let Node::Random(draw, _) = &mut node {
                let draws = &mut self.places.draws;
                *draw = *new_draws.entry(*draw).or_insert_with_key(|&old| {
                    draws.push(draws[old]);
                    draws.len() - 1
                });
            }
            copies.insert(id, self.graph.add(node));
        }
        for id in value.terms.iter_mut().flat_map(|term| [&mut term.value, &mut term.fault]) {
            *id = *copies.get(id).unwrap_or(id);
        }
        value
    }

    /// A value that is an error only if it is needed.
    pub(super) fn refused(&mut self, error: PlacedFault, kind: ValueKind) -> Operand {
        let value = self.graph.add(Node::Refused(self.refusals.len()));
        self.refusals.push(error);
        Operand::new(vec![Term::safe(value)], kind)
    }

    /// Refuses terms that need such a value.
    pub(crate) fn check(&self, terms: &[Term]) -> Result<(), ConditionError> {
        self.refusal_of(terms).map_or(Ok(()), |fault| Err(self.places.error(fault.clone())))
    }

    fn refusal_of(&self, terms: &[Term]) -> Option<&PlacedFault> {
        let roots = terms.iter().flat_map(|term| [term.value, term.fault]);
        let mut refusals = needed(&self.graph.nodes, roots).into_iter().filter_map(|id| match self
            .graph
            .nodes[id]
        {
            Node::Refused(number) => Some(&self.refusals[number]),
            _ => None,
        });
        if let Some(first) = refusals.next() {
            // Of several doubts about one word, the last has seen the most of the text.
            let last = refusals.rfind(|other| other.place == first.place);
            let is_doubt = matches!(first.fault, ConditionFault::Doubtful(..));
            return Some(last.filter(|_| is_doubt).unwrap_or(first));
        }
        self.number_as_player.as_ref().filter(|_| !self.names_a_hand && !self.plan.has_given())
    }

    /// Whether a value depends on `tricks`.
    pub(super) fn needs_tricks(&self, value: &Operand) -> bool {
        let needed = || needed(&self.graph.nodes, value.terms.iter().map(|term| term.value));
        self.has_tricks
            && needed().into_iter().any(|id| matches!(self.graph.nodes[id], Node::Tricks(..)))
    }

    /// Whether a term needs a measure in which wild cards count.
    pub(crate) fn uses_wild_cards(&self, term: Term) -> bool {
        let needed = needed(&self.graph.nodes, [term.value, term.fault]);
        needed.iter().any(|id| self.with_wild.contains(id))
    }

    /// Prepares to find the deals that meet a condition, or all deals, and some values for each.
    pub(crate) fn query(&self, condition: Option<Term>, values: &[Term]) -> Query {
        Query::new(&self.plan, self.graph.clone(), condition, values, self.places.clone())
    }
}
