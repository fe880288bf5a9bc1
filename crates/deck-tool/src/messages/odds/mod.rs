//! `odds`: what there is to say, in any language.

mod chinese;
mod english;

use super::language::in_help_language;

#[derive(Clone, Copy)]
pub enum OddsMessage<'a> {
    Counted(u128, bool),
    Matched { found: u128, tried: u128 },
    OneIn(&'a str),
    Mean(f64),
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
    Hands,
    Deals,
    Value,
}

pub struct OddsHelp {
    pub odds: &'static str,
    pub odds_examples: &'static str,
    pub questions: &'static str,
    pub tries: &'static str,
}

pub fn help() -> &'static OddsHelp {
    in_help_language(&OddsHelp::ENGLISH, &OddsHelp::CHINESE)
}
