//! Why the program will not do what it was asked.

use cards::Seed;
use plumbing::{Exit, Failure, Message, OutputStyle, truncate_escaped};

use crate::{bot::BotError, engine::GUESSES};

#[derive(Debug)]
pub enum Refusal {
    /// A flag for playing stands before a command.
    PlayFlagBeforeCommand,
    NoSuchGame {
        number: usize,
        games: usize,
    },
    NoGameOnSeed(Seed),
    NothingToReview,
    /// A drill would show the cards of a daily deal, or of a game under way.
    DealStillToPlay(Seed),
    /// The bot of a simulation on this seed broke the protocol.
    BotFailed(BotError, Seed),
    /// The input of `--json` ended before the game did.
    BotLeft {
        round: usize,
        turn: usize,
    },
}

impl Failure for Refusal {
    fn exit(&self) -> Exit {
        match self {
            Self::PlayFlagBeforeCommand => Exit::Usage,
            Self::NoSuchGame { .. }
            | Self::NoGameOnSeed(_)
            | Self::NothingToReview
            | Self::DealStillToPlay(_)
            | Self::BotFailed(..)
            | Self::BotLeft { .. } => Exit::Refused,
        }
    }
}

impl Message for Refusal {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::PlayFlagBeforeCommand => style.say(
                "that flag is for playing: a command's own flags go after it, as in \
                 hilow stats --json",
                "这个选项只用于游戏本身：命令的选项要写在命令后面，例如 hilow stats --json",
            ),
            Self::NoSuchGame { number, games } => style.say(
                format!("there is no game {number}: choose from 1 to {games}"),
                format!("没有第 {number} 盘，请在 1 到 {games} 之间选择"),
            ),
            Self::NoGameOnSeed(seed) => {
                let seed = truncate_escaped(seed.as_str());
                style.say(
                    format!(
                        "no finished game has the seed '{seed}': hilow stats --json lists \
                         the latest"
                    ),
                    format!(
                        "没有玩完过种子为「{seed}」的牌局，\
                         可以用 hilow stats --json 查看最近的种子"
                    ),
                )
            }
            Self::NothingToReview => style.say(
                "there is no finished game to review: run hilow to play one",
                "暂无战绩：请先运行 hilow 玩完一盘，再来复盘",
            ),
            Self::DealStillToPlay(seed) => {
                let seed = truncate_escaped(seed.as_str());
                style.say(
                    format!(
                        "the drill would give away the cards of '{seed}': finish that game \
                         first, or leave out --seed"
                    ),
                    format!("练习会提前亮出「{seed}」的牌：请先玩完那一盘，或者去掉 --seed"),
                )
            }
            Self::BotFailed(BotError { game, fault }, seed) => {
                let seed = truncate_escaped(seed.as_str());
                let fault = fault.words(style);
                style.say(
                    format!("in game {game} of the seed {seed}, the bot {fault}"),
                    format!("第 {game} 盘（种子 {seed}）：程序{fault}"),
                )
            }
            Self::BotLeft { round, turn } => style.say(
                format!(
                    "the input ended at round {round}, card {turn}: answer each of the \
                     {GUESSES} asks with higher or lower"
                ),
                format!(
                    "输入在第 {round} 局第 {turn} 张时就结束了：\
                     {GUESSES} 次 ask 都要回答 higher 或 lower"
                ),
            ),
        }
    }
}
