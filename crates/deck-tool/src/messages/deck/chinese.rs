//! The saved deck and its tables, in Chinese.

use cards::{Order, Place, Ranking, SortBy, Sorting};
use plumbing::{OutputStyle, truncate_escaped};

use super::DeckMessage;
use crate::{
    deck::{action::Note, turns::piles::in_chinese},
    messages::language::Chinese,
};

impl Chinese for DeckMessage<'_> {
    fn chinese(&self, _: OutputStyle) -> String {
        match *self {
            Self::Player(player) => format!("玩家 {player}"),
            Self::Drawn => "已翻开：".into(),
            Self::Deleted => "已删：".into(),
            Self::RoundDeleted => "每家各删一张：".into(),
            Self::JustDrawn(None) => "翻开：".into(),
            Self::JustDrawn(Some(player)) => format!("玩家 {player} 摸到："),
            Self::CardCount(count) => format!("共 {count} 张"),
            Self::CountInHands(count) => format!("手牌 {count} 张"),
            Self::CountInStock(count) => format!("余牌 {count} 张"),
            Self::CountDrawn(count) => format!("已翻开 {count} 张"),
            Self::CountDeleted(count) => format!("已删 {count} 张"),
            Self::SortedBy(sorting) => sorting_name(sorting),
            Self::HandSortedBy(player, sorting) => {
                format!("玩家 {player} {}", sorting_name(sorting))
            }
            Self::Stock => "余牌".into(),
            Self::Undealt => "没发的牌：".into(),
            Self::MovedTo(place) => format!("移到{}：", place_name(place)),
            Self::PileLabel(name, false) => format!("{}：", in_chinese(name)),
            Self::PileLabel(name, true) => format!("{}（背面朝上）：", in_chinese(name)),
            Self::HiddenHand(player, cards) => format!("玩家 {player}：{cards} 张"),
            Self::CountInPiles(count) => format!("牌堆 {count} 张"),
            Self::OrderName(ranking) => order_name(ranking),
            Self::SortName(by) => sort_name(by).into(),
            Self::Shuffling => "洗牌中".into(),
        }
    }
}

impl Chinese for Note {
    fn chinese(&self, _: OutputStyle) -> String {
        match self {
            Self::Started => "还没有存档，已经拿出一副 54 张的新牌并洗好。".into(),
            Self::Shuffled(cards) => format!("已洗 {cards} 张牌。"),
            Self::Cut(Some(cards)) => format!("已切 {cards} 张牌。"),
            Self::Cut(None) => "已切牌。".into(),
            Self::Seed(seed) => format!("种子：{}", truncate_escaped(seed.as_str())),
            Self::NewPile(name) => format!("新建了牌堆「{}」。", in_chinese(name)),
            Self::NothingMoved => "没有可以移动的牌。".into(),
            Self::Redealt => "已收牌重发了一副。用 undo（撤销）可以找回原来的手牌。".into(),
            Self::NotShuffled => "这些牌还没洗过，可以用 shuffle 洗牌。".into(),
            Self::NoStockToShuffle => "没有余牌可洗。不带 --remaining 的 shuffle 会先收牌。".into(),
            Self::StillDeleted(count) => {
                format!("已删的 {count} 张牌不在其中，用 new（新牌）可以找回。")
            }
            Self::DeckEmpty => "牌已经删空了。用 new（新牌）换一副新牌，或用 undo 撤销。".into(),
            Self::Refilled(cards) => format!("余牌摸完了，已把出过的 {cards} 张牌洗回去。"),
            Self::UnderWay(player) => format!(
                "有一局正在进行，所以不显示手牌。轮到玩家 {player}，用 play（轮流出牌）接着打。"
            ),
            Self::HandEnded => "这一局结束了。".into(),
            Self::Undone { steps_left: 0 } => "已撤销上一步，没有更早的步骤了。".into(),
            Self::Undone { steps_left } => format!("已撤销上一步，还可以再撤销 {steps_left} 步。"),
        }
    }
}

fn sorting_name(sorting: Sorting) -> String {
    let reversed = if sorting.is_reversed() { "，倒序" } else { "" };
    format!("{}，{}{reversed}", sort_name(sorting.by()), order_name(sorting.ranking()))
}

const fn sort_name(by: SortBy) -> &'static str {
    match by {
        SortBy::Face => "按点数",
        SortBy::Suit => "按花色",
    }
}

pub fn order_name(ranking: Ranking) -> String {
    let name = match ranking.order() {
        _ if ranking.is_list() => format!("{} 最大", ranking.to_string().replace(',', " ")),
        Order::AceHigh => "A 最大".into(),
        Order::AceLow => "A 最小".into(),
        Order::DouDizhu => "斗地主顺序".into(),
        _ => ranking.to_string(),
    };
    let Some(suit) = ranking.trump() else {
        return name;
    };
    let suit = ["梅花", "方块", "红桃", "黑桃"][suit as usize];
    format!("{name}，{suit}为主")
}

pub fn place_name(place: &Place) -> String {
    match place {
        Place::Stock => "余牌".into(),
        Place::Hand(player) => format!("玩家 {player} 的手牌"),
        Place::Drawn => "已翻开的牌".into(),
        Place::Deleted => "已删的牌".into(),
        Place::Pile(name) => format!("牌堆「{}」", in_chinese(name)),
        _ => place.to_string(),
    }
}
