//! What the coach says of a game, in Chinese.

use jiff::civil::Date;
use plumbing::{OutputStyle, Tone};

use crate::{
    coach::{Judgement, Luck, Mistake, Skill, Verdict},
    engine::{Guess, Score, Turn},
    messages::signs::tone_of,
    practice::Position,
    storage::SavedGame,
};

pub const fn guess(guess: Guess) -> &'static str {
    match guess {
        Guess::Higher => "大",
        Guess::Lower => "小",
    }
}

pub fn verdict(Verdict { skill, luck }: Verdict) -> String {
    let play = match skill {
        Skill::Perfect => "你打得无可挑剔",
        Skill::Good => "你打得很好",
        Skill::Fair => "你打得还不错",
        Skill::Poor => "你多次选了胜率低的一边",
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
        Mistake::Blunder => "大失误",
    }
}

pub fn mistake(style: OutputStyle, judged: &Judgement) -> String {
    let Turn { question, guess: said, .. } = judged.turn;
    let cards = if said == Guess::Higher { judged.odds.above } else { judged.odds.below };
    format!(
        "{}，第 {} 局：拿 {} 猜{side}，可还没出现的 {} 张里有 {cards} 张比它{side}。",
        style.paint(Tone::Notice, judged.mistake().map_or("", mistake_name)),
        question.round(),
        style.card(question.card()),
        judged.odds.unseen(),
        side = guess(said)
    )
}

pub fn guess_in_words(style: OutputStyle, judged: &Judgement) -> String {
    let Turn { question, guess: said, dealer, scoring } = judged.turn;
    format!(
        "拿 {} 猜{}，庄家是 {}：{}{}。",
        style.card(question.card()),
        guess(said),
        style.card(dealer),
        if scoring.correct { "猜对" } else { "猜错" },
        judged.mistake().map(|kind| format!("，{}", mistake_name(kind))).unwrap_or_default()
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
