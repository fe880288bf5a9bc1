//! A position in practice.

use plumbing::Tone;

use super::{bars, canvas::Canvas, hands::Hands, table, unseen};
use crate::{
    messages::{Action, Message},
    practice::Practice,
};

pub fn draw(canvas: &mut Canvas, practice: &Practice) {
    let (style, position) = (canvas.style, &practice.position);
    let question = &position.question;
    let moves: &[Action] =
        if position.answer.is_some() { &[Action::GoOn] } else { &[Action::Higher, Action::Lower] };
    let score = canvas.say(Message::PracticeScore(practice.right, practice.answered));
    let heading = canvas.say(Message::PracticeTitle);
    let room =
        bars::draw(canvas, &heading, &[score], &[moves, &[Action::Menu, Action::Quit]].concat());

    // The turns before the position were replayed by the odds, and are not the player's guesses.
    let hands =
        Hands { question: *question, revealed: &position.turns, frame: None, with_guesses: false };
    let cards = hands.picture(style, canvas.cards);
    let kind =
        style.paint(Tone::Strong, canvas.say(Message::PracticeKind(practice.mistakes_left())));
    let grid = unseen::grid(style, question.unseen(), question.card(), position.answer.is_some());
    let words = match position.answer {
        Some(_) => [table::hint(style, question), canvas.say(Message::PracticeResult(position))],
        None => [
            table::prompt(style, question),
            style.paint(Tone::Faint, canvas.say(Message::PlayedAreDots)),
        ],
    };
    let top = if canvas.is_compact() { cards } else { format!("{kind}\n\n{cards}") };
    table::place(canvas, room, &top, &[words.join("\n"), grid]);
}
