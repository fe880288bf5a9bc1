//! The compiler, its queries and their searches, which [`Condition`](crate::Condition) has replaced.

#![expect(deprecated, reason = "these items refer to each other")]

use std::{ops::RangeInclusive, sync::Arc};

use crate::{
    Card, Condition, ConditionError, DealPlan, DivisionByZero, Holder, Order, Seat, Seed,
    ShuffleNumber,
    odds::{
        self, ValueKind,
        evaluator::Passed,
        exact,
        graph::{Operator, Term},
        language::{self, Context},
        query,
    },
};

/// Reads conditions about the deals of one plan. What one text defines, later ones may use.
#[deprecated(note = "use `Condition`, or `odds::Script`")]
#[derive(Clone, Debug)]
pub struct Compiler(Context);

/// A condition or a number. It has meaning only for the [`Compiler`] that made it.
#[deprecated(note = "use `Condition`")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expression(language::Expression);

impl Expression {
    /// Whether it is true or false, with the values 1 and 0.
    pub const fn is_condition(self) -> bool {
        matches!(self.0.kind, ValueKind::Truth)
    }
}

impl Compiler {
    /// The longest text, in bytes.
    pub const MAX_BYTES: usize = Condition::MAX_BYTES;
    /// How deeply brackets and the like may be nested.
    pub const MAX_DEPTH: usize = Condition::MAX_DEPTH;

    /// The `order` decides what a run is.
    pub fn new(plan: &DealPlan, order: Order) -> Self {
        Self(Context::new(plan, order.into()))
    }

    /// Reads an expression, with any definitions in front of it.
    ///
    /// # Errors
    ///
    /// The text is not in the language, or names a hand that is not dealt.
    pub fn expression(&mut self, text: &str) -> Result<Expression, ConditionError> {
        self.read(|context| language::read_expression(context, text)).map(Expression)
    }

    /// Reads a script for the program `dealer`. Its point counts hold for later texts too.
    ///
    /// # Errors
    ///
    /// Those of [`Compiler::expression`].
    pub fn script(&mut self, text: &str) -> Result<Script, ConditionError> {
        let found = self.read(|context| language::read_script(context, text))?;
        let parts = found.lengths.iter().rev().chain(&found.condition).copied().map(Expression);
        let statistic = |action: language::Action| Statistic {
            label: action.question.text,
            value: Expression(action.values[0]),
            range: action.question.bounds.first().cloned(),
            second: action.values.get(1).copied().map(Expression),
        };
        Ok(Script {
            condition: parts
                .reduce(|a, b| self.combine(Operator::And, [a.0.term, b.0.term], ValueKind::Truth)),
            given: found.predealt.into_iter().map(|given| (given.holder, given.cards)).collect(),
            generate: found.generate,
            produce: found.produce,
            dealer: found.dealer,
            vulnerable: found.vulnerable,
            prints: found.prints,
            statistics: found.actions.into_iter().map(statistic).collect(),
        })
    }

    /// One number for two, so that their values can be counted together. [`split_pair`] undoes it
    /// for values within two thousand million of 0.
    pub fn pair(&mut self, first: Expression, second: Expression) -> Expression {
        let scale = Term::safe(self.0.graph.constant(1 << 32));
        let scaled = self.0.graph.binary_term(Operator::Multiply, first.0.term, scale);
        self.combine(Operator::Add, [scaled, second.0.term], ValueKind::Number)
    }

    /// Prepares to find the deals that meet a condition, or all deals, and some values for each.
    pub fn query(&self, condition: Option<Expression>, values: &[Expression]) -> Query {
        let values: Vec<Term> = values.iter().map(|value| value.0.term).collect();
        Query(self.0.query(condition.map(|condition| condition.0.term), &values))
    }

    /// A text that is refused leaves nothing behind, but still has its number.
    fn read<T>(
        &mut self,
        read: impl FnOnce(&mut Context) -> Result<T, ConditionError>,
    ) -> Result<T, ConditionError> {
        let before = self.0.clone();
        let result = read(&mut self.0)
            .and_then(|read| self.0.refusals.first().cloned().map_or(Ok(read), Err));
        result.inspect_err(|_| self.0 = Context { texts: self.0.texts, ..before })
    }

    fn combine(&mut self, operator: Operator, [a, b]: [Term; 2], kind: ValueKind) -> Expression {
        Expression(language::Expression { term: self.0.graph.binary_term(operator, a, b), kind })
    }
}

/// The two values in that of a [pair](Compiler::pair).
#[deprecated(note = "use `odds::Answer::pairs`")]
pub const fn split_pair(value: i64) -> (i64, i64) {
    let second = value as i32 as i64;
    (value.wrapping_sub(second) >> 32, second)
}

/// What a `dealer` script asks for. Each setting is `None` unless the script has it.
#[deprecated(note = "use `odds::Script`")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    /// Its last condition, and any suit lengths that `predeal` asks for.
    pub condition: Option<Expression>,
    /// The cards of `predeal`.
    pub given: Vec<(Holder, Vec<Card>)>,
    /// How many deals to try.
    pub generate: Option<u64>,
    /// How many deals to find.
    pub produce: Option<u64>,
    /// The dealer of every board.
    pub dealer: Option<Seat>,
    /// Whether North and South, and whether East and West, are vulnerable on every board.
    pub vulnerable: Option<[bool; 2]>,
    /// The names of its print actions, such as `printpbn`.
    pub prints: Vec<String>,
    /// Its `average` and `frequency` actions.
    pub statistics: Vec<Statistic>,
}

/// An `average` or a `frequency` action.
#[deprecated(note = "use `Condition::script_questions`")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistic {
    /// Its label, or without one the text of its expression.
    pub label: String,
    /// What is measured.
    pub value: Expression,
    /// The values that a `frequency` lists one by one.
    pub range: Option<RangeInclusive<i64>>,
    /// What a `frequency` in two dimensions measures besides.
    pub second: Option<Expression>,
}

/// A compiled condition with the values to report.
#[deprecated(note = "use `odds::Questions`")]
#[derive(Clone, Debug)]
pub struct Query(query::Query);

impl Query {
    /// If the query looks at one hand at most, and that has no more than `limit` possibilities,
    /// hands `take` all those that fit, and tells how many there are in all.
    ///
    /// # Errors
    ///
    /// A hand divides by zero.
    ///
    /// # Panics
    ///
    /// The query looks at a hand that the plan does not have.
    pub fn every_hand(
        &self,
        plan: &DealPlan,
        limit: u64,
        mut take: impl FnMut(Matches),
    ) -> Result<Option<u64>, DivisionByZero> {
        let query =
            Arc::new(query::Query { plan: plan.clone(), ..self.0.clone() }.looking_at_a_hand());
        let total = exact::possibilities(&query).and_then(|total| u64::try_from(total).ok());
        let total = total.filter(|&total| total <= limit.max(1) && query.hands().len() == 1);
        let total = total.filter(|_| query.check_no_draws().is_ok());
        if total.is_some() {
            exact::enumerate(&query, |passed, _| Matches { passed, first: None }.give(&mut take))?;
        }
        Ok(total)
    }
}

/// Finds the deals of a seed that meet a condition. A [`Dealer`](crate::Dealer) then deals them.
#[deprecated(note = "use `Condition::deals`, or `Condition::search`")]
#[derive(Clone, Debug)]
pub struct Search(odds::Search);

impl Search {
    /// The `plan` is the one that the query was compiled for, though it may have been given cards since.
    ///
    /// # Panics
    ///
    /// The query looks at a hand that the plan does not have.
    pub fn new(seed: &Seed, plan: &DealPlan, query: Query) -> Self {
        let query = Arc::new(query::Query { plan: plan.clone(), ..query.0 });
        Self(odds::Search::new(&query, Arc::new([]), seed))
    }

    /// Tries the deals from `first` to `last`, and hands `take` those that fit, in order.
    ///
    /// # Errors
    ///
    /// A deal divides by zero. The deals before it have been handed over.
    pub fn run(
        &mut self,
        first: ShuffleNumber,
        last: ShuffleNumber,
        mut take: impl FnMut(Matches),
    ) -> Result<(), DivisionByZero> {
        self.0.run(first..=last, |passed, first, _| {
            Matches { passed, first: Some(first) }.give(&mut take)
        })
    }
}

/// Some of the deals that meet a condition, in order, with their values.
#[deprecated(note = "use `odds::Found`")]
#[derive(Clone, Copy, Debug)]
pub struct Matches<'a> {
    passed: &'a Passed,
    first: Option<ShuffleNumber>,
}

impl<'a> Matches<'a> {
    /// How many deals they are.
    pub const fn len(self) -> usize {
        self.passed.rows.len()
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.passed.rows.is_empty()
    }

    /// Their numbers in the seed; none when every hand is being counted.
    pub fn numbers(self) -> impl Iterator<Item = ShuffleNumber> {
        self.first.into_iter().flat_map(|first| self.passed.numbers(first))
    }

    /// For each value of the query, what it is in each of the deals.
    pub fn values(self) -> impl Iterator<Item = &'a [i64]> {
        self.passed.values.iter().map(Vec::as_slice)
    }

    fn give(self, take: &mut impl FnMut(Matches)) -> Result<(), DivisionByZero> {
        take(self);
        self.passed.division.map_or(Ok(()), Err)
    }
}
