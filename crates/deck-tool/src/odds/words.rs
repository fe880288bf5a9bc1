//! The words of `odds`.

use cards::{DealPlan, Holder, Seed, Viewer, odds::Count};
use plumbing::{Message, OutputStyle, plural};

use crate::{
    numbers::{long_count, one_in},
    text::one_line,
};

#[derive(Clone, Copy)]
pub enum OddsMessage<'a> {
    Dealt(&'a DealPlan),
    /// The plan, and the condition until which player 1 draws.
    Drawn(&'a DealPlan, &'a str),
    Saved(&'a DealPlan, Viewer),
    UsualHand(&'a DealPlan),
    Counted(&'a Count, bool),
    CountedInFiles(&'a Count),
    Matched {
        found: &'a Count,
        tried: &'a Count,
    },
    OneIn(&'a str),
    Mean(&'a str),
    Sum,
    Seed(&'a Seed),
    /// A category of poker, from 0.
    Category(usize),
    Between(f64, f64),
    OddsColumn(OddsColumn),
}

impl Message for OddsMessage<'_> {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::Dealt(plan) => dealt(style, plan),
            Self::Drawn(plan, stop) => {
                let stop = one_line(stop);
                pack(style, plan)
                    + &style.say(format!(", drawn until {stop}"), format!("，摸到 {stop} 为止"))
            }
            Self::Saved(plan, viewer) => {
                saved(style, viewer) + &wild(style, plan) + &board(style, plan)
            }
            Self::UsualHand(plan) => usual_hand(style, plan),
            Self::Counted(ways, true) if *ways == 1 => {
                style.say("Exact: there is one possibility", "精确值：共 1 种可能")
            }
            Self::Counted(deals, false) if *deals == 1 => style.say("1 deal tried", "试了 1 副牌"),
            Self::Counted(ways, true) => style.say(
                format!("Exact: all {} possibilities counted", long_count(ways)),
                format!("精确值：共 {} 种可能", long_count(ways)),
            ),
            Self::Counted(deals, false) => style.say(
                format!("{} deals tried", long_count(deals)),
                format!("试了 {} 副牌", long_count(deals)),
            ),
            Self::CountedInFiles(deals) => style.say(
                format!("Deals read: {}", long_count(deals)),
                format!("读了 {} 副牌", long_count(deals)),
            ),
            Self::Matched { found, .. } if *found == 0 => {
                style.say("none met the condition", "没有符合条件的")
            }
            Self::Matched { found, tried } => style.say(
                format!("{} met the condition (1 in {})", long_count(found), one_in(found, tried)),
                format!("{} 次符合条件（1/{}）", long_count(found), one_in(found, tried)),
            ),
            Self::OneIn(times) => style.say(format!("1 in {times}"), format!("1/{times}")),
            Self::Seed(seed) => style.say("Seed: ", "种子：") + seed.as_str(),
            Self::Sum => style.say("Sum", "合计"),
            Self::Category(index) => style.say(CATEGORIES[index].0, CATEGORIES[index].1),
            Self::Mean(mean) => style.say(format!("mean {mean}"), format!("平均 {mean}")),
            Self::Between(low, high) => style.say(
                format!("95% interval {low:.3} to {high:.3}"),
                format!("95% 区间 {low:.3} 至 {high:.3}"),
            ),
            Self::OddsColumn(column) => odds_column(style, column),
        }
    }
}

#[derive(Clone, Copy)]
pub enum OddsColumn {
    Question,
    Chance,
    Odds,
    Interval,
    Fraction,
    Deals,
    Value,
}

fn odds_column(style: OutputStyle, column: OddsColumn) -> String {
    match column {
        OddsColumn::Question => style.say("Question", "问题"),
        OddsColumn::Chance => style.say("Chance", "概率"),
        OddsColumn::Odds => style.say("Odds", "约合"),
        OddsColumn::Interval => style.say("95% interval", "95% 区间"),
        OddsColumn::Fraction => style.say("Fraction", "分数"),
        OddsColumn::Deals => style.say("Deals", "副数"),
        OddsColumn::Value => style.say("Value", "数值"),
    }
}

/// The categories of poker, from the lowest.
const CATEGORIES: [(&str, &str); 9] = [
    ("High card", "高牌"),
    ("Pair", "一对"),
    ("Two pair", "两对"),
    ("Three of a kind", "三条"),
    ("Straight", "顺子"),
    ("Flush", "同花"),
    ("Full house", "葫芦"),
    ("Four of a kind", "四条"),
    ("Straight flush", "同花顺"),
];

fn saved(style: OutputStyle, viewer: Viewer) -> String {
    match viewer {
        Viewer::Player(player) => style.say(
            format!("The saved deck, as player {player} sees it"),
            format!("保存的牌，按玩家 {player} 的视角"),
        ),
        Viewer::Table => {
            style.say("The saved deck, as the table sees it", "保存的牌，按旁观者的视角")
        }
        _ => style.say("The saved deck", "保存的牌"),
    }
}

fn usual_hand(style: OutputStyle, plan: &DealPlan) -> String {
    match (plan.usual_holder(), plan.next_size()) {
        (Holder::Player(player), _) => style.say(
            format!("about player {player} unless a hand is named"),
            format!("没写哪一手就是问玩家 {player}"),
        ),
        (_, 1) => style.say("about the next card", "问的是下一张"),
        (_, cards) => {
            style.say(format!("about the next {cards} cards"), format!("问的是接下来的 {cards} 张"))
        }
    }
}

fn board(style: OutputStyle, plan: &DealPlan) -> String {
    match (plan.shown_size(), plan.community_size()) {
        (_, 0) => String::new(),
        (shown, all) => style.say(
            format!(", with {shown} of {all} shared cards showing"),
            format!("，公共牌共 {all} 张，已亮出 {shown} 张"),
        ),
    }
}

fn wild(style: OutputStyle, plan: &DealPlan) -> String {
    match plan.wild_size() {
        0 => String::new(),
        wild => style.say(format!(", {wild} wild"), format!("，百搭 {wild} 张")),
    }
}

fn pack(style: OutputStyle, plan: &DealPlan) -> String {
    let cards = plan.pack().size();
    let mut text = style.say(plural(cards, "card"), format!("{cards} 张牌"));
    if plan.pack().has_jokers() {
        text += &style.say(" with jokers", "（含大小王）");
    }
    text += &wild(style, plan);
    if let left_out @ 1.. = plan.left_out_size() {
        text += &style.say(format!(", {left_out} left out"), format!("，去掉 {left_out} 张"));
    }
    text
}

fn dealt(style: OutputStyle, plan: &DealPlan) -> String {
    let sizes = plan.hand_sizes();
    let players = sizes.len();
    let mut text = pack(style, plan);
    text += &style.say(format!(", {}", plural(players, "hand")), format!("，{players} 家"));
    if let Some(size) = sizes.first().filter(|&size| sizes.last() == Some(size)) {
        text += &style.say(format!(" of {size}"), format!("，每家 {size} 张"));
    }
    if let shared @ 1.. = plan.community_size() {
        text += &style.say(format!(", {shared} shared"), format!("，公共牌 {shared} 张"));
    }
    text
}
