//! The flags of `generate`.

use std::path::PathBuf;

use cards::{Ranking, Seed, SortBy, Sorting};
use clap::Args;
use plumbing::{help, number, one_of};

use crate::{
    boards::{
        flags::{NumberingFlags, OutputFlags, output_heading},
        heading::HeadingFlags,
    },
    seal::flags::{secret_help, value_help},
    terms::{
        flags::{MaxTriesFlag, SeriesFlags, TermsFlags, encoding_of_script},
        order::{OrderRequest, TrumpFlag},
        rules::RuleFlags,
    },
    values::{conditions_heading, order_heading, seed_help, sort_help, threads_help},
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
    "values",
    "wild",
    "mix",
    "rotate",
    "dealer",
    "vulnerable",
    "first_board",
];

#[derive(Args, Debug)]
#[command(about = help("Make many deals at once", "一次生成很多副牌"))]
#[command(before_help = examples())]
#[command(aliases = ["生成", "批量发牌"])]
#[command(mut_arg("encoding", encoding_of_script))]
pub struct GenerateFlags {
    #[command(flatten)]
    pub series: SeriesFlags,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = seed_help())]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub terms: TermsFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)]
    #[arg(help = help(
        "Give several: the boards meet each equally often, in a shuffled order",
        "可给出多个：每个条件的副数相同，顺序打乱",
    ))]
    #[arg(help_heading = conditions_heading())]
    pub mix: Vec<String>,
    #[command(flatten)]
    pub max_tries: MaxTriesFlag,
    #[arg(long, value_name = "BY", value_parser = one_of(&SortBy::ALL, SortBy::name))]
    #[arg(help = sort_help())]
    #[arg(help_heading = order_heading())]
    sort: Option<SortBy>,
    #[command(flatten)]
    trump: TrumpFlag,
    #[arg(long, help = help("Add the undealt cards, as for a kitty", "同时输出没发完的牌，如底牌"))]
    #[arg(help_heading = output_heading())]
    pub with_stock: bool,
    #[arg(long, value_name = "N", value_parser = number(1..=u32::MAX), help = threads_help())]
    pub threads: Option<u32>,
    #[command(flatten)]
    pub numbering: NumberingFlags<false>,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub heading: HeadingFlags,
    #[arg(long, value_name = "SEAL", requires = "value", conflicts_with_all = SEALED_TERMS)]
    #[arg(help = help("Make the deals of this seal", "按这个封条发牌"))]
    #[arg(help_heading = seal_heading())]
    pub sealed: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = value_help())]
    #[arg(requires = "sealed", conflicts_with_all = SEALED_TERMS)]
    #[arg(help_heading = seal_heading())]
    pub value: Option<String>,
    #[arg(long, value_name = "FILE", requires = "sealed", conflicts_with_all = SEALED_TERMS)]
    #[arg(help = secret_help())]
    #[arg(help_heading = seal_heading())]
    pub secret: Option<PathBuf>,
}

impl GenerateFlags {
    pub fn sorting(&self, order: Ranking) -> Sorting {
        let ranking = OrderRequest { order: None, trump: self.trump.trump }.applied_to(order);
        Sorting::new(self.sort.unwrap_or(SortBy::Suit), ranking)
    }
}

fn examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool generate --count 32 --output tuesday.pbn
  deck-tool generate --count 32 --analyse --output record.html
  deck-tool generate --count 4 --where 'hcp(S) in 15..17'
  deck-tool generate --count 1000 --start 5001 --seed test --format json

Hands are sorted by suit unless --sort says otherwise.",
        "\
示例:
  deck-tool generate --count 32 --output tuesday.pbn
  deck-tool generate --count 32 --analyse --output record.html
  deck-tool generate --count 4 --where 'hcp(S) in 15..17'
  deck-tool generate --count 1000 --start 5001 --seed test --format json

不写 --sort 时按花色理牌。",
    )
}

fn seal_heading() -> &'static str {
    help("From a seal", "按封条发牌")
}
