//! Scripts for the bridge program `dealer`.

use super::{
    condition::Condition,
    dialect::Dialect,
    error::{ConditionError, ConditionFault},
    language::{Context, read_script},
};
use crate::{dealing::DealPlan, shuffle::Seed, table::Seat};

/// A compiled `dealer` script. Each setting is `None` unless the script has it.
///
/// ```
/// use cards::{DealPlan, Order, Seed, odds::{Method, Script}};
///
/// let text = "predeal north SAK  condition spades(north) == 2  action average hcp(north, spades)";
/// let script = Script::parse(text, &DealPlan::bridge(), Order::AceHigh)?;
///
/// let method = Method::ExactOrSample(Seed::new("demo")?);
/// let odds = script.condition()?.script_questions()?.answer(&method)?;
/// let points = odds.answers().next().ok_or("no answer")?;
/// assert!(points.histogram().keys().eq(&[7]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Script {
    condition: Result<Condition, ConditionError>,
    /// Its definitions, and the cards and suit lengths of its `predeal`, but not its condition.
    /// Under a seal's [`Reading`](super::Reading), another condition may take that one's place.
    #[doc(hidden)]
    pub predealt: Condition,
    /// Whether it has a `predeal`.
    pub has_predeal: bool,
    /// Its `title`.
    pub title: Option<String>,
    /// The number of its `seed`, as text.
    pub seed: Option<Seed>,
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
}

impl Script {
    /// Reads a script. A hand to which the plan gives cards has those in place of its `predeal`.
    ///
    /// # Errors
    ///
    /// The text is not in the language, names a hand that is not dealt, or predeals cards that
    /// cannot be given.
    pub fn parse(
        text: &str,
        plan: &DealPlan,
        dialect: impl Into<Dialect>,
    ) -> Result<Self, ConditionError> {
        let mut context = Context::new(plan, dialect.into());
        let statements =
            read_script(&mut context, text).map_err(|fault| context.places.error(fault))?;
        for predealt in
            statements.predealt.iter().filter(|predealt| !plan.gives_to(predealt.holder))
        {
            let given = context.plan.give(predealt.holder, &predealt.cards);
            given
                .map_err(|error| predealt.place.error(ConditionFault::Give(error)))
                .map_err(|fault| context.places.error(fault))?;
        }
        context.actions = statements.actions;

        // The last length is tested first. That decides which division by zero is reached.
        let lengths = statements.lengths.iter().rev().map(|length| length.term);
        let own = statements.condition.map(|condition| condition.term);
        let keeps_lengths = !context.dialect.is_first();
        Ok(Self {
            condition: Condition::of_all(context.clone(), lengths.clone().chain(own)),
            predealt: Condition::of_all(context, lengths.filter(|_| keeps_lengths))?,
            has_predeal: !statements.predealt.is_empty() || !statements.lengths.is_empty(),
            title: statements.title,
            seed: statements.seed,
            generate: statements.generate,
            produce: statements.produce,
            dealer: statements.dealer,
            vulnerable: statements.vulnerable,
            prints: statements.prints,
        })
    }

    /// Its condition, together with all of [`predealt`](Script::predealt).
    ///
    /// # Errors
    ///
    /// That condition leaves a [`Doubt`](super::Doubt), or needs a function of `dealer` that is not
    /// supported.
    pub fn condition(&self) -> Result<Condition, ConditionError> {
        self.condition.clone()
    }
}
