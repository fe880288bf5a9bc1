//! Taking turns, in Chinese.

use plumbing::{OutputStyle, truncate_escaped};

use super::{TurnError, TurnMessage};
use crate::{
    messages::{language::Chinese, text::rank_name},
    turns::Step,
};

impl Chinese for TurnMessage {
    fn chinese(&self, _: OutputStyle) -> String {
        match *self {
            Self::CardsHeading => "张数".into(),
            Self::LastTurnHeading => "上一轮".into(),
            Self::Drew(cards) => format!("摸了 {cards} 张"),
            Self::Played => "出".into(),
            Self::Out => "出完".into(),
            Self::CannotClear => "这个终端不能清屏，看过的手牌会留在屏幕上。".into(),
            Self::Passed => "过".into(),
            Self::LastPlay(player) => format!("上一手（玩家 {player}）："),
            Self::YourHand(cards) => format!("你的手牌（{cards} 张）"),
            Self::Answers => {
                "输入点数（33344、王炸）或牌名（黑桃Q），或：过、摸、给 N（轮到谁）、撤销、退出"
                    .into()
            }
            Self::AnswersBetweenTurns => "也可以输入：给 N（轮到谁）、撤销、退出".into(),
            Self::PressEnter(player) => format!("轮到玩家 {player}，按回车看手牌。"),
            Self::YourPlay(player) => format!("玩家 {player} 出牌："),
            Self::TurnNotSaved => "牌都保存着，但没有记下轮到谁。".into(),
            Self::TookBack(step, player) => match step {
                Step::Play => format!("已撤销玩家 {player} 出的牌。"),
                Step::Draw => format!("已撤销玩家 {player} 摸的牌。"),
                Step::Pass => format!("已撤销玩家 {player} 的「过」。"),
                Step::GiveTurn => format!("已撤销换人，仍轮到玩家 {player}。"),
            },
            Self::HandsStayHidden => "手牌仍然隐藏；要看牌请选「视角」。".into(),
        }
    }
}

impl Chinese for TurnError {
    fn chinese(&self, style: OutputStyle) -> String {
        match self {
            Self::NoPlay(line) => format!(
                "看不懂「{}」。请只写点数（如 10JQKA），或只写牌名（如 黑桃Q 红桃10）。",
                truncate_escaped(line)
            ),
            Self::DealFirst => "还没有人手里有牌，请先选 5 发牌。".into(),
            Self::WhichJoker => "请写明是 大王 还是 小王；两张一起出是 王炸。".into(),
            Self::HowToDraw => "摸一张请输入「摸」，摸几张请写成「摸 3」这样。".into(),
            Self::HowToGiveTurn => "请写明轮到谁，如「给 2」。".into(),
            Self::EnterFirst => "还没有出牌，请先只按回车。".into(),
            Self::NotHeld(card) => format!("你手里没有 {}。", style.card(*card)),
            Self::TooFewHeld(rank, 0) => format!("你手里没有 {}。", rank_name(style, *rank)),
            Self::TooFewHeld(rank, held) => {
                format!("你手里只有 {held} 张 {}。", rank_name(style, *rank))
            }
            Self::ShortStock(0) => "没有余牌了。".into(),
            Self::ShortStock(cards) => format!("余牌只有 {cards} 张。"),
            Self::NothingToUndo => "没有可以撤销的出牌。".into(),
        }
    }
}
