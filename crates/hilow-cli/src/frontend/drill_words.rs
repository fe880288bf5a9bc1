//! The words of the drill, which the plain and the full-screen front end share.

use cards::Card;
use plumbing::OutputStyle;

use crate::{
    drill::Round,
    engine::ROUNDS,
    signs::{signed, tone_of},
    views::words::card_in_sentence,
};

/// The name of the drill.
pub fn title(style: OutputStyle) -> String {
    style.say("Keep the tally", "计数练习")
}

/// What each card counts.
pub fn values(style: OutputStyle) -> String {
    style.say("2 to 7 count +1, and 9 to A count -1.", "2 到 7 加 1，9 到 A 减 1。")
}

/// What it costs to see the cards of a seed.
pub fn sets_no_record(style: OutputStyle) -> String {
    style.say("Later games on this seed set no record.", "以后再玩这个种子，不计入最高分。")
}

/// The dealer's latest card.
pub fn dealer_turns_up(style: OutputStyle, card: Card) -> String {
    let card = card_in_sentence(style, card);
    let card = card.trim_end();
    style.say(format!("The dealer has {card}."), format!("庄家翻出{card}。"))
}

/// What is asked at the end of a round.
pub fn question(style: OutputStyle) -> String {
    style.say("What is the tally now?", "现在的计数是多少？")
}

/// Whether the answer was right, and what the tally is.
pub fn result(style: OutputStyle, round: &Round) -> String {
    let tally = signed(round.tally());
    let text = match round.wrong_answer().map(signed) {
        Some(said) => style.say(
            format!("You said {said}, but the tally is {tally}."),
            format!("你答 {said}，其实计数是 {tally}。"),
        ),
        None => {
            style.say(format!("Right! The tally is {tally}."), format!("答对了！计数是 {tally}。"))
        }
    };
    style.paint(tone_of(round.is_right()), text)
}

/// How the tally came about.
pub fn sum(style: OutputStyle, round: &Round) -> String {
    let before = signed(round.before);
    let change = signed(round.change());
    style.say(
        format!("Before, it was {before}. These cards add {change}."),
        format!("原来是 {before}，这十张牌合计 {change}。"),
    )
}

/// Where the next round starts, if there is one.
pub fn go_on(style: OutputStyle, round: &Round) -> Option<String> {
    let tally = signed(round.tally());
    (round.number < ROUNDS)
        .then(|| style.say(format!("Go on from {tally}."), format!("请从 {tally} 接着数。")))
}
