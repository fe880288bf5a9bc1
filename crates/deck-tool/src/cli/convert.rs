//! The flags of `convert`.

use std::path::PathBuf;

use cards::{Pack, PackCount, PlayerCount, Ranking, odds::Reading};
use clap::Args;
use plumbing::number;

use super::{
    EncodingFlag,
    boards::{NumberingFlags, OutputFlags},
    heading::HeadingFlags,
};
use crate::{
    formats::{FileError, ReadOptions},
    messages::{self, convert::help},
    terms::{ScriptText, Terms},
};

#[derive(Args, Debug)]
pub struct ConvertFlags {
    #[arg(value_name = "FILE", required = true, help = help().files)]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number(1..=u64::MAX), help = help().count)]
    pub count: Option<u64>,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[arg(long, value_name = "N", default_value = "1", help = messages::help().sort_packs)]
    packs: PackCount,
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    #[arg(help = messages::terms::help().condition)]
    conditions: Vec<String>,
    #[arg(long, value_name = "FILE", help = help().script)]
    script: Option<PathBuf>,
    #[command(flatten)]
    pub numbering: NumberingFlags,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub heading: HeadingFlags,
}

impl ConvertFlags {
    pub const fn read_options(&self) -> ReadOptions {
        ReadOptions { packs: self.packs, encoding: self.encoding.given }
    }

    /// The terms that pick the deals, unless all are wanted.
    pub fn terms(&self) -> Result<Option<Terms>, FileError> {
        if self.conditions.is_empty() && self.script.is_none() {
            return Ok(None);
        }
        let script = self.script.as_deref().map(|path| ScriptText::read(path, self.encoding.given));
        Ok(Some(Terms {
            pack: Pack::new(true, self.packs),
            players: PlayerCount::FOUR,
            cards: None,
            order: Ranking::default(),
            runs: None,
            give: Vec::new(),
            condition: self.conditions.first().cloned(),
            more_conditions: self.conditions.iter().skip(1).cloned().collect(),
            script: script.transpose()?,
            reading: Reading::Current,
            of_odds: None,
        }))
    }
}
