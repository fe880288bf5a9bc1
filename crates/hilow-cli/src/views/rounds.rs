//! The rounds of a game, with the dealer's cards.

use plumbing::{OutputStyle, Tone, pad, width_of};

use super::text::{flush_right, paragraph};
use crate::{
    coach::{Judgement, Mistake, Review},
    engine::{HAND_SIZE, Turn, points_of_round},
    messages::{Message, say},
    signs::{arrow, mark},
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
    let own = |guess: &Judgement| {
        let card = flush_right(&style.card(guess.turn.question.card()), style.glyph(3, 4));
        format!("{card} {}", arrow(style, guess.turn.guess))
    };
    let dealer = |guess: &Judgement| {
        format!(
            "{} {}{}",
            style.card(guess.turn.dealer),
            mark(style, guess.turn.scoring.correct),
            flag(style, guess)
        )
    };
    let round = |(number, guesses): (usize, &[Judgement])| {
        let line = |cell: &dyn Fn(&Judgement) -> String, width| -> String {
            guesses.iter().map(|guess| pad(&cell(guess), width)).collect()
        };
        let number = style.paint(Tone::Faint, number);
        let points = points(guesses);
        let wide = format!(
            "{number}  {}{points:+}",
            line(&|guess| format!("{} {}", own(guess), dealer(guess)), 14)
        );
        if width_of(&wide) <= style.width {
            return wide;
        }
        let narrow = |guess: &Judgement| {
            let indent =
                style.glyph(3_usize, 4).saturating_sub(width_of(&style.card(guess.turn.dealer)));
            pad("", indent) + &dealer(guess).replacen(' ', "", 1)
        };
        format!("{number} {}{points:+}\n  {}", line(&own, 7), line(&narrow, 7))
    };
    let mut lines: Vec<String> = (1..).zip(review.guesses.chunks(HAND_SIZE)).map(round).collect();
    let legend = paragraph(OutputStyle { color: false, ..style }, Message::GridLegend);
    lines.extend(legend.lines().map(|line| style.paint(Tone::Faint, line)));
    lines.join("\n")
}

/// A heading for each round, and a sentence for each guess.
pub fn sentences(style: OutputStyle, review: &Review) -> String {
    let round = |(number, guesses): (usize, &[Judgement])| {
        let lines = [Message::RoundPoints(number, points(guesses))].into_iter();
        let lines = lines.chain(guesses.iter().map(Message::GuessInWords));
        lines.map(|line| paragraph(style, line)).collect::<Vec<_>>().join("\n")
    };
    (1..).zip(review.guesses.chunks(HAND_SIZE)).map(round).collect::<Vec<_>>().join("\n")
}

fn points(guesses: &[Judgement]) -> isize {
    points_of_round(&guesses.iter().map(|guess| guess.turn).collect::<Vec<Turn>>())
}

fn odds(style: OutputStyle, guess: &Judgement) -> String {
    format!("{:>4}{}", guess.chance(), flag(style, guess))
}

/// The signs of chess: `??` for a blunder, and `?` for any other mistake.
fn flag(style: OutputStyle, guess: &Judgement) -> String {
    match guess.mistake() {
        Some(Mistake::Blunder) => style.paint(Tone::Notice, "??"),
        Some(Mistake::Slip | Mistake::CountingMiss) => style.paint(Tone::Notice, "?"),
        None => String::new(),
    }
}
