//! `odds`, in English.

use cards::DealPlan;
use plumbing::{OutputStyle, plural};

use super::{OddsColumn, OddsHelp, OddsMessage, hand_size};
use crate::messages::{
    language::English,
    numbers::{grouped, long_count, one_in},
};

impl English for OddsMessage<'_> {
    fn english(&self, _: OutputStyle) -> String {
        match *self {
            Self::Dealt(plan) => dealt(plan),
            Self::Counted(1, true) => "Exact: there is one possibility".into(),
            Self::Counted(1, false) => "1 deal tried".into(),
            Self::Counted(ways, true) => {
                format!("Exact: all {} possibilities counted", long_count(ways))
            }
            Self::Counted(deals, false) => format!("{} deals tried", grouped(deals)),
            Self::CountedInFiles(deals) => format!("Deals read: {}", grouped(deals)),
            Self::Matched { found: 0, .. } => "none met the condition".into(),
            Self::Matched { found, tried } => {
                format!("{} met the condition (1 in {})", long_count(found), one_in(found, tried))
            }
            Self::OneIn(times) => format!("1 in {times}"),
            Self::Sum => "Sum".into(),
            Self::Category(index) => CATEGORIES[index].into(),
            Self::Mean(mean) => format!("mean {mean:.3}"),
            Self::Between(low, high) => format!("95% interval {low:.3} to {high:.3}"),
            Self::WrongFormat => "odds prints a table, json or csv".into(),
            Self::OddsColumn(column) => odds_column(column).into(),
        }
    }
}

const CATEGORIES: [&str; 9] = [
    "High card",
    "Pair",
    "Two pair",
    "Three of a kind",
    "Straight",
    "Flush",
    "Full house",
    "Four of a kind",
    "Straight flush",
];

fn dealt(plan: &DealPlan) -> String {
    let pack = plan.pack();
    let jokers = if pack.has_jokers() { " with jokers" } else { "" };
    let hands = plural(plan.hand_sizes().len() as u64, "hand");
    let each = hand_size(plan).map(|size| format!(" of {size}")).unwrap_or_default();
    let shared = if plan.community_size() > 0 {
        format!(", {} shared", plan.community_size())
    } else {
        String::new()
    };
    format!("{}{jokers}, {hands}{each}{shared}", plural(pack.size() as u64, "card"))
}

const fn odds_column(column: OddsColumn) -> &'static str {
    match column {
        OddsColumn::Question => "Question",
        OddsColumn::Chance => "Chance",
        OddsColumn::Odds => "Odds",
        OddsColumn::Interval => "95% interval",
        OddsColumn::Ways => "Ways",
        OddsColumn::Deals => "Deals",
        OddsColumn::Value => "Value",
    }
}

impl OddsHelp {
    pub const ENGLISH: Self = Self {
        odds: "Work out the chances of a hand",
        odds_examples: "\
Examples:
  deck-tool odds --game doudizhu 'kind >= 4' 'jokers == 2'   A bomb, a rocket
  deck-tool odds --game poker poker                          Every poker hand
  deck-tool odds --game holdem --give 1=AsAh --give 2=KdKc 'wins(1)'
  deck-tool odds 'spades(E)' --where 'spades(NS) == 8'

The pack is the plain 52 cards, unless a flag or the deal says otherwise.
Measures: spades, aces, jokers, count, hascard, kind, flush, run; hcp, controls,
losers, balanced, shape, pattern; poker, wins, ties.
Join them with and, or, not, anyone(...) and everyone(...).",
        questions: "A condition, for its chance; or a number, for its mean and histogram",
        input: "Count the deals of a file instead; may be repeated",
        community: "Share N cards from the top of the stock, as in hold'em",
        tries: "Try N deals (default: exact if quick, else a million)",
        exact: "Count every possibility, even if that is slow",
    };
}
