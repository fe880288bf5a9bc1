//! The words of the saved deck and its tables.

// The library's enums need a wildcard. This fails the checks as soon as that hides a variant.
#![deny(clippy::wildcard_enum_match_arm)]

use cards::{Game, PileName, Place, Player, PlayerCount, Ranking, SortBy, Sorting};
use plumbing::{Message, OutputStyle, plural, truncate_escaped};

use super::{action::Note, turns::piles::in_chinese};
use crate::formats::tables::words::{TableMessage, order_name, sort_name, sorting_name};

#[derive(Clone, Copy)]
pub enum DeckMessage<'a> {
    Drawn,
    Deleted,
    RoundDeleted,
    JustDrawn(Option<Player>),
    CountInHands(usize),
    CountInStock(usize),
    CountDrawn(usize),
    CountDeleted(usize),
    HandSortedBy(Player, Sorting),
    Stock,
    MovedTo(&'a Place),
    PileLabel(&'a PileName, bool),
    HiddenHand(Player, usize),
    CountInPiles(usize),
    OrderName(Ranking),
    SortName(SortBy),
    Shuffling,
    /// With the number of the usual answer.
    WhichGame(Option<usize>),
    GameName(Game),
    DealtHands,
    HowManyPlayers(PlayerCount),
    SpoilHand,
    PlayerName(Player),
    NothingDeleted,
    WhichCardFromEach,
    WhichCards,
    OneFromEach,
    WhoseCards,
}

impl Message for DeckMessage<'_> {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::Drawn => style.say("Drawn:", "已翻开："),
            Self::JustDrawn(None) => style.say("Drawn:", "翻开："),
            Self::Deleted => style.say("Deleted:", "已删："),
            Self::RoundDeleted => style.say("Deleted, one from each hand:", "每家各删一张："),
            Self::JustDrawn(Some(player)) => {
                style.say(format!("Player {player} draws:"), format!("玩家 {player} 摸到："))
            }
            Self::CountInHands(count) => {
                style.say(format!("{} in hands", plural(count, "card")), format!("手牌 {count} 张"))
            }
            Self::CountInStock(count) => {
                style.say(format!("{count} in the stock"), format!("余牌 {count} 张"))
            }
            Self::CountDrawn(count) => {
                style.say(format!("{count} drawn"), format!("已翻开 {count} 张"))
            }
            Self::CountDeleted(count) => {
                style.say(format!("{count} deleted"), format!("已删 {count} 张"))
            }
            Self::HandSortedBy(player, sorting) => style.say(
                format!("player {player} {}", sorting_name(style, sorting)),
                format!("玩家 {player} {}", sorting_name(style, sorting)),
            ),
            Self::Stock => style.say("Stock", "余牌"),
            Self::MovedTo(place) => style.say(
                format!("Moved to {}:", place_name(style, place)),
                format!("移到{}：", place_name(style, place)),
            ),
            Self::PileLabel(name, false) => {
                style.say(format!("{name}:"), format!("{}：", in_chinese(name)))
            }
            Self::PileLabel(name, true) => style
                .say(format!("{name} (face down):"), format!("{}（背面朝上）：", in_chinese(name))),
            Self::HiddenHand(player, cards) => style.say(
                format!("Player {player}: {}", plural(cards, "card")),
                format!("玩家 {player}：{cards} 张"),
            ),
            Self::CountInPiles(count) => {
                style.say(format!("{count} in piles"), format!("牌堆 {count} 张"))
            }
            Self::OrderName(ranking) => order_name(style, ranking),
            Self::SortName(by) => sort_name(style, by),
            Self::Shuffling => style.say("Shuffling", "洗牌中"),
            Self::WhichGame(None) => style.say("Which game?", "玩什么？"),
            Self::WhichGame(Some(usual)) => {
                style.say(format!("Which game? [{usual}]"), format!("玩什么？[{usual}]"))
            }
            Self::GameName(game) => style.say(game.name, game.chinese_name),
            Self::DealtHands => style.say("The hands that are dealt", "已经发好的牌"),
            Self::HowManyPlayers(usual) => {
                style.say(format!("How many players? [{usual}]"), format!("几位玩家？[{usual}]"))
            }
            Self::WhoseCards => style.say("Delete from where?", "删谁的牌？"),
            Self::OneFromEach => style.say("One from each", "每家一张"),
            Self::WhichCards => style.say(
                "Which cards? Give positions or names, such as 5 or Qs:",
                "删哪几张？输入位置或牌名，如 5 或黑桃Q：",
            ),
            Self::WhichCardFromEach => style.say(
                "Which card from each hand, in turn? Such as 1 1 1 1:",
                "每家依次删哪一张？如 1 1 1 1：",
            ),
            Self::NothingDeleted => style.say("Nothing was deleted.", "没有删牌。"),
            Self::PlayerName(player) => TableMessage::Player(player).words(style),
            Self::SpoilHand => style.say(
                "A hand is under way. Give it up? [y/N]",
                "有一局正在进行，要放弃它吗？输入 是 或 否 [否]：",
            ),
        }
    }
}

impl Message for Note {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::Started => style.say(
                "There was no saved deck, so a shuffled one of 54 cards was started.",
                "还没有存档，已经拿出一副 54 张的新牌并洗好。",
            ),
            Self::Shuffled(cards) => style.say(
                format!("Shuffled {}.", plural(cards, "card")),
                format!("已洗 {cards} 张牌。"),
            ),
            Self::Cut(Some(cards)) => {
                style.say(format!("Cut {}.", plural(cards, "card")), format!("已切 {cards} 张牌。"))
            }
            Self::Cut(None) => style.say("Cut the stock.", "已切牌。"),
            Self::Seed(seed) => style.say(
                format!("Seed: {}", truncate_escaped(seed.as_str())),
                format!("种子：{}", truncate_escaped(seed.as_str())),
            ),
            Self::NewPile(name) => style.say(
                format!("Started the pile '{name}'."),
                format!("新建了牌堆「{}」。", in_chinese(name)),
            ),
            Self::NothingMoved => style.say("There were no cards to move.", "没有可以移动的牌。"),
            Self::Redealt => style.say(
                "This is a new deal. `undo` brings the old hands back.",
                "已收牌重发了一副。用 undo（撤销）可以找回原来的手牌。",
            ),
            Self::NotShuffled => style.say(
                "These cards are not shuffled; `shuffle` mixes them.",
                "这些牌还没洗过，可以用 shuffle 洗牌。",
            ),
            Self::NoStockToShuffle => style.say(
                "The stock is empty. `shuffle` without --remaining gathers the cards.",
                "没有余牌可洗。不带 --remaining 的 shuffle 会先收牌。",
            ),
            Self::StillDeleted(1) => style.say(
                "1 deleted card stays out; `new` brings it back.",
                "已删的 1 张牌不在其中，用 new（新牌）可以找回。",
            ),
            Self::StillDeleted(count) => style.say(
                format!("{count} deleted cards stay out; `new` brings them back."),
                format!("已删的 {count} 张牌不在其中，用 new（新牌）可以找回。"),
            ),
            Self::DeckEmpty => style.say(
                "The deck is empty. `new` starts over, and `undo` goes back.",
                "牌已经删空了。用 new（新牌）换一副新牌，或用 undo 撤销。",
            ),
            Self::Refilled(cards) => style.say(
                format!(
                    "The stock ran out, and was made anew from {}.",
                    plural(cards, "played card")
                ),
                format!("余牌摸完了，已把出过的 {cards} 张牌洗回去。"),
            ),
            Self::UnderWay(player) => style.say(
                format!(
                    "A hand is under way, so its cards stay hidden. `play` goes on with \
                     player {player}."
                ),
                format!(
                    "有一局正在进行，所以不显示手牌。轮到玩家 {player}，用 \
                     play（轮流出牌）接着打。"
                ),
            ),
            Self::HandEnded => style.say("The hand has ended.", "这一局结束了。"),
            Self::Undone { steps_left: 0 } => style.say(
                "Took back the last change. There is no more to undo.",
                "已撤销上一步，没有更早的步骤了。",
            ),
            Self::Undone { steps_left } => style.say(
                format!("Took back the last change. {steps_left} more can be undone."),
                format!("已撤销上一步，还可以再撤销 {steps_left} 步。"),
            ),
        }
    }
}

pub fn place_name(style: OutputStyle, place: &Place) -> String {
    match place {
        Place::Stock => style.say("the stock", "余牌"),
        Place::Hand(player) => {
            style.say(format!("player {player}'s hand"), format!("玩家 {player} 的手牌"))
        }
        Place::Drawn => style.say("the drawn pile", "已翻开的牌"),
        Place::Deleted => style.say("the deleted cards", "已删的牌"),
        Place::Pile(name) => {
            style.say(format!("the pile '{name}'"), format!("牌堆「{}」", in_chinese(name)))
        }
        _ => place.to_string(),
    }
}
