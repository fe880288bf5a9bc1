//! The flags of `odds`.

use std::path::PathBuf;

use cards::{CardCount, HandRange, Player, Seed};
use clap::{Arg, Args};
use plumbing::{help, number, one_of};

use super::range::player_and_range;
use crate::{
    deck::flags::ViewFlags,
    formats::Format,
    terms::{flags::TermsFlags, rules::RuleFlags},
    values::{conditions_heading, formats_help, seed_help, threads_help},
};

#[derive(Args, Debug)]
#[command(about = help("Work out the chances of a hand", "计算一手牌的概率"))]
#[command(before_help = examples())]
#[command(aliases = ["概率"])]
#[command(mut_args(needing_now))]
pub struct OddsFlags {
    #[arg(value_name = help("QUESTION", "问题"))]
    #[arg(help = help(
        "A condition, for its chance; or a number, for its mean and histogram",
        "条件（求概率），或数值（求平均值和分布）",
    ))]
    pub questions: Vec<String>,
    #[command(flatten)]
    pub terms: TermsFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[arg(long, value_name = "N")]
    #[arg(help = help(
        "Share N cards from the top of the stock, as in hold'em",
        "从余牌顶上取 N 张作为公共牌，如德州扑克",
    ))]
    pub community: Option<CardCount>,
    #[arg(long, value_name = "CARDS")]
    #[arg(help = help(
        "Leave these cards out, or one of each face given, such as As,Kh or TT5",
        "先去掉这些牌；只写点数时每写一个去掉一张，例如 As,Kh 或 TT5",
    ))]
    #[arg(help_heading = conditions_heading())]
    pub without: Vec<String>,
    #[arg(long, value_name = "P=HANDS", value_parser = player_and_range)]
    #[arg(help = help(
        "Player P holds any of these poker hands, such as 2=QQ+,AK; may be repeated",
        "玩家 P 的起手牌范围，例如 2=QQ+,AK；可以重复",
    ))]
    #[arg(help_heading = conditions_heading())]
    pub range: Vec<(Player, HandRange)>,
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["players", "cards", "community", "range", "script", "input"])]
    #[arg(help = help(
        "Player 1 draws until this holds; the questions are about that hand",
        "玩家 1 一张张摸牌，直到条件成立；问的是最后的手牌",
    ))]
    #[arg(help_heading = conditions_heading())]
    pub until: Option<String>,
    #[arg(long, conflicts_with_all = NOT_WITH_NOW, help_heading = deck_heading())]
    #[arg(help = help("Ask about the saved deck as it lies", "按保存的牌现在的样子来算"))]
    pub now: bool,
    #[arg(long, value_name = "N", requires = "now", help_heading = deck_heading())]
    #[arg(help = help(
        "How many cards from the top of the stock 'next' is (default: 1)",
        "next（下一张）指余牌顶上的几张（默认 1）",
    ))]
    pub next: Option<CardCount>,
    #[command(flatten)]
    pub view: ViewFlags,
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["tries", "seed", "give", "without", "range", "community"])]
    #[arg(help = help(
        "Count the deals of a file instead; may be repeated",
        "改为统计文件里的牌；可重复使用",
    ))]
    pub input: Vec<PathBuf>,
    #[command(flatten)]
    pub method: MethodFlags,
    #[arg(long, default_value = "table", value_parser = one_of(&OddsFormat::ALL, OddsFormat::name))]
    #[arg(help = formats_help(&OddsFormat::ALL.map(OddsFormat::as_format)))]
    pub format: OddsFormat,
}

/// The flags that choose a pack or its hands.
const NOT_WITH_NOW: [&str; 12] = [
    "game",
    "jokers",
    "no_jokers",
    "faces",
    "packs",
    "players",
    "cards",
    "community",
    "give",
    "without",
    "until",
    "input",
];

fn deck_heading() -> &'static str {
    help("The saved deck", "保存的牌")
}

/// `--deck` and `--as` mean something only with `--now`.
fn needing_now(flag: Arg) -> Arg {
    let is_of_deck = matches!(flag.get_long(), Some("deck" | "as"));
    if is_of_deck { flag.requires("now").help_heading(deck_heading()) } else { flag }
}

/// Whether to count or to sample, and how.
#[derive(Args, Debug, Default)]
pub struct MethodFlags {
    #[arg(long, value_name = "N", value_parser = number(1..=u64::MAX))]
    #[arg(help = help(
        "Try N deals (default: exact if quick, else a million)",
        "试多少副牌（默认：快则精确计算，否则一百万）",
    ))]
    pub tries: Option<u64>,
    #[arg(long, conflicts_with = "tries")]
    #[arg(help = help(
        "Count every possibility, even if that is slow",
        "不论多久，都精确计算所有可能",
    ))]
    pub exact: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = seed_help())]
    pub seed: Option<Seed>,
    #[arg(long, value_name = "N", value_parser = number(1..=u32::MAX), help = threads_help())]
    pub threads: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub enum OddsFormat {
    Table,
    Json,
    Csv,
}

impl OddsFormat {
    const ALL: [Self; 3] = [Self::Table, Self::Json, Self::Csv];

    const fn as_format(self) -> Format {
        match self {
            Self::Table => Format::Table,
            Self::Json => Format::Json,
            Self::Csv => Format::Csv,
        }
    }

    const fn name(self) -> &'static str {
        self.as_format().name()
    }
}

fn examples() -> &'static str {
    help(
        "\
Examples:
  deck-tool odds --game doudizhu 'kind >= 4' 'jokers == 2'   A bomb, a rocket
  deck-tool odds --game poker poker                          Every poker hand
  deck-tool odds --game holdem --give 1=AsAh --range 2=QQ+,AK 'equity(1)'
  deck-tool odds --now 'aces(next) == 1'                     The saved deck
  deck-tool odds --until 'aces == 1' count                   Draws to an ace
  deck-tool odds 'spades(E)' --where 'spades(NS) == 8'

The pack is the plain 52 cards, unless a flag or the deal says otherwise.
Measures: spades, red, black, aces, jokers, count, hascard, kind, flush, run;
sum, blackjack; hcp, controls, losers, balanced, shape, pattern, tricks;
poker, wins, ties, equity.
Join them with and, or, not, anyone(...) and everyone(...).",
        "\
示例:
  deck-tool odds --game 斗地主 '同点 >= 4' '王 == 2'   炸弹、王炸
  deck-tool odds --game 扑克 poker                     各种扑克牌型
  deck-tool odds --game 德州扑克 --give 1=AsAh --range 2=QQ+,AK '胜率(1)'
  deck-tool odds --now 'aces(下一张) == 1'             保存的牌
  deck-tool odds --until 'aces == 1' 张数              摸几张才有 A
  deck-tool odds '黑桃(东)' --where '黑桃(南北) == 8'

没有指定玩法或大小王时，用不带王的 52 张牌。
可用的量：黑桃、红桃、方块、梅花、王、张数、同点、同花、顺子、点数和、大牌点、赢墩，
以及 red、black、aces、hascard、controls、losers、balanced、shape、pattern、
poker、wins、ties、胜率、blackjack。
用 且、或、非（两边留空格）、任一家(...)、每家(...) 组合。",
    )
}
