//! The flags of `convert`.

use std::path::PathBuf;

use cards::PackCount;
use clap::Args;
use plumbing::number;

use crate::{
    boards::{
        flags::{NumberingFlags, OutputFlags},
        heading::HeadingFlags,
    },
    cli::EncodingFlag,
    formats::{FileError, ReadOptions},
    messages::{self, convert::help},
    terms::{
        ScriptText, Terms,
        file_tally::Inquiry,
        setup::{Purpose, Setup},
    },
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
    pub numbering: NumberingFlags<true>,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub heading: HeadingFlags,
}

impl ConvertFlags {
    pub const fn read_options(&self) -> ReadOptions {
        ReadOptions { packs: self.packs, encoding: self.encoding.given }
    }

    /// What picks the deals, unless all are wanted.
    pub fn inquiry(&self) -> Result<Option<Inquiry<'static>>, FileError> {
        if self.conditions.is_empty() && self.script.is_none() {
            return Ok(None);
        }
        let script = self.script.as_deref().map(|path| ScriptText::read(path, self.encoding.given));
        let setup = Setup { packs: Some(self.packs), ..Setup::default() };
        let terms = Terms::new(&setup, Purpose::Asking, &self.conditions, script.transpose()?);
        Ok(Some(Inquiry { setup, terms, questions: None }))
    }
}
