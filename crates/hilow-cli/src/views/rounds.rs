//! The guesses of a game beside their odds.

use plumbing::{OutputStyle, Tone, pad, width_of};

use super::paragraph;
use crate::{
    coach::{Judgement, Review},
    engine::{HAND_SIZE, Turn},
    messages::{Message, arrow, mark, say},
};

/// A row for each guess, in words. Where that is too wide, the grid.
pub fn table(style: OutputStyle, review: &Review) -> String {
    let mut table = style.table();
    let titles = [
        Message::RoundColumn,
        Message::YourCard,
        Message::GuessColumn,
        Message::OddsColumn,
        Message::Dealer,
        Message::ResultColumn,
        Message::ScoreColumn,
    ];
    table.set_header(titles.map(|title| say(style, title)));
    for guess in &review.guesses {
        let turn = &guess.turn;
        let round = Some(turn.question.round()).filter(|_| turn.question.turn() == 1);
        table.add_row([
            round.map(|round| round.to_string()).unwrap_or_default(),
            style.card(turn.question.card()),
            say(style, Message::Guess(turn.guess)),
            odds(style, guess),
            style.card(turn.dealer),
            say(style, Message::Verdict(turn.scoring.correct)),
            format!("{:>2}", turn.scoring.score),
        ]);
    }
    let table = table.to_string();
    if width_of(&table) <= style.width { table } else { grid(style, review) }
}

/// A line for each round, or two where that is too wide, in signs; and what the signs mean.
pub fn grid(style: OutputStyle, review: &Review) -> String {
    let result = |guess: &Judgement| {
        let Turn { question, scoring, .. } = guess.turn;
        pad(&format!("{} {}", mark(style, scoring.correct), style.card(question.card())), 6)
    };
    let said = |guess: &Judgement| {
        pad(&format!("{}{}", arrow(style, guess.turn.guess), odds(style, guess)), 6)
    };
    let round = |guesses: &[Judgement]| {
        let line = |cell: &dyn Fn(&Judgement) -> String| {
            guesses.iter().map(cell).collect::<Vec<_>>().join("  ")
        };
        Some(line(&|guess| format!("{} {}", result(guess), said(guess))))
            .filter(|wide| width_of(wide) <= style.width)
            .unwrap_or_else(|| format!("{}\n{}", line(&result), line(&said)))
    };
    let mut lines: Vec<String> = review.guesses.chunks(HAND_SIZE).map(round).collect();
    let legend = paragraph(OutputStyle { color: false, ..style }, Message::GridLegend);
    lines.extend(legend.lines().map(|line| style.paint(Tone::Faint, line)));
    lines.join("\n")
}

fn odds(style: OutputStyle, guess: &Judgement) -> String {
    let chance = format!("{:>4}", guess.chance());
    if guess.is_mistake() { style.paint(Tone::Notice, chance + "!") } else { chance }
}

/// How much of the score was skill, and how much luck.
pub fn summary(style: OutputStyle, review: &Review) -> String {
    let lines = [
        Message::Skill { mistakes: review.mistakes().count(), cost: review.cost() },
        Message::Luck { right: review.right(), expected: review.expected_right() },
        Message::CountingScore(review.counting_score()),
    ];
    lines.map(|line| paragraph(style, line)).join("\n")
}

/// A sentence for each guess that was made against the odds, if any was.
pub fn mistakes(style: OutputStyle, review: &Review) -> Option<String> {
    let lines: Vec<String> =
        review.mistakes().map(|guess| paragraph(style, Message::Mistake(guess))).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
