//! Practice, line by line.

use std::io;

use plumbing::{Console, OutputStyle};

use super::{dialogue::Dialogue, words::hand};
use crate::{
    engine::Guess,
    frontend::{report_warning, words},
    practice::{Position, Practice},
    reply::Reply,
    storage::GameStore,
    views,
};

pub fn practise(mut store: GameStore, console: &Console) -> Result<(), plumbing::Error> {
    store.refresh();
    let mut dialogue = Dialogue::new(console);
    let style = dialogue.style;
    dialogue.heading(&words::practice_title(style))?;
    while play_set(Practice::start(&mut store)?, &mut dialogue, &mut store, console)? {
        dialogue.print("")?;
        if !dialogue.confirm(&style.say("Another set?", "再来一组？"))? {
            break;
        }
    }
    Ok(())
}

/// Asks the positions of a set, sums it up, and tells whether the player stayed to its end.
pub fn play_set(
    mut practice: Practice,
    dialogue: &mut Dialogue,
    store: &mut GameStore,
    console: &Console,
) -> io::Result<bool> {
    let style = dialogue.style;
    dialogue.tell(&what_to_type(style))?;
    report_warning(store, console);
    while let Some(position) = practice.position() {
        dialogue.print("")?;
        dialogue.heading(&words::practice_number(style, &practice, position))?;
        let Some(guess) = ask(dialogue, position)? else {
            break;
        };
        practice.answer(guess, store);
        report_warning(store, console);
        practice.position().map_or(Ok(()), |position| explain(dialogue, position))?;
        practice.advance();
    }
    dialogue.print("")?;
    dialogue.heading(&words::practice_score(style, practice.right(), practice.answered()))?;
    let is_over = practice.position().is_none();
    if is_over {
        dialogue.print(&views::missed(style, &practice))?;
    }
    Ok(is_over)
}

fn explain(dialogue: &mut Dialogue, position: &Position) -> io::Result<()> {
    let style = dialogue.style;
    dialogue.tell(&words::practice_result(style, position))?;
    if !position.defeats_tally() {
        let tally = position.tally();
        dialogue.tell(&words::tally_worked(style, tally))?;
        if tally.distance() == 0 {
            dialogue.tell(&words::on_the_middle(style, tally.count))?;
        }
    }
    dialogue.tell(&words::hint(style, &position.question))
}

fn ask(dialogue: &mut Dialogue, position: &Position) -> io::Result<Option<Guess>> {
    let style = dialogue.style;
    let question = &position.question;
    dialogue.tell(&words::round(style, question.round()))?;
    dialogue.tell(&words::tally(style, position.tally().count))?;
    dialogue.tell(&hand(style, question.unplayed()))?;
    if position.defeats_tally() {
        dialogue.tell(&words::tally_is_not_enough(style))?;
        dialogue.print(&views::unseen_cards(style, question.unseen()))?;
    }
    while let Some(line) = dialogue.prompt(&words::ask(style, question.card()), "[h/l/q]")? {
        match Reply::read(&line) {
            Some(Reply::Guess(guess)) => return Ok(Some(guess)),
            Some(Reply::Quit) => break,
            Some(Reply::UnseenCards) => {
                dialogue.print(&views::unseen_cards(style, question.unseen()))?;
            }
            Some(Reply::Rules) => dialogue.print(&views::rules(style))?,
            Some(Reply::Tactics) => dialogue.print(&views::tactics(style))?,
            Some(Reply::Hint) | None => dialogue.tell(&what_to_type(style))?,
        }
    }
    Ok(None)
}

fn what_to_type(style: OutputStyle) -> String {
    style.say(
        "Choose the likelier side: h for higher, l for lower. c lists the \
         unseen cards, t explains the tally, and q quits.",
        "请选胜率高的一边：h 猜大，l 猜小；c 看记牌器，t 看攻略，q 退出。",
    )
}
