//! The lines that several screens with a table of cards share.

use plumbing::{OutputStyle, Tone};

use crate::{
    coach::Odds,
    engine::{Question, Score},
    frontend::words,
    views::{self, fitting},
};

/// The score, for the top bar.
pub fn score(style: OutputStyle, score: Score) -> String {
    style.paint(Tone::Strong, style.say(format!("Score {score}"), format!("得分 {score}")))
}

/// The question, in as many words as fit on a line.
pub fn prompt(style: OutputStyle, question: &Question) -> String {
    let card = style.card(question.card());
    let brief = style
        .say(format!("Is YOUR {card} higher or lower?"), format!("你的 {card} 比暗牌大还是小？"));
    fitting(style, words::ask(style, question.card()), brief)
}

/// The count, in as many words as fit on a line.
pub fn hint(style: OutputStyle, question: &Question) -> String {
    let odds = Odds::of(question);
    let advice = views::words::advice(style, odds);
    let card = style.card(question.card());
    let below = odds.below;
    let unseen = odds.unseen();
    let brief = style.say(
        format!("{advice}. {card} beats {below} of {unseen}."),
        format!("{advice}，{unseen} 张里{card}大过 {below} 张"),
    );
    fitting(style, words::hint(style, question), brief)
}
