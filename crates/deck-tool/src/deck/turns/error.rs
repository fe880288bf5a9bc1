//! Why an answer did nothing.

use cards::{Card, Rank};
use plumbing::{Message, OutputStyle, plural, truncate_escaped};

use crate::text::rank_name;

#[derive(Debug)]
pub enum TurnError {
    /// This line is no cards and no other answer.
    NoPlay(String),
    WhichJoker,
    HowToDraw,
    HowToFlip,
    HowToGive,
    HowToGiveTurn,
    /// `take 2` could mean two cards or player 2, and between turns a bare `take` could be anybody's.
    TakeForWhom,
    /// The player has not yet asked to see their hand.
    EnterFirst,
    NotHeld(Card),
    /// The player holds only so many of a rank.
    TooFewHeld(Rank, usize),
    /// Only so many cards can be drawn or flipped.
    ShortStock(usize),
    NothingToTake,
    GiftToSelf,
    NothingToUndo,
}

impl Message for TurnError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::NoPlay(line) => style.say(
                format!(
                    "'{}' is no play. Give only faces, as in 10JQKA, or only names, as in Qs \
                     10h. Type help for the other answers.",
                    truncate_escaped(line)
                ),
                format!(
                    "看不懂「{}」。请只写点数（如 10JQKA），或只写牌名（如 黑桃Q 红桃10）；\
                     输入「帮助」看其他写法。",
                    truncate_escaped(line)
                ),
            ),
            Self::HowToFlip => style.say(
                "Type flip for one card, or a number too, as in flip 3.",
                "翻一张请输入「翻」，翻几张请写成「翻 3」这样。",
            ),
            Self::HowToGive => style.say(
                "Say to whom and what, as in: give 2 As Ks",
                "请写明给谁什么牌，如「给 2 黑桃A」；只写「给 2」是轮到玩家 2。",
            ),
            Self::TakeForWhom => style.say(
                "Say who takes the cards, as in: take for 2. For cards of the stock, type \
                 draw 2.",
                "请写明由谁收，如「替 2 收」；要摸余牌请写「摸 2」。",
            ),
            Self::NothingToTake => {
                style.say("There are no cards on the table to take.", "桌上没有可以收的牌。")
            }
            Self::GiftToSelf => style.say(
                "Those cards are yours already: name another player.",
                "这些牌已经是你的了，请写另一位玩家。",
            ),
            Self::WhichJoker => style.say(
                "Say which joker: big joker or small joker.",
                "请写明是 大王 还是 小王；两张一起出是 王炸。",
            ),
            Self::HowToDraw => style.say(
                "Type draw for one card, or a number too, as in draw 3.",
                "摸一张请输入「摸」，摸几张请写成「摸 3」这样。",
            ),
            Self::HowToGiveTurn => {
                style.say("Say whose turn it is, as in: to 2", "请写明轮到谁，如「给 2」。")
            }
            Self::EnterFirst => style.say(
                "Nothing was played. Press Enter by itself first.",
                "还没有出牌，请先只按回车。",
            ),
            Self::NotHeld(card) => style.say(
                format!("You do not hold {}.", style.card(*card)),
                format!("你手里没有 {}。", style.card(*card)),
            ),
            Self::TooFewHeld(rank, 0) => style.say(
                format!("You hold no {}.", rank_name(style, *rank)),
                format!("你手里没有 {}。", rank_name(style, *rank)),
            ),
            Self::TooFewHeld(rank, held) => style.say(
                format!(
                    "You hold only {} of the face {}.",
                    plural(held, "card"),
                    rank_name(style, *rank)
                ),
                format!("你手里只有 {held} 张 {}。", rank_name(style, *rank)),
            ),
            Self::ShortStock(0) => style.say("The stock is empty.", "没有余牌了。"),
            Self::ShortStock(cards) => style.say(
                format!("The stock has only {}.", plural(cards, "card")),
                format!("余牌只有 {cards} 张。"),
            ),
            Self::NothingToUndo => {
                style.say("There is no turn to take back.", "没有可以撤销的出牌。")
            }
        }
    }
}
