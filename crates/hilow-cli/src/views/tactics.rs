//! The method that a person can play by.

use cards::Face;
use plumbing::{OutputStyle, Tone};

use super::{text::heading, words};
use crate::coach::MIDPOINT;

pub fn tactics_title(style: OutputStyle) -> String {
    style.say("A method in two steps", "两步学会猜大小")
}

pub fn tactics_with_title(style: OutputStyle) -> String {
    format!("{}\n\n{}", heading(style, &tactics_title(style)), tactics(style))
}

pub fn tactics(style: OutputStyle) -> String {
    format!("{}\n\n{}", middle(style), tally(style))
}

fn middle(style: OutputStyle) -> String {
    let name = style.say("1. The middle", "1. 看中点");
    let result = style.say("25.6 points, 94% accuracy", "平均 25.6 分，准确率 94%");
    let card = words::card_in_sentence(style, MIDPOINT);
    let card = card.trim_start();
    let rule = style.say(
        format!("8 is the middle. Say higher with {card} or above, and lower with the rest."),
        format!("8 是中点：{card}及以上猜大，其余猜小。"),
    );
    format!("{}\n{}", step_title(style, &name, &result), style.wrap(&rule))
}

fn tally(style: OutputStyle) -> String {
    let name = style.say("2. The tally", "2. 会计数");
    let result = style.say("26.0 points, 97% accuracy", "平均 26.0 分，准确率 97%");
    let counting = style.say(
        "Add 1 for each 2 to 7 that you see, and take off 1 for each 9 to A.\n\
         Your own cards count too.",
        "见到 2 到 7 加 1，见到 9 到 A 减 1，自己的牌也算。",
    );
    let rule = style.say(
        "Divide the tally by the rounds left: 5 in round 1, 1 in round 5.\n\
         Drop the fraction, and add 8. That is the middle face, from 2 to A.\n\
         Say higher above that face, and lower below it.\n\
         On it, a plus tally says lower and a minus higher; at 0, use step 1.",
        "用计数除以剩余局数：第 1 局是 5，第 5 局是 1。\n\
         去掉小数，再加 8，就是中点，最小到 2，最大到 A。\n\
         比中点大就猜大，比中点小就猜小。\n\
         正好是中点：计数为正猜小，为负猜大，为 0 按第 1 步。",
    );
    let example = style.say(
        "In round 3, a tally of +7 divided by 3 gives 2: the middle is 10.",
        "例如第 3 局计数是 +7，除以 3 得 2，中点就是 10。",
    );
    let mut parts =
        vec![format!("{}\n{}", step_title(style, &name, &result), style.wrap(&counting))];
    if !style.spoken {
        parts.push(values(style));
    }
    parts.extend([style.wrap(&rule), style.wrap(&example)]);
    parts.join("\n\n")
}

/// The name of a step, and how well one plays by it.
fn step_title(style: OutputStyle, name: &str, result: &str) -> String {
    let gap = if style.spoken { "\n" } else { "  " };
    style.flow([heading(style, name), style.paint(Tone::Faint, result)], gap)
}

/// The faces, above what each adds to the tally.
fn values(style: OutputStyle) -> String {
    let faces = Face::RISING.map(|face| format!("{:>3}", face.label())).concat();
    let low = style.paint(Tone::Good, " +1".repeat(6));
    let high = style.paint(Tone::Miss, " -1".repeat(6));
    format!("{faces}\n{low}  0{high}")
}
