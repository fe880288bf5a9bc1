//! The flags of the commands that work on a series of deals, and not on the saved deck.

use std::path::PathBuf;

use cards::{CardCount, Order, PlayerCount, Ranking, Seed, ShuffleNumber, SortBy, Sorting};
use clap::{Args, value_parser};
use plumbing::one_of;

use super::{EncodingFlag, HeadingFlags, OrderFlags, PackFlags};
use crate::{
    error::Error,
    messages::help,
    terms::{Selection, Series, Source, Terms, TermsError},
};

/// How many deals a script makes unless it says otherwise, as in `dealer`.
const SCRIPT_COUNT: u64 = 40;

/// The flags whose values a seal has fixed.
const SEALED_TERMS: [&str; 12] = [
    "count",
    "start",
    "seed",
    "players",
    "cards",
    "no_jokers",
    "faces",
    "packs",
    "order",
    "condition",
    "give",
    "script",
];

#[derive(Args, Debug)]
pub struct TermsFlags {
    #[arg(long, value_name = "N", help = help().players)]
    pub players: Option<PlayerCount>,
    #[arg(long, value_name = "N", help = help().cards_each)]
    cards: Option<CardCount>,
    #[command(flatten)]
    pack: PackFlags,
    #[command(flatten)]
    order: OrderFlags,
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true, help = help().condition)]
    condition: Option<String>,
    #[arg(long, value_name = "HAND=CARDS", help = help().give)]
    give: Vec<String>,
    #[arg(long, value_name = "FILE", help = help().script)]
    script: Option<PathBuf>,
}

impl TermsFlags {
    pub fn terms(&self) -> Result<Terms, Error> {
        Ok(Terms {
            pack: self.pack.pack_or(self.script.is_none())?,
            players: self.players.unwrap_or(PlayerCount::FOUR),
            cards: self.cards,
            order: self.ranking(Order::default()).order(),
            give: self.give.clone(),
            condition: self.condition.clone(),
            script: self.script.as_deref().map(Source::read).transpose()?,
        })
    }

    fn ranking(&self, usual: Order) -> Ranking {
        self.order.request().applied_to(Ranking::new(usual))
    }
}

#[derive(Args, Debug)]
pub struct SeriesFlags {
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), help = help().count)]
    count: Option<u64>,
    #[arg(long, value_name = "K", default_value = "1", help = help().start)]
    start: ShuffleNumber,
}

#[derive(Args, Debug)]
pub struct MaxTriesFlag {
    #[arg(long, value_name = "N", default_value = "100000000", help = help().max_tries)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    pub max_tries: u64,
}

impl SeriesFlags {
    pub fn series(&self, selection: &Selection, max_tries: u64) -> Result<Series, TermsError> {
        let of_script = || selection.script.produce.unwrap_or(SCRIPT_COUNT);
        let count = self.count.or_else(|| selection.has_script.then(of_script));
        let count = count.filter(|&count| count > 0).ok_or(TermsError::NoCount)?;
        Ok(Series { start: self.start, count, max_tries })
    }
}

#[derive(Args, Debug)]
pub struct GenerateFlags {
    #[command(flatten)]
    pub series: SeriesFlags,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().seed)]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub terms: TermsFlags,
    #[command(flatten)]
    pub max_tries: MaxTriesFlag,
    #[arg(long, value_name = "BY", value_parser = one_of(&SortBy::ALL, SortBy::name))]
    #[arg(help = help().deal_sort)]
    sort: Option<SortBy>,
    #[arg(long, help = help().with_stock)]
    pub with_stock: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), help = help().threads)]
    pub threads: Option<u32>,
    #[arg(long, value_name = "FILE", help = help().output)]
    pub output: Option<PathBuf>,
    #[arg(long, requires = "output", help = help().force)]
    pub force: bool,
    #[command(flatten)]
    pub heading: HeadingFlags,
    #[arg(long, value_name = "SEAL", requires = "value", conflicts_with_all = SEALED_TERMS, help = help().sealed)]
    pub sealed: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().value)]
    #[arg(requires = "sealed", conflicts_with_all = SEALED_TERMS)]
    pub value: Option<String>,
    #[arg(long, value_name = "FILE", requires = "sealed", conflicts_with_all = SEALED_TERMS, help = help().secret)]
    pub secret: Option<PathBuf>,
}

impl GenerateFlags {
    pub fn sorting(&self, order: Order) -> Sorting {
        Sorting::with_ranking(self.sort.unwrap_or(SortBy::Suit), self.terms.ranking(order))
    }
}

#[derive(Args, Debug)]
pub struct OddsFlags {
    #[arg(value_name = "QUESTION", help = help().questions)]
    pub questions: Vec<String>,
    #[command(flatten)]
    pub terms: TermsFlags,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), help = help().tries)]
    pub tries: Option<u64>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().seed)]
    pub seed: Option<Seed>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), help = help().threads)]
    pub threads: Option<u32>,
}

#[derive(Args, Debug)]
pub struct SealFlags {
    #[arg(value_name = "NAME", help = help().seal_name)]
    pub name: PathBuf,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().source)]
    pub source: String,
    #[command(flatten)]
    pub series: SeriesFlags,
    #[command(flatten)]
    pub terms: TermsFlags,
}

#[derive(Args, Debug)]
pub struct VerifyFlags {
    #[arg(value_name = "SEAL", help = help().seal_file)]
    pub seal: PathBuf,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().value)]
    pub value: String,
    #[arg(long, value_name = "FILE", help = help().boards)]
    pub input: PathBuf,
    #[arg(long, value_name = "HEX", help = help().fingerprint)]
    pub fingerprint: Option<String>,
    #[arg(long, value_name = "FILE", help = help().secret)]
    pub secret: Option<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingFlag,
    #[command(flatten)]
    pub max_tries: MaxTriesFlag,
}
