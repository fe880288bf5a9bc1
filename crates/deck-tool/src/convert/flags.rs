//! The flags of `convert`.

use std::path::PathBuf;

use cards::PackCount;
use clap::Args;
use plumbing::{help, number};

use crate::{
    boards::{
        flags::{EncodingFlag, NumberingFlags, OutputFlags},
        heading::HeadingFlags,
    },
    formats::{FileError, ReadOptions},
    terms::{
        ScriptText, Terms,
        file_tally::Inquiry,
        rules::RuleFlags,
        setup::{Purpose, Setup},
    },
    threads,
    values::{condition_help, conditions_heading, copies_help, threads_help},
};

#[derive(Args, Debug)]
#[command(about = help(
    "Join, filter, renumber or print files of deals",
    "合并、筛选、重新编号或打印文件里的牌",
))]
#[command(before_help = examples())]
#[command(aliases = ["转换", "合并", "筛选"])]
pub struct ConvertFlags {
    #[arg(value_name = help("FILE", "文件名"), required = true)]
    #[arg(help = help(
        "Text, JSON, CSV, PBN or LIN; - is standard input",
        "文本、JSON、CSV、PBN 或 LIN；- 表示标准输入",
    ))]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number(1..=u64::MAX))]
    #[arg(help = help("Stop after N deals (default: take all)", "取够 N 副就停（默认全部）"))]
    pub count: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number(1..=u32::MAX))]
    #[arg(help = threads_help())]
    pub threads: Option<u32>,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(help = copies_help())]
    packs: PackCount,
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    #[arg(help = condition_help())]
    #[arg(help_heading = conditions_heading())]
    conditions: Vec<String>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = help("Take the condition from a script for dealer", "从 dealer 脚本读取条件"))]
    #[arg(help_heading = conditions_heading())]
    script: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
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
        let terms = terms.with_rules(&self.rules);
        Ok(Some(Inquiry { setup, terms, questions: None, threads: threads::count(self.threads) }))
    }
}

fn examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool convert lesson.pbn --output handout.html
  deck-tool convert spring.pbn autumn.lin --first-board 1 --output year.pbn
  deck-tool convert year.pbn --where 'hcp(NS) >= 33' --format diagram

From PBN to PBN the text is copied, with only the changes that you ask for.",
        "\
示例:
  deck-tool convert 课程.pbn --output 讲义.html
  deck-tool convert 春季.pbn 秋季.lin --first-board 1 --output 全年.pbn
  deck-tool convert 全年.pbn --where 'hcp(NS) >= 33' --format diagram

从 PBN 到 PBN 会照抄原文，只改你要求改的地方。",
    )
}
