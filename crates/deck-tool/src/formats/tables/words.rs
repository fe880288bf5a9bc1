//! The words in tables and hand records.

// The library's enums need a wildcard. This fails the checks as soon as that hides a variant.
#![deny(clippy::wildcard_enum_match_arm)]

use cards::{Order, Player, Ranking, Seat, SortBy, Sorting};
use plumbing::{Message, OutputStyle, plural, truncate_escaped};

use crate::deal::Vulnerable;

#[derive(Clone, Copy)]
pub enum TableMessage<'a> {
    CardCount(usize),
    Player(Player),
    SortedBy(Sorting),
    Undealt,
    DealName(u64),
    BoardName(&'a str),
    Dealer(Seat),
    SeatLetter(Seat),
    Vulnerable(Vulnerable),
    Points,
    /// Whose hand is shown, and its high-card points.
    OwnHand(Seat, &'a str),
    HandRecord,
    /// These two stand before and after a contract.
    Contract,
    Declarer(Seat),
    PassedOut,
    Lead,
    /// Declarer's tricks.
    Result(u8),
    Fingerprint(&'a str),
    /// The score of North-South. It is given for the side that scores.
    Par(i32),
}

impl Message for TableMessage<'_> {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::CardCount(count) => style.say(plural(count, "card"), format!("共 {count} 张")),
            Self::Player(player) => style.say(format!("Player {player}"), format!("玩家 {player}")),
            Self::SortedBy(sorting) => sorting_name(style, sorting),
            Self::Undealt => style.say("Undealt:", "没发的牌："),
            Self::DealName(number) => {
                style.say(format!("Deal {number}"), format!("第 {number} 副"))
            }
            Self::BoardName(name) => style.say(
                format!("Board {}", truncate_escaped(name)),
                format!("第 {} 副", truncate_escaped(name)),
            ),
            Self::Dealer(seat) => style.say(
                format!("Dealer {}", seat_name(style, seat)),
                format!("{}发牌", seat_name(style, seat)),
            ),
            Self::SeatLetter(seat) => style.say(seat.letter(), seat_name(style, seat)),
            Self::Vulnerable(sides) => style.say(
                format!("{} vul", ["None", "N-S", "E-W", "Both"][sides as usize]),
                ["双方无局", "南北有局", "东西有局", "双方有局"][sides as usize],
            ),
            Self::Points => style.say("HCP", "大牌点"),
            Self::OwnHand(seat, points) => style.say(
                format!("{}, {points} HCP", seat_name(style, seat)),
                format!("{}家 {points} 点", seat_name(style, seat)),
            ),
            Self::HandRecord => style.say("Hand record", "牌型图"),
            Self::Contract => style.say("Contract: ", "定约："),
            Self::Declarer(seat) => style.say(
                format!(" by {}", seat_name(style, seat)),
                format!("，{}家坐庄", seat_name(style, seat)),
            ),
            Self::PassedOut => style.say("Passed out", "四家不叫"),
            Self::Lead => style.say("Lead: ", "首攻："),
            Self::Result(tricks) => style
                .say(format!("Result: {}", plural(tricks, "trick")), format!("结果：{tricks} 墩")),
            Self::Fingerprint(digits) => {
                style.say(format!("Seal fingerprint: {digits}"), format!("封条指纹：{digits}"))
            }
            Self::Par(0) => style.say("Par 0, all pass", "最佳 0，不叫"),
            Self::Par(score @ 1..) => {
                style.say(format!("Par N-S {score}"), format!("最佳 南北 {score}"))
            }
            Self::Par(score) => {
                style.say(format!("Par E-W {}", -score), format!("最佳 东西 {}", -score))
            }
        }
    }
}

pub fn sorting_name(style: OutputStyle, sorting: Sorting) -> String {
    let mut parts = vec![sort_name(style, sorting.by()), order_name(style, sorting.ranking())];
    parts.extend(sorting.is_reversed().then(|| style.say("reversed", "倒序")));
    parts.join(style.language.pick(", ", "，"))
}

pub fn order_name(style: OutputStyle, ranking: Ranking) -> String {
    let name = match ranking.order() {
        _ if ranking.is_list() => style.say(
            format!("{} high", ranking.to_string().replace(',', " ")),
            format!("{} 最大", ranking.to_string().replace(',', " ")),
        ),
        Order::AceHigh => style.say("ace high", "A 最大"),
        Order::AceLow => style.say("ace low", "A 最小"),
        Order::DouDizhu => style.say("Dou Dizhu order", "斗地主顺序"),
        _ => ranking.to_string(),
    };
    let Some(suit) = ranking.trump() else { return name };
    let suit = style.suit_name(suit);
    style.say(format!("{name}, {suit} trumps"), format!("{name}，{suit}为主"))
}

pub fn seat_name(style: OutputStyle, seat: Seat) -> String {
    match seat {
        Seat::North => style.say("North", "北"),
        Seat::East => style.say("East", "东"),
        Seat::South => style.say("South", "南"),
        Seat::West => style.say("West", "西"),
    }
}

pub fn sort_name(style: OutputStyle, by: SortBy) -> String {
    match by {
        SortBy::Face => style.say("by face", "按点数"),
        SortBy::Suit => style.say("by suit", "按花色"),
    }
}
