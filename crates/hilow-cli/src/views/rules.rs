//! The rules.

use plumbing::OutputStyle;

use super::{text::heading, words};
use crate::engine::Bonus;

pub fn rules_with_title(style: OutputStyle) -> String {
    let title = style.say("The rules of Hi-Low", "猜大小的规则");
    let next = style.say(
        "For a way to play well, run hilow tactics.",
        "想打得更好，请运行 hilow tactics 看攻略。",
    );
    [heading(style, &title), rules(style), style.wrap(&next)].join("\n\n")
}

pub fn rules(style: OutputStyle) -> String {
    let play = style.say(
        "A game is 5 rounds from one pack of 52 cards. Each round deals you 5 \
         cards, face up. For each in turn the dealer takes a card face down, and \
         you say whether YOUR card is higher or lower. Both cards are then out \
         of the game.",
        "一副 52 张牌（不含大小王）玩一盘，每盘 5 局。每局先发给你 5 张明牌；\
         轮到每一张时，庄家摸一张暗牌，由你猜「你的牌」比它大还是小。翻牌之后，\
         两张牌都不再使用。",
    );
    let scoring = style.say(
        "A streak ends with its round. The score never falls below 0. The best \
         round is 9 points, and the best game 45.",
        "连对、连错只在一局之内计算。得分最低为 0，不会扣成负数。\
         一局最多得 9 分，一盘最多得 45 分。",
    );
    [style.wrap(&play), style.wrap(&words::card_order(style)), points(style), style.wrap(&scoring)]
        .join("\n\n")
}

/// What scores how much: a table, or a line each for a screen reader.
fn points(style: OutputStyle) -> String {
    let guesses =
        [(1, style.say("A right guess", "猜对")), (0, style.say("A wrong guess", "猜错"))];
    let bonuses = Bonus::ALL.map(|bonus| (bonus.points(), bonus_name(style, bonus)));
    let mut table = style.table();
    table.set_header([style.say("For", "情形"), style.say("Points", "分数")]);
    let mut lines = Vec::new();
    for (points, event) in guesses.into_iter().chain(bonuses) {
        let points = if points == 0 { " 0".to_owned() } else { format!("{points:+}") };
        lines.push(format!("{event}{}{}", style.say(": ", "："), points.trim()));
        table.add_row([event, points]);
    }
    if style.spoken { lines.join("\n") } else { table.to_string() }
}

fn bonus_name(style: OutputStyle, bonus: Bonus) -> String {
    match bonus {
        Bonus::ThreeRight => style.say("The third right in a row", "连对三张"),
        Bonus::AllRight => style.say("All five right", "五张全对"),
        Bonus::ThreeWrong => style.say("The third wrong in a row", "连错三张"),
        Bonus::AllWrong => style.say("All five wrong", "五张全错"),
    }
}
