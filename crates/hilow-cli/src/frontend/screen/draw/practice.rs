//! A position in practice, and the summary of a set.

use plumbing::{Tone, width_of};

use super::{
    action::Action,
    bars,
    canvas::Canvas,
    hands::{DealerRow, Hands},
    layout, lines, results, unseen,
};
use crate::{
    frontend::words,
    practice::{Position, Practice},
    views,
};

/// Tells how many lines did not fit.
pub fn draw(canvas: &mut Canvas, practice: &Practice) -> usize {
    let Some(position) = practice.position() else {
        return summary(canvas, practice);
    };
    let style = canvas.style;
    let question = &position.question;
    let actions: &[Action] = match position.answer {
        None => &[
            Action::Higher,
            Action::Lower,
            Action::Unseen,
            Action::Tactics,
            Action::Menu,
            Action::Quit,
        ],
        Some(_) if canvas.is_compact() => &[Action::GoOn, Action::Unseen, Action::Menu],
        Some(_) => &[Action::GoOn, Action::Tactics, Action::Menu, Action::Quit],
    };
    let heading = words::practice_number(style, practice, position);
    let ticks = results::ticks(style, &results_of(practice), "");
    // A game can have more mistakes than there is room for beside the heading.
    let fits = 2 * width_of(&ticks) + width_of(&heading) < style.width;
    let room = bars::draw(canvas, &heading, fits.then_some(ticks).as_slice(), actions);

    let known =
        [words::round(style, question.round()), words::tally(style, position.tally().count)];
    let known = style.facts(known.map(|fact| style.paint(Tone::Strong, fact)));
    let hands =
        Hands { question: *question, revealed: &[], frame: None, dealer: DealerRow::Absent };
    let cards = hands.picture(style, canvas.cards);

    let is_answered = position.answer.is_some();
    let shows_grid = position.shows_unseen
        || (position.defeats_tally() && !is_answered)
        || (is_answered && !canvas.is_compact());
    let mut notes = vec![explanation(canvas, position)];
    if shows_grid {
        notes.push(unseen::grid(style, question.unseen(), question.card(), is_answered));
    }
    // The compact layout has no room for both the hand and the unseen cards.
    let top = match (canvas.is_compact(), shows_grid) {
        (true, true) => known,
        (true, false) => format!("{known}\n{cards}\n "),
        (false, _) => format!("{known}\n\n{cards}"),
    };
    layout::place(canvas, room, &top, &notes);
    0
}

/// The question, or how it was answered and why.
fn explanation(canvas: &Canvas, position: &Position) -> String {
    let style = canvas.style;
    let mut text = Vec::new();
    if position.answer.is_none() {
        text.push(lines::prompt(style, &position.question));
    } else {
        text.push(words::practice_result(style, position));
        text.push(lines::hint(style, &position.question));
    }
    if position.defeats_tally() {
        text.push(style.paint(Tone::Notice, words::tally_is_not_enough(style)));
    } else if position.answer.is_some() {
        let tally = position.tally();
        text.push(words::tally_on_a_line(style, tally));
        if tally.distance() == 0 {
            text.push(words::on_the_middle(style, tally.count));
        }
    }
    text.join("\n")
}

fn summary(canvas: &mut Canvas, practice: &Practice) -> usize {
    let title = words::practice_title(canvas.style);
    let missed = views::missed(canvas.style, practice);
    results::summary(canvas, &title, &results_of(practice), &missed, Action::AnotherSet)
}

fn results_of(practice: &Practice) -> Vec<Option<bool>> {
    practice.positions().map(|position| position.answer.map(|_| position.is_right())).collect()
}
