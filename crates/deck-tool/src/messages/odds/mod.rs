//! `odds`: what there is to say, in any language.

mod chinese;
mod english;

use cards::DealPlan;

use super::language::in_help_language;

#[derive(Clone, Copy)]
pub enum OddsMessage<'a> {
    Dealt(&'a DealPlan),
    Counted(u128, bool),
    CountedInFiles(u128),
    Matched {
        found: u128,
        tried: u128,
    },
    OneIn(&'a str),
    Mean(f64),
    Sum,
    /// A category of poker, from 0.
    Category(usize),
    Between(f64, f64),
    OddsColumn(OddsColumn),
    WrongFormat,
}

#[derive(Clone, Copy)]
pub enum OddsColumn {
    Question,
    Chance,
    Odds,
    Interval,
    Ways,
    Deals,
    Value,
}

pub struct OddsHelp {
    pub odds: &'static str,
    pub odds_examples: &'static str,
    pub questions: &'static str,
    pub input: &'static str,
    pub community: &'static str,
    pub tries: &'static str,
    pub exact: &'static str,
}

pub fn help() -> &'static OddsHelp {
    in_help_language(&OddsHelp::ENGLISH, &OddsHelp::CHINESE)
}

/// The size of the hands, if they all have the same.
fn hand_size(plan: &DealPlan) -> Option<usize> {
    let sizes = plan.hand_sizes();
    sizes.first().copied().filter(|size| sizes.last() == Some(size))
}
