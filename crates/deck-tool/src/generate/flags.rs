//! The flags of `generate`.

use std::path::PathBuf;

use cards::{Ranking, Seed, SortBy, Sorting};
use clap::Args;
use plumbing::{number, one_of};

use crate::{
    boards::{
        flags::{NumberingFlags, OutputFlags},
        heading::HeadingFlags,
    },
    messages::{self, generate::help},
    terms::flags::{MaxTriesFlag, SeriesFlags, TermsFlags},
};

/// The flags whose values a seal has fixed.
const SEALED_TERMS: &[&str] = &[
    "count",
    "start",
    "seed",
    "players",
    "cards",
    "game",
    "no_jokers",
    "jokers",
    "faces",
    "packs",
    "order",
    "conditions",
    "give",
    "script",
    "mix",
    "rotate",
    "dealer",
    "vulnerable",
    "first_board",
];

#[derive(Args, Debug)]
pub struct GenerateFlags {
    #[command(flatten)]
    pub series: SeriesFlags,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = messages::help().seed)]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub terms: TermsFlags,
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true, help = help().mix)]
    pub mix: Vec<String>,
    #[command(flatten)]
    pub max_tries: MaxTriesFlag,
    #[arg(long, value_name = "BY", value_parser = one_of(&SortBy::ALL, SortBy::name))]
    #[arg(help = messages::help().deal_sort)]
    sort: Option<SortBy>,
    #[arg(long, help = help().with_stock)]
    pub with_stock: bool,
    #[arg(long, value_name = "N", value_parser = number(1..=u32::MAX), help = help().threads)]
    pub threads: Option<u32>,
    #[command(flatten)]
    pub numbering: NumberingFlags<false>,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub heading: HeadingFlags,
    #[arg(long, value_name = "SEAL", requires = "value", conflicts_with_all = SEALED_TERMS, help = messages::seal::help().sealed)]
    pub sealed: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = messages::seal::help().value)]
    #[arg(requires = "sealed", conflicts_with_all = SEALED_TERMS)]
    pub value: Option<String>,
    #[arg(long, value_name = "FILE", requires = "sealed", conflicts_with_all = SEALED_TERMS, help = messages::seal::help().secret)]
    pub secret: Option<PathBuf>,
}

impl GenerateFlags {
    pub fn sorting(&self, order: Ranking) -> Sorting {
        Sorting::new(self.sort.unwrap_or(SortBy::Suit), self.terms.ranking(order))
    }
}
