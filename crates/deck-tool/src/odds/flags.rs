//! The flags of `odds`.

use std::path::PathBuf;

use cards::{CardCount, Seed};
use clap::Args;
use plumbing::number;

use crate::{
    messages::{self, odds::help},
    terms::flags::TermsFlags,
};

#[derive(Args, Debug)]
pub struct OddsFlags {
    #[arg(value_name = "QUESTION", help = help().questions)]
    pub questions: Vec<String>,
    #[command(flatten)]
    pub terms: TermsFlags,
    #[arg(long, value_name = "N", help = help().community)]
    pub community: Option<CardCount>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tries", "seed", "give", "community"], help = help().input)]
    pub input: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number(1..=u64::MAX), help = help().tries)]
    pub tries: Option<u64>,
    #[arg(long, conflicts_with = "tries", help = help().exact)]
    pub exact: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = messages::help().seed)]
    pub seed: Option<Seed>,
    #[arg(long, value_name = "N", value_parser = number(1..=u32::MAX), help = messages::generate::help().threads)]
    pub threads: Option<u32>,
}
