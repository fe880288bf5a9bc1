//! The flags that decide a series of deals, which `generate`, `odds` and `seal` share.

use std::path::PathBuf;

use cards::{CardCount, PlayerCount, Ranking, ShuffleNumber, odds::Reading};
use clap::Args;
use plumbing::number;

use super::{EncodingFlag, OrderFlags, PackFlags};
use crate::{
    error::Error,
    messages::{self, terms::help},
    terms::{CompiledTerms, ScriptText, Series, Terms, TermsError},
};

/// How many deals a script makes unless it says otherwise, as in `dealer`.
const SCRIPT_COUNT: u64 = 40;

#[derive(Args, Debug)]
pub struct TermsFlags {
    #[arg(long, value_name = "N", help = messages::help().players)]
    pub players: Option<PlayerCount>,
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
    pub fn terms(&self) -> Result<Terms, Error> {
        Ok(Terms {
            pack: self.pack.pack_or(self.script.is_none())?,
            players: self.players.unwrap_or(PlayerCount::FOUR),
            cards: self.cards,
            order: self.ranking(Ranking::default()).with_trump(None),
            runs: None,
            give: self.give.clone(),
            condition: self.conditions.first().cloned(),
            more_conditions: self.conditions.iter().skip(1).cloned().collect(),
            script: self
                .script
                .as_deref()
                .map(|path| ScriptText::read(path, self.encoding.given))
                .transpose()?,
            reading: Reading::Current,
            of_odds: None,
        })
    }

    pub(super) fn ranking(&self, usual: Ranking) -> Ranking {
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
