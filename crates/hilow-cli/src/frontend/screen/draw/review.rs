//! A guess of a finished game, on the table as it then lay.

use plumbing::{OutputStyle, Tone};
use ratatui::layout::Rect;

use super::{
    action::Action,
    bars,
    canvas::Canvas,
    hands::{DealerRow, Hands},
    layout, lines,
    scoreboard::scoreboard,
    unseen,
};
use crate::{
    coach::{Judgement, Tally},
    engine::GUESSES,
    frontend::{screen::review::ReviewPage, words},
    views,
};

/// Draws the guess on show, with its odds and what the method says.
pub fn draw(canvas: &mut Canvas, page: &ReviewPage) {
    let style = canvas.style;
    let room = draw_bars(canvas, page);
    let guess = page.guess();
    let question = guess.turn.question;
    let revealed = &page.turns();
    let dealer = if canvas.is_compact() { DealerRow::Names } else { DealerRow::Cards };
    let rounds = scoreboard(style, canvas.cards, revealed, Some(question.round()));
    let cards = Hands { question, revealed, frame: None, dealer }.picture(style, canvas.cards);
    let notes = [
        format!("{}\n{}", what_was_said(style, guess), what_could_come(style, guess)),
        method(canvas, guess.tally()),
        unseen::grid(style, question.unseen(), question.card(), true),
    ];
    layout::place(canvas, room, &[rounds, cards].join(layout::gap(canvas, room)), &notes);
}

/// Gives the room between the bars.
fn draw_bars(canvas: &mut Canvas, page: &ReviewPage) -> Rect {
    let style = canvas.style;
    let number = page.number();
    let heading =
        style.say(format!("Review {number} of {GUESSES}"), format!("复盘 {number}/{GUESSES}"));

    let mistakes = page.mistakes().count();
    let mut facts = Vec::new();
    if let Some(number) = page.mistake_number() {
        let of = if canvas.is_compact() { "/" } else { " of " };
        let text = style
            .say(format!("Mistake {number}{of}{mistakes}"), format!("失误 {number}/{mistakes}"));
        facts.push(style.paint(Tone::Notice, text));
    }
    // Beside the title of a daily deal, the compact layout has room for one fact.
    let is_crowded = canvas.is_compact() && canvas.daily.is_some();
    if facts.is_empty() || !is_crowded {
        facts.push(lines::score(style, page.guess().turn.scoring.score));
    }

    let mut actions = vec![Action::Step];
    actions.extend((mistakes > 0).then_some(Action::NextMistake));
    actions.extend([Action::Summary, Action::Back, Action::Quit]);
    bars::draw(canvas, &heading, &facts, &actions)
}

/// The guess, its chance, and whether it was a mistake.
fn what_was_said(style: OutputStyle, guess: &Judgement) -> String {
    let said = views::words::guess(style, guess.turn.guess);
    let chance = guess.chance();
    let judgement = match guess.mistake() {
        Some(kind) => {
            let kind = views::words::mistake_name(style, kind);
            style.paint(Tone::Notice, style.say(format!("A {kind}."), format!("{kind}。")))
        }
        None => style.paint(Tone::Good, style.say("No mistake.", "没有失误。")),
    };
    let chinese = format!("你猜{said}，胜率 {chance}。{judgement}");
    let full = format!("You said {said}, with a chance of {chance}. {judgement}");
    let brief = format!("You said {said}: {chance}. {judgement}");
    style.say(views::fitting(style, full, brief), chinese)
}

/// The count behind the chance, and where there is room the card that came.
fn what_could_come(style: OutputStyle, guess: &Judgement) -> String {
    let own = style.card(guess.turn.question.card());
    let dealer = style.card(guess.turn.dealer);
    let below = guess.odds.below;
    let unseen = guess.odds.unseen();
    let count = style.say(
        format!("{own} beat {below} of the {unseen} unseen cards."),
        format!("还没出现的 {unseen} 张里，{own} 大过 {below} 张。"),
    );
    let full =
        style.say(format!("{count} The dealer had {dealer}."), format!("{count}庄家是 {dealer}。"));
    views::fitting(style, full, count)
}

/// The tally and its middle, and on a second line the guess that follows.
fn method(canvas: &Canvas, tally: Tally) -> String {
    let style = canvas.style;
    let worked = words::tally_on_a_line(style, tally);
    let has_rule = tally.distance() == 0 && tally.better_guess().is_none() && !canvas.is_compact();
    let rule = has_rule.then(|| words::on_the_middle(style, tally.count));
    let advice = style.paint(Tone::Strong, views::words::method_says(style, tally));
    format!("{worked}\n{}", views::words::sentences(style, rule.into_iter().chain([advice])))
}
