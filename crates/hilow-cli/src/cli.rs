//! The command line, with its help.

use std::num::NonZeroUsize;

use cards::Seed;
use clap::{Args, Parser, Subcommand, builder::ArgPredicate};
use plumbing::{CommonFlags, ManSections, ManualCommand, help, number, one_of};

use crate::{bot::BotCommand, coach::Strategy};

/// About a quarter of an hour's work.
const MAX_GAMES: u64 = 1_000_000_000;

#[derive(Parser, Debug)]
#[command(name = "hilow", version, before_help = examples())]
#[command(about = help(
    "Guess whether your card is higher or lower than the dealer's",
    "猜大小：你的牌比庄家的暗牌大还是小？",
))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub play: PlayFlags,

    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(Args, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct PlayFlags {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = help("Play the deal of this seed", "玩这个种子对应的牌"))]
    pub seed: Option<Seed>,
    #[arg(long, conflicts_with = "seed")]
    #[arg(help = help("Play today's deal (UTC)", "玩今日牌局（按 UTC 日期）"))]
    pub daily: bool,
    #[arg(long, help = help("Drop the game that would be resumed", "放弃进行中的那一盘，重新开始"))]
    pub new: bool,
    #[arg(long)]
    #[arg(help = help("Play line by line, as suits a screen reader", "逐行显示，适合读屏软件"))]
    pub plain: bool,
    #[arg(long, conflicts_with = "plain")]
    #[arg(help = help(
        "Play one game as JSON Lines, for a bot",
        "用 JSON Lines 玩一盘，供程序调用",
    ))]
    pub json: bool,
}

#[derive(Subcommand, Debug)]
pub enum Command {
    #[command(about = help(
        "Practise your past mistakes and close calls, or the tally",
        "错题重练、难题练习，或者练习计数",
    ))]
    #[command(aliases = ["练习"])]
    Practice(PracticeFlags),
    #[command(about = help("Show the rules", "查看规则"))]
    #[command(aliases = ["规则"])]
    Rules(PlainFlag),
    #[command(about = help("Show a way to play well, in two steps", "查看攻略：两步学会猜大小"))]
    #[command(aliases = ["攻略"])]
    Tactics(PlainFlag),
    #[command(about = help("Show your statistics", "查看战绩"))]
    #[command(aliases = ["战绩", "统计"])]
    Stats(ReportFlags),
    #[command(about = help(
        "Go over a finished game: the last, unless you name one",
        "复盘一盘玩完的牌，默认最近一盘",
    ))]
    #[command(aliases = ["复盘"])]
    Review(ReviewFlags),
    #[command(before_help = simulate_examples())]
    #[command(about = help(
        "Let a strategy, or your own bot, play many games",
        "让一种策略或你的程序自动玩很多盘",
    ))]
    #[command(aliases = ["模拟"])]
    Simulate(SimulateFlags),
    #[command(flatten)]
    Manual(ManualCommand),
}

impl Command {
    /// The `--plain` of a command that has one.
    pub const fn plain_flag(&mut self) -> Option<&mut bool> {
        match self {
            Self::Practice(flags) => Some(&mut flags.plain),
            Self::Rules(flag) | Self::Tactics(flag) => Some(&mut flag.plain),
            Self::Stats(output) | Self::Review(ReviewFlags { output, .. }) if !output.json => {
                Some(&mut output.plain)
            }
            Self::Stats(_) | Self::Review(_) | Self::Simulate(_) | Self::Manual(_) => None,
        }
    }
}

#[derive(Args, Debug)]
pub struct PlainFlag {
    #[arg(long, help = in_sentences())]
    pub plain: bool,
}

#[derive(Args, Debug)]
pub struct PracticeFlags {
    #[arg(long)]
    #[arg(help = help("Learn to keep the tally through a deal", "练习计数：跟着一副牌从头数到尾"))]
    pub tally: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "tally")]
    #[arg(help = help(
        "With --tally: the deal of this seed; a later game on it sets no record",
        "与 --tally 同用：用这个种子对应的牌；以后再玩它不计入最高分",
    ))]
    pub seed: Option<Seed>,
    #[arg(long, help = in_sentences())]
    pub plain: bool,
}

#[derive(Args, Debug)]
pub struct ReportFlags {
    #[arg(long, help = in_sentences())]
    pub plain: bool,
    #[arg(long, conflicts_with = "plain", help = as_json())]
    pub json: bool,
}

#[derive(Args, Debug)]
pub struct ReviewFlags {
    #[arg(long, value_name = "N")]
    #[arg(help = help(
        "The game with this number in `stats`; 1 is the oldest",
        "战绩里的第 N 盘；1 是最早的一盘",
    ))]
    #[arg(value_parser = number(NonZeroUsize::MIN..=NonZeroUsize::MAX))]
    pub game: Option<NonZeroUsize>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "game")]
    #[arg(help = help("The latest game on this seed", "这个种子最近的一盘"))]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub output: ReportFlags,
}

#[derive(Args, Debug)]
pub struct SimulateFlags {
    #[arg(long, value_name = "N", default_value = "100000")]
    #[arg(help = help(
        "How many games (default: 100000, or 1000 for a bot)",
        "玩多少盘（默认 100000；--bot 默认 1000）",
    ))]
    #[arg(default_value_if("bot", ArgPredicate::IsPresent, "1000"))]
    #[arg(value_parser = number(1..=MAX_GAMES))]
    pub games: u64,
    #[arg(long, value_parser = one_of(&Strategy::ALL, Strategy::name), default_value = "counting")]
    #[arg(help = help(
        "counting (the default), tally, midpoint or random",
        "counting（记牌，默认）、tally（计数）、midpoint（看中点）或 random（随机）",
    ))]
    pub strategy: Strategy,
    #[arg(long, value_name = "COMMAND", conflicts_with = "strategy")]
    #[arg(help = help(
        "Play your own program, which speaks the protocol of --json",
        "让你自己的程序按 --json 的协议来玩",
    ))]
    #[arg(value_parser = bot_command)]
    pub bot: Option<BotCommand>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = help("The same seed gives the same games", "种子相同，结果就相同"))]
    pub seed: Option<Seed>,
    #[arg(long, help = as_json())]
    pub json: bool,
}

fn bot_command(line: &str) -> Result<BotCommand, plumbing::Expected> {
    let expected =
        help("a program and its arguments, with every quote closed", "程序及其参数，引号要成对");
    BotCommand::new(line).ok_or_else(|| expected.into())
}

fn examples() -> &'static str {
    help(
        "\
Examples:
  hilow               Play, or go on with your last game
  hilow --daily       Play the deal that everyone has today
  hilow --seed demo   Play a deal that a friend can play too
  hilow review        See what was skill and what was luck
  hilow practice      Learn from your mistakes",
        "\
示例:
  hilow               开一盘，或接着玩上一盘
  hilow --daily       玩今日牌局，人人同一副牌
  hilow --seed demo   玩指定的牌，可以和朋友比一比
  hilow review        复盘，看看几分靠牌技，几分靠手气
  hilow practice      错题重练",
    )
}

fn simulate_examples() -> &'static str {
    help(
        "\
Examples:
  hilow simulate --strategy midpoint
  hilow simulate --games 1000000 --seed test --json",
        "\
示例:
  hilow simulate --strategy midpoint
  hilow simulate --games 1000000 --seed test --json",
    )
}

fn in_sentences() -> &'static str {
    help("Use plain sentences, as suits a screen reader", "只用整句文字，适合读屏软件")
}

fn as_json() -> &'static str {
    help("Print JSON", "输出 JSON")
}

pub fn man_sections() -> ManSections {
    ManSections {
        files: help(
            "\
~/.local/share/hilow/unfinished.json   Games that can be resumed\n\
~/.local/share/hilow/statistics.json   Every finished game\n\
~/.local/share/hilow/practice.json     Mistakes that you have put right",
            "\
~/.local/share/hilow/unfinished.json   进行中的牌局\n\
~/.local/share/hilow/statistics.json   玩完的每一盘\n\
~/.local/share/hilow/practice.json     练习中已经做对的错题",
        ),
        environment: help(
            "HILOW_DATA_DIR   Another folder for the saved files",
            "HILOW_DATA_DIR   改用这个目录存档",
        ),
    }
}
