//! The command line. Its help texts are in `messages`.

use std::num::NonZeroUsize;

use cards::Seed;
use clap::{Args, Parser, Subcommand, builder::ArgPredicate};
use plumbing::{CommandLine, CommonFlags, ManualCommand, number, one_of};

use crate::{bot::BotCommand, coach::Strategy, messages::help};

/// About a quarter of an hour's work.
const MAX_GAMES: u64 = 1_000_000_000;

#[derive(Parser, Debug)]
#[command(name = "hilow", version, about = help().about, before_help = help().examples)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub play: PlayFlags,

    #[command(flatten)]
    pub common: CommonFlags,
}

impl CommandLine for Arguments {
    const ANIMATED: &[&str] = &["practice"];

    fn command_called(word: &str) -> Option<&'static str> {
        match word {
            "练习" => Some("practice"),
            "规则" => Some("rules"),
            "攻略" => Some("tactics"),
            "战绩" | "统计" => Some("stats"),
            "复盘" => Some("review"),
            "模拟" => Some("simulate"),
            "帮助" => Some("help"),
            _ => None,
        }
    }
}

#[derive(Args, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct PlayFlags {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().seed)]
    pub seed: Option<Seed>,
    #[arg(long, conflicts_with = "seed", help = help().daily)]
    pub daily: bool,
    #[arg(long, help = help().new)]
    pub new: bool,
    #[arg(long, help = help().plain)]
    pub plain: bool,
    #[arg(long, conflicts_with = "plain", help = help().bot)]
    pub json: bool,
}

#[derive(Subcommand, Debug)]
pub enum Command {
    #[command(about = help().practice)]
    Practice(PlainFlag),
    #[command(about = help().rules)]
    Rules(PlainFlag),
    #[command(about = help().tactics)]
    Tactics(PlainFlag),
    #[command(about = help().stats)]
    Stats(ReportFlags),
    #[command(about = help().review)]
    Review(ReviewFlags),
    #[command(about = help().simulate, before_help = help().simulate_examples)]
    Simulate(SimulateFlags),
    #[command(flatten)]
    Manual(ManualCommand),
}

impl Command {
    /// The `--plain` of a command that has one.
    pub const fn plain_flag(&mut self) -> Option<&mut bool> {
        match self {
            Self::Practice(flag) | Self::Rules(flag) | Self::Tactics(flag) => Some(&mut flag.plain),
            Self::Stats(output) | Self::Review(ReviewFlags { output, .. }) if !output.json => {
                Some(&mut output.plain)
            }
            Self::Stats(_) | Self::Review(_) | Self::Simulate(_) | Self::Manual(_) => None,
        }
    }
}

#[derive(Args, Debug)]
pub struct PlainFlag {
    #[arg(long, help = help().sentences)]
    pub plain: bool,
}

#[derive(Args, Debug)]
pub struct ReportFlags {
    #[arg(long, help = help().sentences)]
    pub plain: bool,
    #[arg(long, conflicts_with = "plain", help = help().json)]
    pub json: bool,
}

#[derive(Args, Debug)]
pub struct ReviewFlags {
    #[arg(long, value_name = "N", help = help().review_game)]
    #[arg(value_parser = number(NonZeroUsize::MIN..=NonZeroUsize::MAX))]
    pub game: Option<NonZeroUsize>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "game")]
    #[arg(help = help().review_seed)]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub output: ReportFlags,
}

#[derive(Args, Debug)]
pub struct SimulateFlags {
    #[arg(long, value_name = "N", default_value = "100000", help = help().games)]
    #[arg(default_value_if("bot", ArgPredicate::IsPresent, "1000"))]
    #[arg(value_parser = number(1..=MAX_GAMES))]
    pub games: u64,
    #[arg(long, value_parser = one_of(&Strategy::ALL, Strategy::name), default_value = "counting")]
    #[arg(help = help().strategy)]
    pub strategy: Strategy,
    #[arg(long, value_name = "COMMAND", conflicts_with = "strategy", help = help().own_bot)]
    #[arg(value_parser = bot_command)]
    pub bot: Option<BotCommand>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help().simulate_seed)]
    pub seed: Option<Seed>,
    #[arg(long, help = help().json)]
    pub json: bool,
}

fn bot_command(line: &str) -> Result<BotCommand, plumbing::Expected> {
    BotCommand::new(line).ok_or_else(|| help().a_command.into())
}
