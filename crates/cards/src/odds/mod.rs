//! A language for conditions on deals, and for numbers about them. `docs/conditions.md` teaches it.
//!
//! Text (`cursor`) is parsed (`parser`, `measures`, `script`) into a `graph` in which equal parts
//! are one node. That is put in order as a `query`, which the `evaluator` runs on many deals at once:
//! those of a seed (`search`), or every possible hand (`enumeration`).

mod enumeration;
mod error;
mod evaluator;
mod graph;
mod language;
mod search;
mod shape;

use std::collections::HashMap;

pub use error::{ConditionError, ConditionFault, DivisionByZero};
pub use evaluator::Matches;
pub use evaluator::query::Query;
use graph::{Graph, Operator, Term};
use language::measures::PointCounts;
use language::parser::{Operand, Parser};
pub use language::statements::{Script, Statistic};
pub use search::Search;

use crate::{DealPlan, Order};

/// Reads conditions about the deals of one plan. What one text defines, later ones may use.
///
/// ```
/// use cards::{Compiler, DealPlan, Order, Pack, PlayerCount, Portion};
///
/// let plan = DealPlan::new(Pack::NO_JOKERS, PlayerCount::ONE, Portion::Each("2".parse()?))?;
/// let mut compiler = Compiler::new(&plan, Order::AceHigh);
/// let pair = compiler.expression("kind == 2")?;
///
/// let mut pairs = 0;
/// let hands = compiler.query(Some(pair), &[]).every_hand(&plan, 10_000, |found| pairs += found.len())?;
/// assert_eq!((pairs, hands), (78, Some(1326)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Compiler {
    plan: DealPlan,
    order: Order,
    graph: Graph,
    definitions: HashMap<String, Operand>,
    counts: PointCounts,
    /// How many texts have been read.
    texts: usize,
}

/// A condition or a number. It has meaning only for the [`Compiler`] that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expression {
    term: Term,
    is_condition: bool,
}

impl Expression {
    /// Whether it is true or false, with the values 1 and 0.
    pub const fn is_condition(self) -> bool {
        self.is_condition
    }
}

impl Compiler {
    /// The longest text, in bytes.
    pub const MAX_BYTES: usize = 1 << 20;
    /// How deeply brackets and the like may be nested.
    pub const MAX_DEPTH: usize = 200;

    /// The `order` decides what a run is.
    pub fn new(plan: &DealPlan, order: Order) -> Self {
        let (graph, counts) = (Graph::new(), PointCounts::default());
        Self { plan: plan.clone(), order, graph, definitions: HashMap::new(), counts, texts: 0 }
    }

    /// Reads an expression, with any definitions in front of it.
    ///
    /// # Errors
    ///
    /// The text is not in the language, or names a hand that is not dealt.
    pub fn expression(&mut self, text: &str) -> Result<Expression, ConditionError> {
        self.texts += 1;
        Parser::new(self, text)?.lone_expression()
    }

    /// Reads a script for the program `dealer`. Its point counts hold for later texts too.
    ///
    /// # Errors
    ///
    /// Those of [`Compiler::expression`].
    pub fn script(&mut self, text: &str) -> Result<Script, ConditionError> {
        self.texts += 1;
        let before = self.clone();
        let script = Parser::new(self, text)?.script()?;
        if self.counts == before.counts {
            return Ok(script);
        }
        // A point count also holds above the line that sets it.
        *self = Self { counts: self.counts.clone(), ..before };
        Parser::new(self, text)?.script()
    }

    /// One number for two, so that their values can be counted together. [`split_pair`] undoes it
    /// for values within two thousand million of 0.
    pub fn pair(&mut self, first: Expression, second: Expression) -> Expression {
        let scale = self.graph.constant(1 << 32);
        let scaled = self.graph.binary(Operator::Multiply, first.term, scale);
        Expression {
            term: self.graph.binary(Operator::Add, scaled, second.term),
            is_condition: false,
        }
    }

    /// Prepares to find the deals that meet a condition, or all deals, and some values for each.
    pub fn query(&self, condition: Option<Expression>, values: &[Expression]) -> Query {
        let values: Vec<Term> = values.iter().map(|value| value.term).collect();
        Query::new(self.graph.clone(), condition.map(|condition| condition.term), &values)
    }
}

/// The two values in that of a [pair](Compiler::pair).
pub const fn split_pair(value: i64) -> (i64, i64) {
    let second = value as i32 as i64;
    (value.wrapping_sub(second) >> 32, second)
}
