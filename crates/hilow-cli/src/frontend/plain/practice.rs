//! Practice, line by line.

use std::io;

use plumbing::Console;

use super::dialogue::Dialogue;
use crate::{
    engine::Guess,
    frontend::report_warning,
    messages::Message,
    practice::{Position, Practice},
    reply::Reply,
    storage::GameStore,
    views,
};

pub fn practise(mut store: GameStore, console: &Console) -> anyhow::Result<()> {
    store.refresh();
    let mut dialogue = Dialogue::new(console);
    dialogue.heading(Message::PracticeTitle)?;
    while play_set(Practice::start(&mut store)?, &mut dialogue, &mut store, console)? {
        dialogue.print("")?;
        if !dialogue.confirm(Message::AnotherSet)? {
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
    dialogue.tell(Message::WhatToTypeInPractice)?;
    report_warning(store, console);
    while let Some(position) = practice.position() {
        dialogue.print("")?;
        dialogue.heading(Message::PracticeNumber {
            number: practice.number(),
            size: practice.size(),
            is_mistake: position.is_mistake(),
        })?;
        let Some(guess) = ask(dialogue, position)? else {
            break;
        };
        practice.answer(guess, store);
        report_warning(store, console);
        practice.position().map_or(Ok(()), |position| explain(dialogue, position))?;
        practice.advance();
    }
    dialogue.print("")?;
    dialogue.heading(Message::PracticeScore(practice.right(), practice.answered()))?;
    let is_over = practice.position().is_none();
    if is_over {
        dialogue.print(&views::missed(dialogue.style, &practice))?;
    }
    Ok(is_over)
}

fn explain(dialogue: &mut Dialogue, position: &Position) -> io::Result<()> {
    dialogue.tell(Message::PracticeResult(position))?;
    if !position.defeats_tally() {
        let tally = position.tally();
        dialogue.tell(Message::TallyWorked(tally))?;
        if tally.distance() == 0 {
            dialogue.tell(Message::OnTheMiddle(tally.count))?;
        }
    }
    dialogue.tell(Message::Hint(position.question.card(), position.odds()))
}

fn ask(dialogue: &mut Dialogue, position: &Position) -> io::Result<Option<Guess>> {
    let question = &position.question;
    dialogue.tell(Message::Round(question.round()))?;
    dialogue.tell(Message::TallyIs(position.tally().count))?;
    dialogue.tell(Message::Hand(question.unplayed()))?;
    if position.defeats_tally() {
        dialogue.tell(Message::TallyIsNotEnough)?;
        dialogue.print(&views::unseen_cards(dialogue.style, question.unseen()))?;
    }
    while let Some(line) = dialogue.prompt(Message::Ask(question.card()), "[h/l/q]")? {
        match Reply::read(&line) {
            Some(Reply::Guess(guess)) => return Ok(Some(guess)),
            Some(Reply::Quit) => break,
            Some(Reply::UnseenCards) => {
                dialogue.print(&views::unseen_cards(dialogue.style, question.unseen()))?;
            }
            Some(Reply::Rules) => dialogue.print(&views::rules(dialogue.style))?,
            Some(Reply::Tactics) => dialogue.print(&views::tactics(dialogue.style))?,
            Some(Reply::Hint) | None => dialogue.tell(Message::WhatToTypeInPractice)?,
        }
    }
    Ok(None)
}
