//! What is wrong with cards that were typed or read, in Chinese.

use cards::{BridgeError, Misspelling, NotationError, PackCount, PlayerCount};
use plumbing::{Language, OutputStyle, io_cause, truncate_escaped};

use super::refusals;
use crate::formats::{InputFault, MAX_LINE_MIB};

pub fn explain(style: OutputStyle, fault: &InputFault) -> String {
    match fault {
        InputFault::Unreadable(error) => {
            format!("无法读取：{}。请检查文件名。", io_cause(Language::Chinese, error))
        }
        InputFault::Binary => "这是二进制文件，请另存为 UTF-8 的文本、CSV、JSON 或 PBN".into(),
        InputFault::LongLine => {
            format!("这一行超过了 {MAX_LINE_MIB} MiB 的上限，请每手牌或每副牌单独写一行")
        }
        InputFault::NoCards => "没有可以排序的牌。牌可以写成 黑桃Q、S-Q 或 Qs".into(),
        InputFault::Notation(error) => notation(error),
        InputFault::TooManyCopies { token, card, packs } => {
            let (token, card) = (truncate_escaped(token), style.card(*card));
            if *packs == PackCount::ONE {
                format!(
                    "「{token}」：同一张牌（{card}）出现了两次。如果用的是多副牌，请加上 --packs N。"
                )
            } else {
                format!("「{token}」：{card} 出现了不止 {packs} 次。请检查牌，或加大 --packs。")
            }
        }
        InputFault::TooManyHands => {
            format!("一副牌最多 {} 手，请在两副牌之间空一行", PlayerCount::MAX)
        }
        InputFault::CardsAsLabel(label) => {
            format!("「{}」写在冒号前面，像是名字，其实是牌。请去掉冒号", truncate_escaped(label))
        }
        InputFault::BadDeal(error) => {
            format!("{}。正确的写法如 N:AKQ.T98.765.5432，后面再跟三手牌。", bridge(style, error))
        }
        InputFault::NotBridge(error) => refusals::not_bridge(style, error),
        InputFault::BadDealTag => "Deal 标签不完整，请写在一行里，如 [Deal \"N:...\"]".into(),
        InputFault::NothingToRepeat => {
            "「#」表示与上一副相同，但前面没有牌。请把这副牌写出来".into()
        }
        InputFault::OpenComment => {
            format!("从这里开始的注释在 {MAX_LINE_MIB} MiB 的上限内没有结束，请补上 }}")
        }
        InputFault::BadJson => "这不是有效的 JSON，请检查引号、逗号和括号".into(),
        InputFault::LongJson => format!("这副牌超过了 {MAX_LINE_MIB} MiB 的上限，请每行写一副"),
        InputFault::JsonWithoutHands => {
            r#"这段 JSON 不是一副牌。正确的写法如 {"hands":[["S-Q","H-10"],["C-A"]]}"#.into()
        }
        InputFault::OpenQuote => "从这里开始的引号没有结束，请补上 \"".into(),
        InputFault::RowWithoutCard => "这一行的 card 列是空的，请填上或删掉这一行".into(),
        InputFault::ExtraCell(cell) => {
            format!("「{}」所在的列没有表头，请每张牌单独写一行", truncate_escaped(cell))
        }
        InputFault::RepeatedColumn(name) => {
            format!("有两列都叫「{}」，请给其中一列改名", truncate_escaped(name))
        }
        InputFault::BadPlace(place) => format!(
            "「{}」不是有效的 place，请写 stock、drawn、deleted 或 1 到 {} 的玩家编号",
            truncate_escaped(place),
            PlayerCount::MAX
        ),
        InputFault::ScatteredDeal(number) => {
            format!("第 {number} 副的行没有排在一起，请先按 deal 列排序")
        }
        InputFault::BadDealNumber(cell) => {
            format!("「{}」不是有效的编号。deal 列从第一行起都应是整数", truncate_escaped(cell))
        }
    }
}

pub fn notation(error: &NotationError) -> String {
    let advice = match error.kind {
        Misspelling::WhichJoker => "分不清是哪张王，请写 大王（B-Trump）或 小王（L-Trump）",
        Misspelling::Knight => "是骑士牌，这里没有这种牌。J 和 Q 可以写成 黑桃J、黑桃Q",
        Misspelling::NoSuchFace => "的点数不对。点数有 A、2 到 10、J、Q、K，如 黑桃A 或 S-A",
        Misspelling::NoSuchSuit => "的花色不对。花色有黑桃、红桃、方块、梅花，如 黑桃Q 或 Qs",
        Misspelling::NoSuit => "缺少花色，请写成 黑桃Q 或 Qs 这样",
        Misspelling::NoFace => "只有花色，没有点数，请写成 黑桃Q 或 S-Q 这样",
        Misspelling::NotACard => "不是一张牌。牌可以写成 黑桃Q、S-Q 或 Qs",
        Misspelling::SeveralCards => "不止一张牌，请用空格分开，如 黑桃A 方块K",
        Misspelling::NoSuchPosition => "不是有效的位置。位置从 1 数起，可以用 show 查看",
        _ => return truncate_escaped(&error.to_string()),
    };
    format!("「{}」{advice}", truncate_escaped(&error.token))
}

pub fn bridge(style: OutputStyle, error: &BridgeError) -> String {
    match error {
        BridgeError::NoSeat => "这副牌没有以 N:、E:、S: 或 W: 开头".into(),
        BridgeError::BadHand(hand) => {
            format!("「{}」不是 黑桃.红桃.方块.梅花 的形式", truncate_escaped(hand))
        }
        BridgeError::HandCount(count) => format!("现在有 {count} 手牌"),
        BridgeError::LongHand(len) => format!("有一手牌是 {len} 张"),
        BridgeError::Joker => "手牌里有王".into(),
        BridgeError::Twice(card) => format!("同一张牌（{}）出现了两次", style.card(*card)),
        _ => error.to_string(),
    }
}
