//! The words that several pages or front ends share.
//!
//! Here and in every other sentence of the game, the English keeps to ASCII so that it shows in any
//! terminal. The Chinese uses no sign of ambiguous width, and has 局 for a round and 盘 for a game.

use cards::{Card, Suit};
use plumbing::{OutputStyle, plural};

use super::text::fitting;
use crate::{
    coach::{Chance, Luck, MIDPOINT, Mistake, Odds, Skill, Tally, Tip, Verdict},
    engine::{Guess, Score},
    signs::{signed, suit_order},
};

/// In Chinese a sign such as ♠6 has a space on either side, and a name has none.
pub fn card_in_sentence(style: OutputStyle, card: Card) -> String {
    let name = style.card(card);
    if style.spoken { name } else { style.say(&name, format!(" {name} ")) }
}

pub fn card_order(style: OutputStyle) -> String {
    if style.spoken {
        return style.say(
            "2 is low and ace is high. Between equal faces the suit decides, from \
             low to high: clubs, diamonds, hearts, spades.",
            "2 最小，A 最大；同点时比花色，从小到大是梅花、方块、红桃、黑桃。",
        );
    }
    let suits = suit_order(style, &Suit::ALL);
    style.say(
        format!("2 is low and ace is high. Equal faces go {suits}."),
        format!("2 最小，A 最大；同点时 {suits}。"),
    )
}

pub fn guess(style: OutputStyle, guess: Guess) -> String {
    match guess {
        Guess::Higher => style.say("higher", "大"),
        Guess::Lower => style.say("lower", "小"),
    }
}

pub fn dealer(style: OutputStyle) -> String {
    style.say("Dealer", "庄家")
}

pub fn daily(style: OutputStyle) -> String {
    style.say("Daily", "每日牌局")
}

pub fn helped(style: OutputStyle) -> String {
    style.say("Helped", "已用提示")
}

pub fn replay(style: OutputStyle) -> String {
    style.say("Replay", "重玩")
}

pub fn new_record(style: OutputStyle) -> String {
    style.say("A new record!", "新纪录！")
}

pub fn replay_sets_no_record(style: OutputStyle) -> String {
    style.say("A deal begun before sets no record.", "这副牌以前玩过，不计入最高分。")
}

pub fn score_column(style: OutputStyle) -> String {
    style.say("Score", "得分")
}

pub fn games(style: OutputStyle, games: u64) -> String {
    style.say(plural(games, "game"), format!("共 {games} 盘"))
}

pub fn best(style: OutputStyle, score: Score) -> String {
    style.say(format!("Best {score}"), format!("最高 {score}"))
}

pub fn mean(style: OutputStyle, mean: f64) -> String {
    style.say(format!("Mean {mean:.2}"), format!("平均 {mean:.2}"))
}

pub fn accuracy(style: OutputStyle, share: Chance) -> String {
    style.say(format!("Accuracy {share}"), format!("准确率 {share}"))
}

pub fn streak(style: OutputStyle, days: usize) -> String {
    style.say(format!("{days}-day streak"), format!("连续 {days} 天"))
}

pub fn best_streak(style: OutputStyle, days: usize) -> String {
    style.say(format!("Best streak {days}"), format!("最长 {days} 天"))
}

pub fn mistake_name(style: OutputStyle, kind: Mistake) -> String {
    match kind {
        Mistake::Slip => style.say("slip", "小失误"),
        Mistake::Blunder => style.say("blunder", "严重失误"),
        Mistake::CountingMiss => style.say("counting miss", "记牌失误"),
    }
}

/// The likelier guess, and its chance.
pub fn advice(style: OutputStyle, odds: Odds) -> String {
    let Some(best) = odds.favourite() else {
        return style.say("Say either: 50%", "五五开：胜率 50%");
    };
    let side = guess(style, best);
    let chance = odds.chance(best);
    style.say(format!("Say {side}: {chance}"), format!("建议猜{side}：胜率 {chance}"))
}

pub fn verdict(style: OutputStyle, Verdict { skill, luck }: Verdict) -> String {
    let play = match skill {
        Skill::Perfect => style.say("You played perfectly", "你打得无可挑剔"),
        Skill::Good => style.say("You played well", "你打得很好"),
        Skill::Fair => style.say("You played fairly well", "你打得还不错"),
        Skill::Poor => style.say("You made costly mistakes", "你的失误代价不小"),
    };
    let cards = match (luck, skill == Skill::Poor) {
        (Luck::Ordinary, _) => style.say(", with ordinary luck.", "，手气一般。"),
        (Luck::Good, true) => style.say(", but were lucky.", "，好在手气不错。"),
        (Luck::Good, false) => style.say(" and were lucky.", "，手气也好。"),
        (Luck::Bad, true) => style.say(" and were unlucky.", "，手气也不好。"),
        (Luck::Bad, false) => style.say(", but were unlucky.", "，只是手气不好。"),
    };
    let sentence = play + &cards;
    // Where the English is too long for a line, it breaks at its comma.
    style.flow(sentence.split_inclusive(',').map(|clause| clause.trim().to_owned()), " ")
}

pub fn tip(style: OutputStyle, tip: Tip) -> String {
    let middle = card_in_sentence(style, MIDPOINT);
    match tip {
        Tip::UseTheMiddle => style.say(
            format!(
                "Tip: 8 is the middle. Say higher with {middle} or above, and lower \
                 with the rest."
            ),
            format!("建议：8 是中点，从{middle}起才猜大。"),
        ),
        Tip::TrustTheMiddle => style.say(
            format!("Tip: trust the middle in close calls too. Higher starts at {middle}."),
            format!("建议：拿不准时也要相信中点，从{middle}起猜大。"),
        ),
        Tip::KeepTheTally => style.say(
            "Tip: the middle moves as cards are played. Keep the tally to follow it.",
            "建议：中点会随出过的牌移动，用计数跟上它。",
        ),
        Tip::RecallTheCards => style.say(
            "Tip: the tally is only a guide. Recall which cards near yours are gone.",
            "建议：计数只是估算，再想想相近的牌出过哪些。",
        ),
        Tip::KeepItUp => style.say(
            "Every guess followed the odds. The rest is up to the cards.",
            "每次都选了胜率高的一边，剩下的看手气。",
        ),
    }
}

/// The tally, its middle face, and the guess that follows from them: a sentence each.
pub fn method(style: OutputStyle, tally: Tally) -> [String; 2] {
    [tally_and_middle(style, tally), method_says(style, tally)]
}

pub fn tally_and_middle(style: OutputStyle, tally: Tally) -> String {
    let count = signed(tally.count);
    let face = tally.middle().label();
    if tally.middle_stops() {
        style.say(
            format!("Tally {count}, and the middle stops at {face}."),
            format!("计数 {count}，中点到 {face} 为止。"),
        )
    } else {
        style.say(format!("Tally {count}, middle {face}."), format!("计数 {count}，中点 {face}。"))
    }
}

/// The guess of the method, or the likelier one where the method is against the odds.
pub fn method_says(style: OutputStyle, tally: Tally) -> String {
    let Some(better) = tally.better_guess() else {
        let side = guess(style, tally.guess());
        return style.say(format!("The method says {side}."), format!("按攻略应猜{side}。"));
    };
    let side = guess(style, better);
    let full = style.say(
        format!("The tally is not enough here: the unseen cards favour {side}."),
        format!("这里光靠计数不够：看记牌器应猜{side}。"),
    );
    let brief = style.say(
        format!("Tally not enough: cards favour {side}."),
        format!("计数不够：看记牌器应猜{side}。"),
    );
    fitting(style, full, brief)
}

/// Sentences one after another. A line breaks between two of them rather than inside one.
pub fn sentences(style: OutputStyle, sentences: impl IntoIterator<Item = String>) -> String {
    style.wrap(&style.flow(sentences, style.language.pick(" ", "")))
}
