//! Why a move was refused, in Chinese.

use cards::{Deck, MoveError, Pick, Place, Rank};
use plumbing::OutputStyle;

use super::refusals::no_such_player;

/// `flags` are those with which the command can say where a card lies.
pub fn explain(style: OutputStyle, error: &MoveError, flags: &str) -> String {
    match error {
        MoveError::NoSuchPile(name, piles) if piles.is_empty() => {
            format!("没有牌堆「{name}」，现在一个牌堆也没有。把牌移过去就会新建")
        }
        MoveError::NoSuchPile(name, piles) => format!(
            "没有牌堆「{name}」，现有的牌堆是：{}",
            piles.iter().map(cards::PileName::as_str).collect::<Vec<_>>().join("、")
        ),
        MoveError::TooManyPiles => format!("牌堆最多 {} 个，请先清空一个", Deck::MAX_PILES),
        MoveError::TooFew { place: Place::Stock, len: 0, .. } => {
            "没有余牌了，可以用 shuffle 收牌重洗".into()
        }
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
            format!("这副牌里没有 {}，用 new 可以换一副 54 张的牌", style.card(*card))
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

pub fn place_name(place: &Place) -> String {
    match place {
        Place::Stock => "余牌".into(),
        Place::Hand(player) => format!("玩家 {player} 的手牌"),
        Place::Drawn => "已翻开的牌".into(),
        Place::Deleted => "已删的牌".into(),
        Place::Pile(name) => format!("牌堆「{name}」"),
        _ => place.to_string(),
    }
}

pub fn rank_name(style: OutputStyle, rank: Rank) -> String {
    match rank {
        Rank::Face(face) => face.to_string(),
        Rank::Joker(joker) => style.card(joker.into()),
    }
}
