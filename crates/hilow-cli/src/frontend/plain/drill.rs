//! The drill for the tally, line by line.

use std::io;

use cards::Card;
use plumbing::{Console, OutputStyle};

use super::{dialogue::Dialogue, words::hand};
use crate::{
    coach,
    drill::{Drill, Round},
    frontend::{drill_words, words},
    reply::Reply,
    signs::signed,
};

/// Goes through the rounds until they end or the player leaves, and tells how many were right.
pub fn drill(mut drill: Drill, console: &Console) -> io::Result<()> {
    let dialogue = &mut Dialogue::new(console);
    let style = dialogue.style;
    dialogue.heading(&drill_words::title(style))?;
    if drill.is_seeded {
        dialogue.tell(&drill_words::sets_no_record(style))?;
    }
    dialogue.tell(&drill_words::values(style))?;
    dialogue.tell(&style.say(
        "Start at 0, count every card, and give the tally after each round.",
        "从 0 开始，每张牌都要算，每局结束时报出计数。",
    ))?;
    while let Some(round) = drill.round_mut() {
        dialogue.print("")?;
        dialogue.heading(&words::round(style, round.number))?;
        if !turn_up(dialogue, round)? {
            break;
        }
        let Some(tally) = ask(dialogue)? else {
            break;
        };
        round.answer = Some(tally);
        explain(dialogue, round)?;
        drill.advance();
    }
    dialogue.print("")?;
    dialogue.heading(&words::practice_score(style, drill.right(), drill.answered()))
}

/// Names the hand and then each card of the dealer's, and tells whether the player stayed.
///
/// A person goes on with Enter. A pipe needs no time to count, and gives only its answers.
fn turn_up(dialogue: &mut Dialogue, round: &Round) -> io::Result<bool> {
    let style = dialogue.style;
    let dealer = round.dealer.map(|card| drill_words::dealer_turns_up(style, card));
    for line in [hand(style, &round.own)].into_iter().chain(dealer) {
        if !dialogue.is_interactive() {
            dialogue.tell(&line)?;
        } else if dialogue.prompt(&line, "[Enter/q]")?.is_none_or(|typed| is_quit(&typed)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Asks until there is a number, or the player leaves.
fn ask(dialogue: &mut Dialogue) -> io::Result<Option<isize>> {
    let style = dialogue.style;
    let choices = style.say("[number/q]", "[数字/q]");
    while let Some(line) = dialogue.prompt(&drill_words::question(style), &choices)? {
        if is_quit(&line) {
            break;
        }
        if let Ok(tally) = cards::fold(&line).parse() {
            return Ok(Some(tally));
        }
        dialogue.tell(&style.say(
            "Type a whole number, such as 3, 0 or -2, or q to quit.",
            "请输入整数，例如 3、0 或 -2；输入 q 退出。",
        ))?;
    }
    Ok(None)
}

fn is_quit(line: &str) -> bool {
    Reply::read(line) == Some(Reply::Quit)
}

/// Says whether the answer was right. If it was not, the cards come again with their values.
fn explain(dialogue: &mut Dialogue, round: &Round) -> io::Result<()> {
    let style = dialogue.style;
    dialogue.tell(&drill_words::result(style, round))?;
    if round.is_right() {
        return Ok(());
    }
    for card in round.own.into_iter().chain(round.dealer) {
        dialogue.tell(&with_value(style, card))?;
    }
    dialogue.tell(&drill_words::sum(style, round))?;
    drill_words::go_on(style, round).map_or(Ok(()), |line| dialogue.tell(&line))
}

fn with_value(style: OutputStyle, card: Card) -> String {
    let value = signed(coach::tally_value(card));
    let card = style.card(card);
    style.say(format!("{card}: {value}"), format!("{card}：{value}"))
}
