//! The flags that decide a series of deals, which `generate`, `odds` and `seal` share.

use std::path::PathBuf;

use cards::{CardCount, PlayerCount, Ranking, ShuffleNumber};
use clap::Args;
use plumbing::number;

use super::{
    CompiledTerms, ScriptText, Terms,
    error::TermsError,
    series::Series,
    setup::{Purpose, Setup},
};
use crate::{
    cli::{EncodingFlag, OrderFlags, PackFlags},
    deck::usage::UsageError,
    error::Error,
    messages::{self, terms::help},
};

/// How many deals a script makes unless it says otherwise, as in `dealer`.
const SCRIPT_COUNT: u64 = 40;

#[derive(Args, Debug)]
pub struct TermsFlags {
    #[arg(long, value_name = "N", help = messages::help().players)]
    players: Option<PlayerCount>,
    #[arg(long, value_name = "N", help = messages::help().cards_each)]
    cards: Option<CardCount>,
    #[command(flatten)]
    pack: PackFlags,
    #[command(flatten)]
    order: OrderFlags,
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true, help = help().condition)]
    conditions: Vec<String>,
    #[arg(long, value_name = "HAND=CARDS", help = help().give)]
    give: Vec<String>,
    #[arg(long, value_name = "FILE", help = help().script)]
    script: Option<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingFlag,
}

impl TermsFlags {
    pub fn setup(&self) -> Result<Setup, UsageError> {
        let order = self.order.request().order;
        Ok(Setup { players: self.players, cards: self.cards, order, ..self.pack.setup()? })
    }

    pub const fn has_condition(&self) -> bool {
        !self.conditions.is_empty() || self.script.is_some()
    }

    /// The terms. With a condition they are for asking, whatever else they are for.
    pub fn terms(&self, purpose: Purpose) -> Result<Terms, Error> {
        let purpose = if self.has_condition() { Purpose::Asking } else { purpose };
        let script = self.script.as_deref().map(|path| ScriptText::read(path, self.encoding.given));
        let terms = Terms::new(&self.setup()?, purpose, &self.conditions, script.transpose()?);
        Ok(Terms { give: self.give.clone(), ..terms })
    }

    pub fn ranking(&self, usual: Ranking) -> Ranking {
        self.order.request().applied_to(usual)
    }
}

#[derive(Args, Debug)]
pub struct SeriesFlags {
    #[arg(long, value_name = "N", value_parser = number(1..=u64::MAX), help = messages::generate::help().count)]
    count: Option<u64>,
    #[arg(long, value_name = "K", default_value = "1", help = messages::generate::help().start)]
    start: ShuffleNumber,
}

#[derive(Args, Debug)]
pub struct MaxTriesFlag {
    #[arg(long, value_name = "N", default_value = "100000000", help = help().max_tries)]
    #[arg(value_parser = number(1..=u64::MAX))]
    pub max_tries: u64,
}

impl SeriesFlags {
    pub fn series(&self, compiled: &CompiledTerms, max_tries: u64) -> Result<Series, TermsError> {
        let of_script =
            compiled.script.as_ref().map(|script| script.produce.unwrap_or(SCRIPT_COUNT));
        let count = self.count.or(of_script);
        let count = count.filter(|&count| count > 0).ok_or(TermsError::NoCount)?;
        Ok(Series { start: self.start, count, max_tries })
    }
}
