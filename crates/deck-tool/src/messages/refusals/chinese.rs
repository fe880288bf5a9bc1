//! Why a command on the saved deck was refused, in Chinese.

use cards::{
    DealError, Deck, MoveError, NoSuchPlayer, PackError, Pick, Place, PlaceError, Shortage,
};
use plumbing::{Language, OutputStyle, io_cause, truncate_escaped};

use crate::{
    deck::{error::DeckError, turns::piles::in_chinese, usage::UsageError},
    messages::{
        deck::chinese::place_name,
        input::chinese::{BRIDGE_NEEDS, bridge, notation},
        language::Chinese,
        text::rank_name,
    },
};

const BRIDGE_DEAL: &str = "请先 new --game 桥牌 再 deal，或换一种 --format。";
const NO_STOCK: &str = "没有余牌了，可以用 shuffle 收牌重洗";

impl Chinese for DeckError {
    fn chinese(&self, style: OutputStyle) -> String {
        let cause = |error| io_cause(Language::Chinese, error);
        match self {
            Self::Deal(error) => match error {
                DealError::EmptyStock => NO_STOCK.into(),
                DealError::Shortage(shortage) => short_stock(shortage),
                DealError::OtherPlayers { hands } => {
                    format!(
                        "牌已经发给了 {hands} 位玩家。要接着发，请去掉 --players；要重发，请加上 --shuffle"
                    )
                }
                _ => error.to_string(),
            },
            Self::Move(error) => refused_move(style, error, "--from"),
            Self::Delete(error) => refused_move(style, error, "--player P、--round 或 --stock"),
            Self::Cut(error) if error.stock < 2 => {
                format!("切牌至少要两张，但余牌只有 {} 张", error.stock)
            }
            Self::Cut(error) => {
                format!("余牌有 {} 张，只能切 1 到 {} 张", error.stock, error.stock - 1)
            }
            Self::ChangedMeanwhile => {
                "牌刚被另一条命令改动过，所以这一步没有执行，请重新看牌".into()
            }
            Self::NoSuchPlayer(error) => no_such_player(error),
            Self::Turn(error) => error.chinese(style),
            Self::UnderWay => {
                "有一局正在进行：用 play（轮流出牌）接着打，或加上 --force 放弃这一局".into()
            }
            Self::EmptyDeck => "牌已经删空了。用 new（新牌）换一副新牌，或用 undo 撤销".into(),
            Self::NothingToUndo => {
                "没有可以撤销的步骤。用 show 看牌，或用 new（新牌）重新开始".into()
            }
            Self::SavedButNotShown(error) => {
                format!("改动已保存，但无法显示：{}。可以用 undo 撤销。", cause(error))
            }
            Self::NotBridge(error) => {
                format!("{}；{BRIDGE_NEEDS}。\n{BRIDGE_DEAL}", bridge(style, error))
            }
            Self::SeveralPacksInBridge => {
                format!("现在用的是多副牌；{BRIDGE_NEEDS}。\n{BRIDGE_DEAL}")
            }
        }
    }
}

impl Chinese for UsageError {
    fn chinese(&self, style: OutputStyle) -> String {
        match self {
            Self::BadPick(error) => notation(error),
            Self::BadFaces(error) => format!(
                "「{}」不是点数，请写成 33344、10JQKA、大王或王炸这样",
                truncate_escaped(&error.token)
            ),
            Self::BadPlace(PlaceError::Reserved(name)) => {
                format!("「{name}」是保留字，请给牌堆换个名字")
            }
            Self::BadPlace(PlaceError::Malformed(name)) => format!(
                "「{}」不是放牌的地方。请写 余牌、已翻开、已删、1 到 64 的玩家编号，或牌堆的名字（以文字开头，最多 32 个文字、数字或连字符）",
                truncate_escaped(name)
            ),
            Self::BadPlace(error) => truncate_escaped(&error.to_string()),
            Self::BadPack(PackError::Empty) => "这样一张牌也没有，请列出点数，如 9-A".into(),
            Self::BadPack(PackError::BadItem(item)) => {
                format!(
                    "「{}」不是点数、范围或 jokers，请写成 A,2-7,J-K 这样",
                    truncate_escaped(item)
                )
            }
            Self::BadPack(PackError::Backwards(item)) => format!(
                "「{}」写反了。范围按 2 到 A 的顺序，A 到 5 请写成 A,2-5",
                truncate_escaped(item)
            ),
            Self::BadPack(PackError::Twice(rank)) => {
                format!("{} 写了两次。每种牌要多张，请用 --packs", rank_name(style, *rank))
            }
            Self::BadPack(error) => truncate_escaped(&error.to_string()),
            Self::JokersBothWays => {
                "--faces 里有大小王，--no-jokers 又不要大小王，请去掉其中一个".into()
            }
            Self::NotAPile => "只有起了名字的牌堆才能翻面，请给 --to 一个名字".into(),
            Self::BadViewer(value) => format!(
                "DECK_TOOL_AS 的值是「{}」，应该是 1 到 64 的玩家编号、方位、table 或 all",
                truncate_escaped(value)
            ),
            Self::NothingToDelete => "请写明要删的牌，如 delete 5 或 delete 黑桃Q".into(),
            Self::MenuNeedsTables => "菜单和 play 只显示表格，请去掉 --format".into(),
        }
    }
}

/// `flags` are those with which the command can say where a card lies.
fn refused_move(style: OutputStyle, error: &MoveError, flags: &str) -> String {
    match error {
        MoveError::NoSuchPile(name, piles) if piles.is_empty() => {
            format!("没有牌堆「{}」，现在一个牌堆也没有。把牌移过去就会新建", in_chinese(name))
        }
        MoveError::NoSuchPile(name, piles) => format!(
            "没有牌堆「{}」，现有的牌堆是：{}",
            in_chinese(name),
            piles.iter().map(in_chinese).collect::<Vec<_>>().join("、")
        ),
        MoveError::TooManyPiles => format!("牌堆最多 {} 个，请先清空一个", Deck::MAX_PILES),
        MoveError::TooFew { place: Place::Stock, len: 0, .. } => {
            "没有余牌了，可以用 shuffle 收牌重洗".into()
        }
        MoveError::TooFew { place, len: 0, .. } => format!("{}已经空了", place_name(place)),
        MoveError::TooFew { place, wanted, len } => {
            format!("需要 {wanted} 张牌，但{}只有 {len} 张，请少要几张", place_name(place))
        }
        MoveError::PastTheEnd { place, position, len: 0 } => {
            format!("没有第 {position} 张牌：{}已经空了。可以用 show 看牌", place_name(place))
        }
        MoveError::PastTheEnd { place, position, len } => {
            format!("没有第 {position} 张牌：{}只有 {len} 张（1 到 {len}）", place_name(place))
        }
        MoveError::WhichPlace(position) => match position {
            None => {
                format!(
                    "已经发过牌了，请说明是谁的牌：用 {} 指定一处",
                    flags.replace("、--round", "")
                )
            }
            Some(position) => {
                format!("已经发过牌了，请说明是谁的第 {position} 张：用 {flags} 指定一处")
            }
        },
        MoveError::NotInPack(card) => {
            format!("这副牌里没有 {}，用 new（新牌）可以换一副 54 张的牌", style.card(*card))
        }
        MoveError::Deleted(card) => format!(
            "{} 已经删掉了，用 move --from deleted、undo 或 new 可以找回",
            style.card(*card)
        ),
        MoveError::Elsewhere(card, place) => format!(
            "{} 不在{}里，可以用 show 看它在哪儿",
            style.card(*card),
            place.as_ref().map_or("任何人的手牌".into(), place_name)
        ),
        MoveError::OutOfSight(card) => {
            format!("看得见的牌里没有 {}。看不见的牌请按位置来拿", style.card(*card))
        }
        MoveError::RankOutOfSight(rank) => {
            format!("那里看不见 {}。看不见的牌请按位置来拿", rank_name(style, *rank))
        }
        MoveError::TooFewOfRank(rank, place, 0) => {
            format!("{}里没有 {}", place_name(place), rank_name(style, *rank))
        }
        MoveError::TooFewOfRank(rank, place, held) => {
            format!("{}里只有 {held} 张 {}，不够", place_name(place), rank_name(style, *rank))
        }
        MoveError::Twice(pick) => match pick {
            Pick::At(position) => {
                format!("第 {position} 张写了两次，每张只写一次就行")
            }
            Pick::Named(card) => {
                format!("同一张牌（{}）写了两次，每张只写一次就行", style.card(*card))
            }
        },
        MoveError::NobodyHolds => "没有玩家手里有牌，请先用 deal 发牌".into(),
        MoveError::RoundSize { expected, given } => {
            format!("还有牌的玩家每人要删一张：应该给 {expected} 张，现在给了 {given} 张")
        }
        MoveError::NoSuchPlayer(error) => no_such_player(error),
        _ => error.to_string(),
    }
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
