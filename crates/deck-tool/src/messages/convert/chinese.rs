//! `convert`, and questions about the deals of files, in Chinese.

use cards::{Holder, Seat};
use indicatif::HumanCount;
use plumbing::OutputStyle;

use super::{ConvertHelp, ConvertMessage};
use crate::{
    messages::{generate::GenerateMessage, input::chinese::place, language::Chinese},
    terms::file_tally::{DealFault, TallyError},
};

impl Chinese for ConvertMessage<'_> {
    fn chinese(&self, style: OutputStyle) -> String {
        match *self {
            Self::Fitted { found, read } => {
                format!("读了 {} 副，{} 副符合条件。", HumanCount(read), HumanCount(found))
            }
            Self::NoneFit(read) => {
                format!("读了 {} 副，没有一副符合条件，所以什么也没有写", HumanCount(read))
            }
            Self::RepeatedBoard(number) => {
                format!("第 {number} 副不止一个，可以用 --first-board 1 重新编号。")
            }
            Self::NotHeld(losses) => {
                format!("写成这种格式时不含以下内容，已略去：{}。", losses.chinese(style))
            }
            Self::MadeFalse(losses) => format!(
                "方位或局况改变了的牌局里，以下内容可能不再正确，已略去：{}。",
                losses.chinese(style)
            ),
            Self::WouldLose(path, Some(losses)) => format!(
                "{} 同时也是输出文件，覆盖它会丢失：{}。请写到另一个文件。",
                place(path, None),
                losses.chinese(style)
            ),
            Self::WouldLose(path, None) => format!(
                "{} 同时也是输出文件，而这种格式不能再读回。请写到另一个文件。",
                place(path, None)
            ),
        }
    }
}

impl Chinese for TallyError {
    fn chinese(&self, style: OutputStyle) -> String {
        match self {
            Self::Terms(error) => error.chinese(style),
            Self::Predeal => {
                "脚本里有 predeal，但文件里的牌已经发好了。请改写成条件，如 hascard(north, AS)"
                    .into()
            }
            Self::Deal { path, line, fault } => {
                format!("{}：{}", place(path, Some(*line)), fault.chinese(style))
            }
        }
    }
}

impl Chinese for DealFault {
    fn chinese(&self, style: OutputStyle) -> String {
        match self {
            Self::MissingHand(Holder::Player(player)) => {
                let seat = Seat::ALL.get(player.index()).map_or_else(
                    || " ".into(),
                    |&seat| format!("（{}）", GenerateMessage::SeatLetter(seat).chinese(style)),
                );
                format!("问到了玩家 {player}{seat}的手牌，但这副牌里没有")
            }
            Self::MissingHand(Holder::Stock) => "问到了余牌，但这副牌没有给出全部余牌".into(),
            Self::MissingHand(Holder::Community) => "文件里的牌局没有公共牌".into(),
            Self::TooManyHands(players) => {
                format!("这副牌不止 {players} 手。请每次只处理同一种玩法的牌")
            }
            Self::NotInPack(card) => {
                format!("这副牌里有 {}，但所用的牌里没有这张", style.card(*card))
            }
            Self::TooFewForPoker(cards) => {
                format!("扑克牌型需要五张牌，但这副牌里有一手只有 {cards} 张")
            }
            Self::Terms(error) => error.chinese(style),
        }
    }
}

impl ConvertHelp {
    pub const CHINESE: Self = Self {
        convert: "合并、筛选、重新编号或打印文件里的牌",
        convert_examples: "\
示例：
  deck-tool convert 课程.pbn --output 讲义.html
  deck-tool convert 春季.pbn 秋季.lin --first-board 1 --output 全年.pbn
  deck-tool convert 全年.pbn --where 'hcp(NS) >= 33' --format diagram

从 PBN 到 PBN 会照抄原文，只改你要求改的地方。",
        files: "文本、JSON、CSV、PBN 或 LIN；- 表示标准输入",
        count: "取够 N 副就停（默认全部）",
        script: "从 dealer 脚本读取条件",
    };
}
