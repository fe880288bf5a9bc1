//! The guesses of a game beside their odds.

use plumbing::{Look, Tone, pad, width_of};

use super::paragraph;
use crate::{
    coach::{Judgement, Review},
    engine::{HAND_SIZE, Turn},
    messages::{Message, arrow, mark, say},
};

/// A row for each guess, in words. Where that is too wide, the grid.
pub fn table(look: Look, review: &Review) -> String {
    let mut table = look.table();
    let titles = [
        Message::RoundColumn,
        Message::YourCard,
        Message::GuessColumn,
        Message::OddsColumn,
        Message::Dealer,
        Message::ResultColumn,
        Message::ScoreColumn,
    ];
    table.set_header(titles.map(|title| say(look, title)));
    for guess in &review.guesses {
        let turn = &guess.turn;
        let round = Some(turn.question.round()).filter(|_| turn.question.turn() == 1);
        table.add_row([
            round.map(|round| round.to_string()).unwrap_or_default(),
            look.card(turn.question.card()),
            say(look, Message::Guess(turn.guess)),
            odds(look, guess),
            look.card(turn.dealer),
            say(look, Message::Verdict(turn.scoring.correct)),
            format!("{:>2}", turn.scoring.score),
        ]);
    }
    let table = table.to_string();
    if width_of(&table) <= look.width { table } else { grid(look, review) }
}

/// A line for each round, or two where that is too wide, in signs; and what the signs mean.
pub fn grid(look: Look, review: &Review) -> String {
    let result = |guess: &Judgement| {
        let Turn { question, scoring, .. } = guess.turn;
        pad(&format!("{} {}", mark(look, scoring.correct), look.card(question.card())), 6)
    };
    let said = |guess: &Judgement| {
        pad(&format!("{}{}", arrow(look, guess.turn.guess), odds(look, guess)), 6)
    };
    let round = |guesses: &[Judgement]| {
        let line = |cell: &dyn Fn(&Judgement) -> String| {
            guesses.iter().map(cell).collect::<Vec<_>>().join("  ")
        };
        Some(line(&|guess| format!("{} {}", result(guess), said(guess))))
            .filter(|wide| width_of(wide) <= look.width)
            .unwrap_or_else(|| format!("{}\n{}", line(&result), line(&said)))
    };
    let mut lines: Vec<String> = review.guesses.chunks(HAND_SIZE).map(round).collect();
    let legend = paragraph(Look { color: false, ..look }, Message::GridLegend);
    lines.extend(legend.lines().map(|line| look.paint(Tone::Faint, line)));
    lines.join("\n")
}

fn odds(look: Look, guess: &Judgement) -> String {
    let chance = format!("{:>4}", guess.chance());
    if guess.is_mistake() { look.paint(Tone::Notice, chance + "!") } else { chance }
}

/// How much of the score was skill, and how much luck.
pub fn summary(look: Look, review: &Review) -> String {
    let lines = [
        Message::Skill { mistakes: review.mistakes().count(), cost: review.cost() },
        Message::Luck { right: review.right(), expected: review.expected_right() },
        Message::CountingScore(review.counting_score()),
    ];
    lines.map(|line| paragraph(look, line)).join("\n")
}

/// A sentence for each guess that was made against the odds, if any was.
pub fn mistakes(look: Look, review: &Review) -> Option<String> {
    let lines: Vec<String> =
        review.mistakes().map(|guess| paragraph(look, Message::Mistake(guess))).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
