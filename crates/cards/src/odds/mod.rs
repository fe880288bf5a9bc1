//! Conditions on deals, and their odds.
//!
//! Start from a [`Condition`]. It tests a deal of your own, finds deals in a [`Seed`](crate::Seed),
//! and answers questions about the deals that meet it. A [`Script`] gives one from a script for the
//! bridge program `dealer`.
//!
//! ```
//! use cards::{Condition, DealPlan, Order, Pack, PlayerCount, Portion, odds::Method};
//!
//! let plan = DealPlan::new(Pack::NO_JOKERS, PlayerCount::ONE, Portion::Each("2".parse()?))?;
//! let odds = Condition::every_deal(&plan, Order::AceHigh).odds(&["kind == 2"], &Method::Exact)?;
//!
//! let pair = odds.answers().next().ok_or("no answer")?;
//! assert!(pair.hits() == 78 && odds.tries() == 1326);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Condition::questions_until`] asks about a hand that draws, and [`Questions::with_ranges`] about ranges of
//! poker hands.
//!
//! Only [`Questions::with_threads`] lets anything here start a thread. A [`Search`] shows how to share
//! a sample among threads of your own.
//!
//! # The language
//!
//! An expression is a whole number, and a condition holds where it is not 0. The operators are those of
//! C, with `and`, `or`, `not`, `x in 15..17`, `min(a, b)` and `max(a, b)`. `name = …` in front of an
//! expression defines a name. `15 <= hcp <= 17` is a range. A text that would not give what it seems to
//! ask, such as `aces == 1 or 2`, is refused with a [`Doubt`].
//!
//! A hand `H` is a seat (`north`, `N`), a player's number, `stock`, `community`, `next`, or several together
//! (`1+stock`, `NS`). A measure without one is about player 1, or about each player inside `anyone(…)`
//! and `everyone(…)`.
//!
//! | Measures | Of what |
//! |---|---|
//! | `spades(H)`, `jokers(H)`, `count(H, As, K, hearts)`, `hascard(H, As)` | Cards, faces and suits. `count` counts a card once, however often it is named |
//! | `red(H)`, `black(H)` | The cards of a colour, without jokers |
//! | `sum(H)`, `blackjack(H)` | The total of the plan's [`Values`](crate::Values); the best total in blackjack |
//! | `kind(H)`, `flush(H)`, `run(H)` | The most of one face, of one suit, and in a row |
//! | `kind(H, 2)`, `run(H, 2)`, `run(H, suited)` | The next most of one face; runs of pairs; runs in one suit |
//! | `hcp(H)`, `hcp(H, spades)`, `controls`, `losers`, `aces`, `top3` | Strength in bridge |
//! | `shape(H, any 4333 + 5xxx)`, `balanced(H)`, `pattern(H)` | Suit lengths |
//! | `poker(H)`, `poker(H, full house)`, `wins(H)`, `ties(H)` | The best five cards, with the community |
//! | `tricks(S, notrump)`, `tricks(N, spades)` | The tricks of that declarer, double dummy. It needs the feature `solver` |
//! | `equity(H)` | A player's share of the pot. It stands only as a whole question |
//!
//! `docs/language.md` has every name, those in Chinese too, and `docs/scripts.md` what a script may say.

// Text is read (`language`) into a `graph`. The part of it that is needed is a `query`, which the
// `evaluator` runs on many deals at once: those of a seed (`search`), the caller's own (`tally`), or
// every possible one (`exact`).
mod answer;
mod condition;
mod count;
mod dialect;
mod doubt;
mod drawing;
mod error;
mod estimate;
mod evaluator;
mod exact;
mod excerpt;
mod fraction;
mod graph;
mod hand_ranges;
mod language;
mod poker;
mod query;
mod questions;
mod range;
mod script;
mod search;
mod shape;
mod sharing;
mod solved_ahead;
mod tally;
mod tried;
mod value;

pub use answer::{Answer, Odds};
pub use condition::Condition;
pub use count::Count;
pub use dialect::{Dialect, Reading};
pub use doubt::Doubt;
pub use error::{ConditionError, ConditionFault, DivisionByZero, HandRangeFault, OddsError};
pub use estimate::Estimate;
#[doc(hidden)]
pub use estimate::students_t;
pub use exact::Effort;
pub use excerpt::Excerpt;
pub use fraction::Fraction;
pub use questions::{Method, Questions};
pub use script::Script;
pub use search::{Deal, Deals, Found, Search};
pub use tally::Tally;
pub use value::{Question, ValueKind};
