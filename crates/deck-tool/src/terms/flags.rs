//! The flags that decide a series of deals, which `generate`, `odds` and `seal` share.

use std::path::PathBuf;

use cards::{CardCount, PlayerCount, ShuffleNumber};
use clap::{Arg, Args};
use plumbing::{Error, help, number};

use super::{
    CompiledTerms, ScriptText, Terms,
    error::TermsError,
    order::OrderFlag,
    pack::{PackFault, PackFlags},
    series::Series,
    setup::{Purpose, Setup},
};
use crate::{
    boards::flags::EncodingFlag,
    values::{condition_help, conditions_heading},
};

/// How many deals a script makes unless it says otherwise, as in `dealer`.
const SCRIPT_COUNT: u64 = 40;

#[derive(Args, Debug)]
pub struct TermsFlags {
    #[arg(long, value_name = "N")]
    #[arg(help = help("How many players, up to 64 (default: 4)", "玩家人数，最多 64（默认 4）"))]
    players: Option<PlayerCount>,
    #[arg(long, value_name = "N")]
    #[arg(help = help("How many cards each (default: all there are)", "每人几张（默认全部发完）"))]
    cards: Option<CardCount>,
    #[command(flatten)]
    pack: PackFlags,
    #[command(flatten)]
    order: OrderFlag,
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    #[arg(help = condition_help())]
    #[arg(help_heading = conditions_heading())]
    conditions: Vec<String>,
    #[arg(long, value_name = "HAND=CARDS")]
    #[arg(help = help(
        "Fix cards before the rest are dealt, such as south=As,Kh; may be repeated",
        "先指定一些牌，再发其余的，例如 south=As,Kh；可以重复",
    ))]
    #[arg(help_heading = conditions_heading())]
    give: Vec<String>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = help(
        "Take the condition and settings from a script for dealer",
        "使用 dealer 脚本里的条件和设置",
    ))]
    #[arg(help_heading = conditions_heading())]
    script: Option<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingFlag,
}

impl TermsFlags {
    pub fn setup(&self) -> Result<Setup, PackFault> {
        let order = self.order.order;
        Ok(Setup { players: self.players, cards: self.cards, order, ..self.pack.setup()? })
    }

    pub const fn has_condition(&self) -> bool {
        !self.conditions.is_empty() || self.script.is_some()
    }

    /// The terms. With a condition they are for asking, whatever else they are for.
    pub fn terms(&self, purpose: Purpose) -> Result<Terms, Error> {
        let purpose = if self.has_condition() { Purpose::Asking } else { purpose };
        self.terms_of(&self.setup()?, purpose)
    }

    /// The terms for a pack and hands that may come from elsewhere.
    pub fn terms_of(&self, setup: &Setup, purpose: Purpose) -> Result<Terms, Error> {
        let script = self.script.as_deref().map(|path| ScriptText::read(path, self.encoding.given));
        let terms = Terms::new(setup, purpose, &self.conditions, script.transpose()?);
        Ok(Terms { give: self.give.clone(), ..terms })
    }
}

#[derive(Args, Debug)]
pub struct SeriesFlags {
    #[arg(long, value_name = "N", value_parser = number(1..=u64::MAX))]
    #[arg(help = help("How many deals", "生成几副"))]
    count: Option<u64>,
    #[arg(long, value_name = "K", default_value = "1")]
    #[arg(help = help("The number of the first deal (default: 1)", "从第几副开始（默认 1）"))]
    start: ShuffleNumber,
}

#[derive(Args, Debug)]
pub struct MaxTriesFlag {
    #[arg(long, value_name = "N")]
    #[arg(help = help(
        "Stop after N deals in a row do not fit (default: 100 million, or fewer with tricks)",
        "连续 N 副不符合条件就停止（默认一亿，用到赢墩时更少）",
    ))]
    #[arg(value_parser = number(1..=u64::MAX))]
    #[arg(help_heading = conditions_heading())]
    pub max_tries: Option<u64>,
}

impl SeriesFlags {
    pub fn series(
        &self,
        compiled: &CompiledTerms,
        max_tries: Option<u64>,
    ) -> Result<Series, TermsError> {
        let of_script =
            compiled.script.as_ref().map(|script| script.produce.unwrap_or(SCRIPT_COUNT));
        let count = self.count.or(of_script);
        let count = count.filter(|&count| count > 0).ok_or(TermsError::NoCount)?;
        Ok(Series { start: self.start, count, max_tries, is_sealed: false })
    }
}

/// `--encoding`, in a command that reads no file but its script.
pub fn encoding_of_script(flag: Arg) -> Arg {
    let text = help(
        "The encoding of the script, such as gbk (default: UTF-8)",
        "脚本的编码，如 gbk（默认 UTF-8）",
    );
    flag.requires("script").help(text).help_heading(conditions_heading())
}
