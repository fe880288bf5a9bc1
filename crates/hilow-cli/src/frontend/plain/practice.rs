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

/// There is no end of close calls, but `yes h | hilow practice` has to end.
const PIPED_CLOSE_CALLS: usize = 25;

pub fn practise(mut store: GameStore, console: &Console) -> anyhow::Result<()> {
    store.refresh();
    let (mut practice, mut dialogue) = (Practice::start(&mut store)?, Dialogue::new(console));
    let last = (!dialogue.is_interactive()).then(|| practice.mistakes_left() + PIPED_CLOSE_CALLS);
    dialogue.heading(Message::PracticeTitle)?;
    dialogue.tell(Message::WhatToTypeInPractice)?;
    while Some(practice.answered) != last {
        report_warning(&mut store, console);
        dialogue.print("")?;
        dialogue.heading(Message::PracticeKind(practice.mistakes_left()))?;
        let Some(guess) = ask(&mut dialogue, &practice.position)? else {
            break;
        };
        practice.answer(guess, &mut store);
        let position = &practice.position;
        dialogue.tell(Message::PracticeResult(position))?;
        dialogue.tell(Message::Hint(position.question.card(), position.odds()))?;
        practice.advance();
    }
    report_warning(&mut store, console);
    Ok(dialogue.tell(Message::PracticeScore(practice.right, practice.answered))?)
}

fn ask(dialogue: &mut Dialogue, position: &Position) -> io::Result<Option<Guess>> {
    let question = &position.question;
    dialogue.tell(Message::Round(question.round()))?;
    dialogue.tell(Message::Played(&position.played()))?;
    dialogue.tell(Message::Hand(question.unplayed()))?;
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
