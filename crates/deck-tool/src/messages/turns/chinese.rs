//! Taking turns, in Chinese.

use cards::Player;
use plumbing::{OutputStyle, truncate_escaped};

use super::{AnswerKind, TurnMessage};
use crate::{
    deck::turns::{StepKind, error::TurnError},
    messages::{language::Chinese, text::rank_name},
};

impl Chinese for TurnMessage {
    fn chinese(&self, _: OutputStyle) -> String {
        match *self {
            Self::CardsHeading => "张数".into(),
            Self::WonHeading => "已收".into(),
            Self::LastTurnHeading => "上一轮".into(),
            Self::Drew(cards) => format!("摸了 {cards} 张"),
            Self::Played => "出".into(),
            Self::Out => "出完".into(),
            Self::CannotClear => "这个终端不能清屏，看过的手牌会留在屏幕上。".into(),
            Self::Passed => "过".into(),
            Self::Gave(cards, to) => format!("传了 {cards} 张给玩家 {to}"),
            Self::OnTheTable { earlier: 0 } => "桌上的牌".into(),
            Self::OnTheTable { earlier } => format!("桌上的牌（之前还有 {earlier} 手）"),
            Self::PlayBy { is_flip: true, .. } => "翻开：  ".into(),
            Self::PlayBy { player: Some(player), .. } => format!("玩家 {player}："),
            Self::PlayBy { player: None, .. } => "已出：  ".into(),
            Self::YourHand(cards) => format!("你的手牌（{cards} 张）"),
            Self::Answers => {
                "输入点数（33344、对J）或牌名（黑桃Q），或：过、摸、收、撤销、帮助、退出".into()
            }
            Self::AnswersBetweenTurns => {
                "也可以输入：替 N 收、给 N（轮到谁）、翻、撤销、结束、帮助、退出".into()
            }
            Self::Example(kind) => answer(kind).0.into(),
            Self::Meaning(kind) => answer(kind).1.into(),
            Self::GoBack => "按回车返回。".into(),
            Self::PressEnter(player) => format!("轮到玩家 {player}，按回车看手牌。"),
            Self::YourPlay(player) => format!("玩家 {player} 出牌："),
            Self::TookBack(step, player) => took_back(step, player),
            Self::DrawUndone(player, cards) => {
                format!("玩家 {player} 摸了 {cards} 张牌，又撤销了。")
            }
            Self::FlipUndone(player) => format!("玩家 {player} 翻过这些牌，又撤销了："),
            Self::GoneOut(player) => {
                format!("玩家 {player} 的牌出完了。可以接着打，或输入「结束」。")
            }
            Self::AllOut => "大家的牌都出完了。收完最后一墩，请输入「结束」。".into(),
            Self::Ended => "这一局结束了。".into(),
            Self::Holds(player, 0) => format!("玩家 {player} 出完了。"),
            Self::Holds(player, cards) => format!("玩家 {player} 还剩 {cards} 张："),
            Self::HasWon(player, cards) => format!("玩家 {player} 收了 {cards} 张："),
            Self::NextHand => "再来一局吗？输入 是、否 或 撤销 [是]：".into(),
            Self::SpoilHand => "有一局正在进行，仍然要这样做吗？输入 是 或 否 [否]：".into(),
            Self::Saved => "这一局已保存，用 deck-tool play 可以接着打。".into(),
        }
    }
}

/// An example of an answer, and what it does.
const fn answer(kind: AnswerKind) -> (&'static str, &'static str) {
    match kind {
        AnswerKind::Play => ("33344、对J、黑桃Q", "按点数或牌名出牌；王炸 是两张王"),
        AnswerKind::Pass => ("过、不要", "这一轮不出"),
        AnswerKind::Draw => ("摸、摸 3", "从余牌里摸牌，然后接着出"),
        AnswerKind::Flip => ("翻、翻 3", "翻开余牌给大家看"),
        AnswerKind::Give => ("给 2 黑桃A 黑桃K", "把这些牌扣着传给玩家 2"),
        AnswerKind::Take => ("收", "收走出过的牌，翻开的牌则拿进手里"),
        AnswerKind::TakeFor => ("替 2 收", "由玩家 2 收，然后轮到玩家 2"),
        AnswerKind::To => ("给 2", "轮到玩家 2"),
        AnswerKind::Undo => ("撤销", "撤销上一步"),
        AnswerKind::End => ("结束", "结束这一局，亮出所有手牌和牌堆"),
        AnswerKind::Quit => ("退出", "离开，这一局会保存"),
    }
}

fn took_back(step: StepKind, player: Player) -> String {
    let what = match step {
        StepKind::Play => "出的牌",
        StepKind::Pass => "的「过」",
        StepKind::Draw => "摸的牌",
        StepKind::Flip => "翻的牌",
        StepKind::Give => "传的牌",
        StepKind::Take => "收的牌",
        StepKind::GiveTurn => return format!("已撤销换人，仍轮到玩家 {player}。"),
        StepKind::Command => return "已撤销上一条命令。".into(),
    };
    format!("已撤销玩家 {player} {what}。")
}

impl Chinese for TurnError {
    fn chinese(&self, style: OutputStyle) -> String {
        match self {
            Self::NoPlay(line) => format!(
                "看不懂「{}」。请只写点数（如 10JQKA），或只写牌名（如 黑桃Q 红桃10）；输入「帮助」看其他写法。",
                truncate_escaped(line)
            ),
            Self::HowToFlip => "翻一张请输入「翻」，翻几张请写成「翻 3」这样。".into(),
            Self::HowToGive => {
                "请写明给谁什么牌，如「给 2 黑桃A」；只写「给 2」是轮到玩家 2。".into()
            }
            Self::TakeForWhom => "请写明由谁收，如「替 2 收」；要摸余牌请写「摸 2」。".into(),
            Self::NothingToTake => "桌上没有可以收的牌。".into(),
            Self::GiftToSelf => "这些牌已经是你的了，请写另一位玩家。".into(),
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
