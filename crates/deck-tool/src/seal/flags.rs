//! The flags of `seal` and `verify`.

use std::path::PathBuf;

use clap::Args;
use plumbing::{help, one_of};

use crate::{
    boards::flags::EncodingFlag,
    formats::Format,
    terms::flags::{MaxTriesFlag, SeriesFlags, TermsFlags, encoding_of_script},
    values::formats_help,
};

#[derive(Args, Debug)]
#[command(about = help(
    "Commit to deals in advance, so that anyone can check them",
    "事先封存牌局，让任何人都能核验",
))]
#[command(before_help = examples())]
#[command(aliases = ["封条"])]
#[command(mut_arg("encoding", encoding_of_script))]
pub struct SealFlags {
    #[arg(value_name = help("NAME", "封条的名字"))]
    #[arg(help = help(
        "Writes NAME.seal, to publish, and NAME.secret, to keep",
        "生成 NAME.seal（封条，要公布）和 NAME.secret（密钥，自己保管）",
    ))]
    pub name: PathBuf,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = help(
        "A public value that nobody knows yet, with its order and its zeros",
        "一个还没人知道的公开值的来源，须规定顺序和是否补零",
    ))]
    pub source: String,
    #[command(flatten)]
    pub series: SeriesFlags,
    #[command(flatten)]
    pub terms: TermsFlags,
    // These two are known only so that their refusal can give the reason. `--wild none` is allowed.
    #[arg(long, value_name = "LIST", hide = true)]
    pub values: Vec<String>,
    #[arg(long, value_name = "CARDS", hide = true, value_parser = crate::terms::rules::wild)]
    pub wild: Option<cards::CardSet>,
    #[command(flatten)]
    pub max_tries: MaxTriesFlag,
    #[arg(long, default_value = "table", value_parser = one_of(FORMATS, Format::name))]
    #[arg(help = formats_help(FORMATS))]
    pub format: Format,
}

#[derive(Args, Debug)]
#[command(about = help(
    "Check that a file has the boards of a seal",
    "核验文件里的牌是否就是封存的牌局",
))]
#[command(before_help = examples())]
#[command(aliases = ["核验"])]
pub struct VerifyFlags {
    #[arg(value_name = help("SEAL", "封条文件"))]
    #[arg(help = help("The seal that was published", "公布过的封条"))]
    pub seal: PathBuf,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = value_help())]
    pub value: String,
    #[arg(long, value_name = "FILE")]
    #[arg(help = help(
        "The boards that were played; - is standard input",
        "实际打的牌局文件；- 表示标准输入",
    ))]
    pub input: PathBuf,
    #[arg(long, value_name = "HEX")]
    #[arg(help = help("Also check that the seal has this fingerprint", "同时核对封条的指纹"))]
    pub fingerprint: Option<String>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = secret_help())]
    pub secret: Option<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingFlag,
    #[command(flatten)]
    pub max_tries: MaxTriesFlag,
    #[arg(long, default_value = "table", value_parser = one_of(FORMATS, Format::name))]
    #[arg(help = formats_help(FORMATS))]
    pub format: Format,
}

const FORMATS: &[Format] = &[Format::Table, Format::Json];

fn examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool seal night --game bridge --count 32 --source \"Lottery, rising\"
  deck-tool generate --sealed night.seal --value \"4 8 15\" --output night.pbn
  deck-tool verify night.seal --value \"4 8 15\" --input night.pbn

Publish the seal before the value is known, and the secret after play.",
        "\
示例:
  deck-tool seal night --game 桥牌 --count 32 --source \"周一彩票，从小到大\"
  deck-tool generate --sealed night.seal --value \"4 8 15\" --output night.pbn
  deck-tool verify night.seal --value \"4 8 15\" --input night.pbn

公开值揭晓之前公布封条，打完牌再公开密钥。",
    )
}

pub fn value_help() -> &'static str {
    help("The value that the seal's source gave", "封条指定的来源给出的公开值")
}

pub fn secret_help() -> &'static str {
    help("The seal's secret (default: beside the seal)", "封条的密钥（默认在封条旁边）")
}
