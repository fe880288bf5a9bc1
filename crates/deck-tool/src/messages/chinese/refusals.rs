//! Refusals in Chinese: what is wrong, and what to do.

use cards::{DealError, NoSuchPlayer, PackError, PlaceError, Shortage};
use plumbing::{Language, OutputStyle, escaped_path, io_cause, truncate_escaped, write_failure};

use super::{input, moves};
use crate::{destination::OutputError, formats::FileError, saved::DeckError, usage::UsageError};

const BRIDGE_NEEDS: &str =
    "pbn、line、lin 和 diagram 格式要求一副牌、四家、每家最多 13 张、没有大小王";
const BRIDGE_DEAL: &str = "请先 new --no-jokers 再 deal，或换一种 --format。";
const NO_STOCK: &str = "没有余牌了，可以用 shuffle 收牌重洗";

pub fn file(style: OutputStyle, FileError { path, error }: &FileError) -> String {
    let name = if path.as_os_str() == "-" { "标准输入".into() } else { escaped_path(path) };
    let line = error.line.map(|line| format!(" 第 {line} 行")).unwrap_or_default();
    format!("{name}{line}：{}", input::explain(style, &error.fault))
}

pub fn output(error: &OutputError) -> String {
    match error {
        OutputError::Exists(path) => {
            format!("{} 已经存在，请换个名字，或加上 --force", escaped_path(path))
        }
        OutputError::Unwritable { path, cause } => {
            format!("无法写入 {}：{}", escaped_path(path), write_failure(Language::Chinese, cause))
        }
    }
}

pub fn deck(style: OutputStyle, refusal: &DeckError) -> String {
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
        DeckError::Move(error) => moves::explain(style, error, "--from"),
        DeckError::Delete(error) => moves::explain(style, error, "--player P、--round 或 --stock"),
        DeckError::Cut(error) if error.stock < 2 => {
            format!("切牌至少要两张，但余牌只有 {} 张", error.stock)
        }
        DeckError::Cut(error) => {
            format!("余牌有 {} 张，只能切 1 到 {} 张", error.stock, error.stock - 1)
        }
        DeckError::ChangedMeanwhile => {
            "牌刚被另一条命令改动过，所以这一步没有执行，请重新看牌".into()
        }
        DeckError::NoSuchPlayer(error) => no_such_player(error),
        DeckError::EmptyDeck => "牌已经删空了。用 new 换一副新牌，或用 undo 撤销".into(),
        DeckError::NothingToUndo => "没有可以撤销的步骤。用 show 看牌，或用 new 重新开始".into(),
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

pub fn usage(style: OutputStyle, error: &UsageError) -> String {
    match error {
        UsageError::BadPick(error) => input::notation(error),
        UsageError::BadFaces(error) => format!(
            "「{}」不是点数，请写成 33344、10JQKA、大王 或 王炸 这样",
            truncate_escaped(&error.token)
        ),
        UsageError::BadPlace(PlaceError::Reserved(name)) => {
            format!("「{name}」是保留字，请给牌堆换个名字")
        }
        UsageError::BadPlace(PlaceError::Malformed(name)) => format!(
            "「{}」不是有效的位置。请写 stock、drawn、deleted、1 到 64 的玩家编号，或牌堆的名字（以文字开头，最多 32 个文字、数字或连字符）",
            truncate_escaped(name)
        ),
        UsageError::BadPlace(error) => truncate_escaped(&error.to_string()),
        UsageError::BadPack(PackError::Empty) => "这样一张牌也没有，请列出点数，如 9-A".into(),
        UsageError::BadPack(PackError::BadItem(item)) => {
            format!("「{}」不是点数、范围或 jokers，请写成 A,2-7,J-K 这样", truncate_escaped(item))
        }
        UsageError::BadPack(PackError::Backwards(item)) => format!(
            "「{}」写反了。范围按 2 到 A 的顺序，A 到 5 请写成 A,2-5",
            truncate_escaped(item)
        ),
        UsageError::BadPack(PackError::Twice(rank)) => {
            format!("{} 写了两次。每种牌要多张，请用 --packs", moves::rank_name(style, *rank))
        }
        UsageError::BadPack(error) => truncate_escaped(&error.to_string()),
        UsageError::JokersBothWays => {
            "--faces 里有大小王，--no-jokers 又不要大小王，请去掉其中一个".into()
        }
        UsageError::NotAPile => "只有起了名字的牌堆才能翻面，请给 --to 一个名字".into(),
        UsageError::BadViewer(value) => format!(
            "DECK_TOOL_AS 的值是「{}」，应该是 1 到 64 的玩家编号、table 或 all",
            truncate_escaped(value)
        ),
        UsageError::StockInBridge => {
            "桥牌格式里没有余牌的位置，请去掉 --with-stock，或换一种 --format".into()
        }
        UsageError::NothingToDelete => "请写明要删的牌，如 delete 5 或 delete 黑桃Q".into(),
        UsageError::BadHand(fault) => input::explain(style, fault),
        UsageError::MenuNeedsTables => "菜单只显示表格，请去掉 --format".into(),
        UsageError::OddsFormat => "odds 只能输出 table 或 json".into(),
        UsageError::BadDate(text) => {
            format!("没有“{}”这个日期：请按年、月、日来写，例如 2027-01-05", truncate_escaped(text))
        }
        UsageError::NotOneLine(flag) => format!("{flag} 必须是一行文字，不能含控制字符"),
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

pub fn no_such_player(NoSuchPlayer { player, hands, .. }: &NoSuchPlayer) -> String {
    match hands {
        0 => format!("还没有发牌，所以没有玩家 {player}，请先用 deal 发牌"),
        1 => format!("没有玩家 {player}，现在只有玩家 1"),
        _ => format!("没有玩家 {player}，请在 1 到 {hands} 之间选择"),
    }
}

pub fn pack_too_small(Shortage { wanted, available, .. }: &Shortage) -> String {
    format!(
        "需要 {wanted} 张牌，但一共只有 {available} 张。请减小 --cards 或 --players，或加上 --packs"
    )
}
