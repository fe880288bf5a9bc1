//! The flags of `seal` and `verify`.

use std::path::PathBuf;

use clap::Args;

use crate::{
    cli::EncodingFlag,
    messages::seal::help,
    terms::flags::{MaxTriesFlag, SeriesFlags, TermsFlags},
};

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
    #[command(flatten)]
    pub max_tries: MaxTriesFlag,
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
