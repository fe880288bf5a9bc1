//! Refusals in Chinese: what is wrong, and what to do.

use cards::{DealError, DeleteError, DrawError, NoSuchPlayer, Player, Shortage, ShuffleNumber};
use plumbing::{Language, OutputStyle, escaped_path, io_cause, write_failure};

use super::input;
use crate::{
    destination::OutputError, formats::FileError, messages::Error, saved::DeckError,
    threads::NoThreads, usage::UsageError,
};

const BRIDGE_NEEDS: &str = "pbn 和 line 格式要求一副牌、四家、每家最多 13 张、没有大小王";
const BRIDGE_DEAL: &str = "请先 new --no-jokers 再 deal，或换一种 --format。";
const NO_STOCK: &str = "没有余牌了，可以用 shuffle 收牌重洗";

pub fn explain(style: OutputStyle, error: Error) -> String {
    match error {
        Error::Deck(error) => deck(style, error),
        Error::Input(FileError { path, error }) => {
            let name =
                if path.as_os_str() == "-" { "标准输入".into() } else { escaped_path(path) };
            let line = error.line.map(|line| format!(" 第 {line} 行")).unwrap_or_default();
            format!("{name}{line}：{}", input::explain(style, &error.fault))
        }
        Error::Output(OutputError::Exists(path)) => {
            format!("{} 已经存在，请换个名字，或加上 --force", escaped_path(path))
        }
        Error::Output(OutputError::Unwritable { path, cause }) => {
            format!("无法写入 {}：{}", escaped_path(path), write_failure(Language::Chinese, cause))
        }
        Error::Threads(NoThreads(error)) => {
            format!("无法启动线程：{}。请试试 --threads 1。", io_cause(Language::Chinese, error))
        }
        Error::Usage(error) => usage(style, error),
    }
}

fn deck(style: OutputStyle, refusal: &DeckError) -> String {
    let cause = |error| io_cause(Language::Chinese, error);
    match refusal {
        DeckError::Deal(error) => match error {
            DealError::EmptyStock => NO_STOCK.into(),
            DealError::Shortage(shortage) => short_stock(shortage),
            DealError::OtherPlayers { hands } => {
                format!(
                    "牌已经发给了 {hands} 位玩家。要接着发，请去掉 --players；要重发，请加上 --shuffle"
                )
            }
            _ => error.to_string(),
        },
        DeckError::Draw(error) => match error {
            DrawError::Shortage(shortage) => short_stock(shortage),
            DrawError::NoSuchPlayer(error) => no_such_player(error),
            _ => error.to_string(),
        },
        DeckError::Delete(error) => delete(style, error),
        DeckError::NoSuchPlayer(error) => no_such_player(error),
        DeckError::EmptyDeck => "牌已经删空了。用 new 换一副新牌，或用 undo 撤销".into(),
        DeckError::NothingToUndo => "没有可以撤销的步骤。用 show 看牌，或用 new 重新开始".into(),
        DeckError::ChangedMeanwhile => "牌刚被另一条命令改动过，所以没有删牌，请重新看牌".into(),
        DeckError::SavedButNotShown(error) => {
            format!("改动已保存，但无法显示：{}。可以用 undo 撤销。", cause(error))
        }
        DeckError::NotBridge(error) => {
            format!("{}；{BRIDGE_NEEDS}。\n{BRIDGE_DEAL}", input::bridge(style, error))
        }
        DeckError::SeveralPacksInBridge => {
            format!("现在用的是多副牌；{BRIDGE_NEEDS}。\n{BRIDGE_DEAL}")
        }
    }
}

fn usage(style: OutputStyle, error: &UsageError) -> String {
    match error {
        UsageError::BadPick(error) => input::notation(error),
        UsageError::NothingToDelete => "请写明要删的牌，如 delete 5 或 delete 黑桃Q".into(),
        UsageError::BadHand(fault) => input::explain(style, fault),
        UsageError::MenuNeedsTables => "菜单只显示表格，请去掉 --format".into(),
        UsageError::PastLastDeal => {
            format!("编号最大到 {}，请减小 --start 或 --count", ShuffleNumber::MAX)
        }
        UsageError::PackTooSmall(Shortage { wanted, available, .. }) => {
            format!(
                "需要 {wanted} 张牌，但一共只有 {available} 张。请减小 --cards 或 --players，或加上 --packs"
            )
        }
        UsageError::NeverBridge => {
            format!("{BRIDGE_NEEDS}。\n请加上 --no-jokers，并去掉 --players 和 --packs。")
        }
    }
}

pub fn not_bridge(style: OutputStyle, error: &cards::BridgeError) -> String {
    format!(
        "{}；{BRIDGE_NEEDS}。\n请用 --no-jokers 发牌，或换一种 --format。",
        input::bridge(style, error)
    )
}

fn short_stock(Shortage { wanted, available, .. }: &Shortage) -> String {
    match available {
        0 => NO_STOCK.into(),
        _ => format!(
            "需要 {wanted} 张牌，但余牌只有 {available} 张。请少要几张，或用 shuffle 收牌重洗"
        ),
    }
}

fn no_such_player(NoSuchPlayer { player, hands, .. }: &NoSuchPlayer) -> String {
    match hands {
        0 => format!("还没有发牌，所以没有玩家 {player}，请先用 deal 发牌"),
        1 => format!("没有玩家 {player}，现在只有玩家 1"),
        _ => format!("没有玩家 {player}，请在 1 到 {hands} 之间选择"),
    }
}

fn delete(style: OutputStyle, error: &DeleteError) -> String {
    let pile = |holder: &Option<Player>| {
        holder.map_or("余牌".into(), |player| format!("玩家 {player} 的手牌"))
    };
    match error {
        DeleteError::PastTheEnd { position, holder, len: 0 } => {
            format!("没有第 {position} 张牌：{}已经空了。可以用 show 看牌", pile(holder))
        }
        DeleteError::PastTheEnd { position, holder, len } => {
            format!("没有第 {position} 张牌：{}只有 {len} 张（1 到 {len}）", pile(holder))
        }
        DeleteError::WhichPile(position) => {
            format!(
                "已经发过牌了，请说明是谁的第 {position} 张：加上 --player P、--round 或 --stock"
            )
        }
        DeleteError::AlreadyDeleted(card) => {
            format!("{} 已经删掉了，用 undo 或 new 可以找回", style.card(*card))
        }
        DeleteError::NotInPack(card) => {
            format!("这副牌里没有 {}，用 new 可以换一副带大小王的牌", style.card(*card))
        }
        DeleteError::Elsewhere { card, holder } => {
            format!("{} 不在{}里，可以用 show 看它在哪儿", style.card(*card), pile(holder))
        }
        DeleteError::Twice(card) => {
            format!("同一张牌（{}）写了两次，每张只写一次就行", style.card(*card))
        }
        DeleteError::NoSuchPlayer(error) => no_such_player(error),
        DeleteError::NobodyHolds => "没有玩家手里有牌，请先用 deal 发牌".into(),
        DeleteError::RoundSize { expected, given } => {
            format!("还有牌的玩家每人要删一张：应该给 {expected} 张，现在给了 {given} 张")
        }
        _ => error.to_string(),
    }
}
