//! What the coach says of a game, in Chinese.

use cards::Card;
use jiff::civil::Date;
use plumbing::{OutputStyle, Tone};

use crate::{
    coach::{Judgement, Luck, MIDPOINT, Mistake, Odds, Skill, Tip, Verdict},
    engine::{Guess, Score, Turn},
    practice::Position,
    signs::{card_in_column, signed, tone_of},
    storage::SavedGame,
};

pub const fn guess(guess: Guess) -> &'static str {
    match guess {
        Guess::Higher => "大",
        Guess::Lower => "小",
    }
}

/// A card within a sentence. A sign such as ♠6 has a space on either side, and a name has none.
pub fn card_name(style: OutputStyle, card: Card) -> String {
    if style.spoken { style.card(card) } else { format!(" {} ", style.card(card)) }
}

pub fn verdict(Verdict { skill, luck }: Verdict) -> String {
    let play = match skill {
        Skill::Perfect => "你打得无可挑剔",
        Skill::Good => "你打得很好",
        Skill::Fair => "你打得还不错",
        Skill::Poor => "你的失误代价不小",
    };
    let cards = match (skill, luck) {
        (Skill::Poor, Luck::Good) => "好在手气不错",
        (Skill::Poor, Luck::Bad) => "手气也不好",
        (_, Luck::Good) => "手气也好",
        (_, Luck::Ordinary) => "手气一般",
        (_, Luck::Bad) => "只是手气不好",
    };
    format!("{play}，{cards}。")
}

pub const fn mistake_name(kind: Mistake) -> &'static str {
    match kind {
        Mistake::Slip => "小失误",
        Mistake::Blunder => "严重失误",
        Mistake::CountingMiss => "记牌失误",
    }
}

pub fn tip(style: OutputStyle, tip: Tip) -> String {
    let middle = card_name(style, MIDPOINT);
    match tip {
        Tip::UseTheMiddle => format!("建议：8 是中点，从{middle}起才猜大。"),
        Tip::TrustTheMiddle => format!("建议：拿不准时也要相信中点，从{middle}起猜大。"),
        Tip::KeepTheTally => "建议：中点会随出过的牌移动，用计数跟上它。".into(),
        Tip::RecallTheCards => "建议：计数只是估算，再想想相近的牌出过哪些。".into(),
        Tip::KeepItUp => "每次都选了胜率高的一边，剩下的看手气。".into(),
    }
}

pub fn mistake(style: OutputStyle, judged: &Judgement) -> String {
    let Turn { question, guess: said, .. } = judged.turn;
    format!(
        "第 {} 局，{}：拿{}猜{}，胜率 {}。",
        question.round(),
        style.paint(Tone::Notice, judged.mistake().map_or("", mistake_name)),
        card_name(style, question.card()),
        guess(said),
        judged.chance(),
    )
}

/// The likelier guess, and its chance.
pub fn advice(odds: Odds) -> String {
    match odds.favourite() {
        Some(best) => format!("建议猜{}：胜率 {}", guess(best), odds.chance(best)),
        None => "五五开：胜率 50%".into(),
    }
}

pub fn guess_in_words(style: OutputStyle, judged: &Judgement) -> String {
    let Turn { question, guess: said, dealer, scoring } = judged.turn;
    let result = match (scoring.correct, judged.mistake().map(mistake_name)) {
        (true, None) => "猜对".into(),
        (false, None) => "猜错".into(),
        (true, Some(kind)) => format!("侥幸猜对（{kind}）"),
        (false, Some(kind)) => format!("猜错（{kind}）"),
    };
    format!(
        "拿{}猜{}，胜率 {}。庄家是{}：{result}。",
        card_name(style, question.card()),
        guess(said),
        judged.chance(),
        card_name(style, dealer).trim_end(),
    )
}

pub fn share_title(day: Option<Date>, game: &SavedGame) -> String {
    let day = day.map(|day| format!(" {day}")).unwrap_or_default();
    let remark = match (game.helped, game.repeat) {
        (true, _) => "（已用提示）",
        (_, true) => "（重玩）",
        _ => "",
    };
    format!("猜大小{day}：{}/{}{remark}", game.score(), Score::MAX)
}

pub fn practice_result(style: OutputStyle, position: &Position) -> String {
    let text = match (position.is_right(), position.is_mistake()) {
        (true, true) => "答对了！这一题不会再出。",
        (true, false) => "答对了！",
        (false, true) => "选了胜率低的一边，下次还会再出。",
        (false, false) => "选了胜率低的一边。",
    };
    style.paint(tone_of(position.is_right()), text)
}

pub fn missed(style: OutputStyle, position: &Position) -> String {
    let odds = position.odds();
    let best = odds.favourite().unwrap_or(Guess::Higher);
    format!(
        "{}，第 {} 局，计数 {:>2}：猜{}胜率 {}",
        card_in_column(style, position.question.card()),
        position.question.round(),
        signed(position.tally().count),
        guess(best),
        odds.chance(best)
    )
}
