//! A condition on the deals of one plan.

use std::sync::Arc;

use super::{
    answer::Odds,
    dialect::Dialect,
    error::{ConditionError, DivisionByZero, OddsError},
    exact,
    excerpt::Excerpt,
    graph::{Operator, Term},
    language::{self, Context, read_condition, read_question},
    questions::{Dealing, Method, Questions},
    search::{Deals, Search},
    value::Question,
};
use crate::{card::Card, dealing::DealPlan, order::Order, shuffle::Seed};

/// A compiled condition. It owns its plan, and the names that its texts have defined.
///
/// ```
/// use cards::{Condition, DealPlan, Seed};
///
/// let notrump = Condition::parse("hcp(N) in 15..17 and balanced(N)", &DealPlan::bridge())?;
/// for deal in notrump.deals(&Seed::new("demo")?).take(16) {
///     assert!(notrump.matches(&deal?.hands)?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Condition {
    pub(super) context: Arc<Context>,
    /// There is none if every deal meets it.
    pub(super) test: Option<Term>,
}

impl Condition {
    /// The longest text, in bytes.
    pub const MAX_BYTES: usize = language::MAX_BYTES;
    /// How deeply brackets and the like may be nested.
    pub const MAX_DEPTH: usize = language::MAX_DEPTH;

    /// Reads a condition in the [language](super#the-language), with any definitions in front of it.
    /// The ace is high. For another order, start from [`Condition::every_deal`].
    ///
    /// # Errors
    ///
    /// The text is not in the language, leaves a [`Doubt`](super::Doubt), or names a hand that is not dealt.
    pub fn parse(text: &str, plan: &DealPlan) -> Result<Self, ConditionError> {
        Self::every_deal(plan, Order::AceHigh).and(text)
    }

    /// The condition that every deal meets. Give it an [`Order`], which decides what a `run` is.
    pub fn every_deal(plan: &DealPlan, dialect: impl Into<Dialect>) -> Self {
        Self { context: Arc::new(Context::new(plan, dialect.into())), test: None }
    }

    /// This condition and another, which may use its definitions.
    ///
    /// # Errors
    ///
    /// Those of [`Condition::parse`].
    pub fn and(&self, text: &str) -> Result<Self, ConditionError> {
        let mut context = Context::clone(&self.context);
        let added =
            read_condition(&mut context, text).map_err(|fault| context.places.error(fault))?;
        Self::of_all(context, self.test.into_iter().chain([added.term]))
    }

    pub(super) fn of_all(
        mut context: Context,
        parts: impl Iterator<Item = Term>,
    ) -> Result<Self, ConditionError> {
        let test = parts.reduce(|all, part| context.graph.binary_term(Operator::And, all, part));
        context.check(test.as_slice())?;
        Ok(Self { context: Arc::new(context), test })
    }

    /// What is dealt to whom.
    pub fn plan(&self) -> &DealPlan {
        &self.context.plan
    }

    /// Whether it tests anything, which [`Condition::every_deal`] does not.
    pub const fn selects(&self) -> bool {
        self.test.is_some()
    }

    /// Whether the [wild cards](DealPlan::with_wild) of its plan count in what it tests.
    pub fn uses_wild_cards(&self) -> bool {
        self.test.is_some_and(|test| self.context.uses_wild_cards(test))
    }

    /// Whether a deal of one's own meets it. For many deals a [`Tally`](super::Tally) is quicker.
    ///
    /// # Errors
    ///
    /// Those of [`Tally::add`](super::Tally::add).
    pub fn matches(&self, hands: &[impl AsRef<[Card]>]) -> Result<bool, OddsError> {
        self.alone().tally().add(hands)
    }

    /// The same as [`Condition::matches`], for a deal whose players share some cards.
    ///
    /// # Errors
    ///
    /// Those of [`Tally::add`](super::Tally::add).
    pub fn matches_with_community(
        &self,
        hands: &[impl AsRef<[Card]>],
        community: &[Card],
    ) -> Result<bool, OddsError> {
        self.alone().tally().add_with_community(hands, community)
    }

    /// The deals of a seed that meet it.
    pub fn deals(&self, seed: &Seed) -> Deals {
        Deals::new(&self.alone().query, seed)
    }

    /// Exactly how many of all deals meet it, if that can be counted in about a second. A search
    /// that finds nothing can ask this whether to go on.
    pub fn rarity(&self) -> Option<Odds> {
        exact::count_passing(&self.alone().query)
    }

    /// Prepares to try the deals of a seed, in ranges that threads can share.
    pub fn search(&self, seed: &Seed) -> Search {
        self.alone().search(seed)
    }

    /// Answers questions about the deals that meet it.
    ///
    /// # Errors
    ///
    /// Those of [`Condition::questions`] and [`Questions::answer`].
    pub fn odds(&self, questions: &[impl AsRef<str>], method: &Method) -> Result<Odds, OddsError> {
        self.questions(questions)?.answer(method)
    }

    /// Compiles questions about the deals that meet it. Each is a condition or a number, and may use
    /// the definitions before it.
    ///
    /// # Errors
    ///
    /// Those of [`Condition::parse`].
    pub fn questions(&self, texts: &[impl AsRef<str>]) -> Result<Questions, ConditionError> {
        let mut context = Context::clone(&self.context);
        let mut list = Vec::new();
        let mut values = Vec::new();
        for text in texts.iter().map(AsRef::as_ref) {
            let value =
                read_question(&mut context, text).map_err(|fault| context.places.error(fault))?;
            list.push(Question { text: text.to_owned(), kind: value.kind, bounds: Vec::new() });
            values.push(value.term);
        }
        context.check(&values)?;
        Ok(Questions::new(context.query(self.test, &values), list))
    }

    /// Compiles questions about a hand that is drawn. Player 1 starts with the cards that the plan
    /// gives, and draws one at a time until `stop` holds or the hand has its size in the plan. Other hands
    /// hold only what they are given. This condition and the questions are about the final hand.
    ///
    /// ```
    /// use cards::{Condition, DealPlan, Order, Pack, PlayerCount, Portion, odds::Method};
    ///
    /// let whole_pack = DealPlan::new(Pack::NO_JOKERS, PlayerCount::ONE, Portion::All)?;
    /// let every_deal = Condition::every_deal(&whole_pack, Order::AceHigh);
    /// let odds = every_deal.questions_until("aces == 1", &["count"])?.answer(&Method::Exact)?;
    /// let mean = odds.answers().next().and_then(|cards| cards.fraction());
    /// assert_eq!(mean.ok_or("no answer")?.to_string(), "53/5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Condition::parse`], or `stop` uses `rnd`.
    pub fn questions_until(
        &self,
        stop: &str,
        texts: &[impl AsRef<str>],
    ) -> Result<Questions, ConditionError> {
        let stopping = Self { test: None, ..self.clone() }.and(stop)?;
        let stop = stopping.alone().query;
        stop.check_no_draws()?;
        let questions = Self { test: self.test, ..stopping }.questions(texts)?;
        Ok(Questions { dealing: Dealing::Until(stop), ..questions })
    }

    /// The `average` and `frequency` actions of the [`Script`](super::Script) that it comes from, as
    /// questions. Without any, they tell only how many deals meet the condition.
    ///
    /// # Errors
    ///
    /// An action uses a function that is not supported.
    pub fn script_questions(&self) -> Result<Questions, ConditionError> {
        let actions = &self.context.actions;
        let values: Vec<Term> =
            actions.iter().flat_map(|action| &action.values).map(|value| value.term).collect();
        let list = actions.iter().map(|action| action.question.clone()).collect();
        self.context.check(&values)?;
        Ok(Questions::new(self.context.query(self.test, &values), list))
    }

    /// The line of its texts at which one of its deals has divided by zero. There is none if they
    /// have no division at that place. For one in a question, ask [`Questions::excerpt`].
    pub fn excerpt(&self, division: DivisionByZero) -> Option<Excerpt> {
        self.context.places.excerpt(division)
    }

    /// No questions but the condition itself.
    fn alone(&self) -> Questions {
        Questions::new(self.context.query(self.test, &[]), Vec::new())
    }
}
