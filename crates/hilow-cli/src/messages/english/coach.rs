//! What the coach says of a game, in English.

use jiff::civil::Date;
use plumbing::{OutputStyle, Tone};

use crate::{
    coach::{Judgement, Luck, Mistake, Skill, Verdict},
    engine::{Guess, Score, Turn},
    messages::signs::tone_of,
    practice::Position,
    storage::SavedGame,
};

pub const fn guess(guess: Guess) -> &'static str {
    match guess {
        Guess::Higher => "higher",
        Guess::Lower => "lower",
    }
}

pub fn verdict(Verdict { skill, luck }: Verdict) -> String {
    let play = match skill {
        Skill::Perfect => "You played perfectly",
        Skill::Good => "You played well",
        Skill::Fair => "You played fairly well",
        Skill::Poor => "You often went against the odds",
    };
    let cards = match (skill, luck) {
        (Skill::Poor, Luck::Good) => ", but were lucky",
        (_, Luck::Good) => " and were lucky",
        (_, Luck::Ordinary) => ", with ordinary luck",
        (_, Luck::Bad) => " and were unlucky",
    };
    format!("{play}{cards}.")
}

pub const fn mistake_name(kind: Mistake) -> &'static str {
    match kind {
        Mistake::Slip => "slip",
        Mistake::Blunder => "blunder",
    }
}

pub fn mistake(style: OutputStyle, judged: &Judgement) -> String {
    let Turn { question, guess: said, .. } = judged.turn;
    let kind = if judged.mistake() == Some(Mistake::Blunder) { "Blunder" } else { "Slip" };
    let (side, cards) = match said {
        Guess::Higher => ("above", judged.odds.above),
        Guess::Lower => ("below", judged.odds.below),
    };
    format!(
        "{}, round {}: {} with {}, but {cards} of {} unseen cards were {side} it.",
        style.paint(Tone::Notice, kind),
        question.round(),
        guess(said),
        style.card(question.card()),
        judged.odds.unseen()
    )
}

pub fn guess_in_words(style: OutputStyle, judged: &Judgement) -> String {
    let Turn { question, guess: said, dealer, scoring } = judged.turn;
    format!(
        "{} with {}, against {}: {}{}.",
        if said == Guess::Higher { "Higher" } else { "Lower" },
        style.card(question.card()),
        style.card(dealer),
        if scoring.correct { "right" } else { "wrong" },
        judged.mistake().map(|kind| format!(", a {}", mistake_name(kind))).unwrap_or_default()
    )
}

pub fn share_title(day: Option<Date>, game: &SavedGame) -> String {
    let day = day.map(|day| format!(" {day}")).unwrap_or_default();
    let remark = match (game.helped, game.repeat) {
        (true, _) => " (helped)",
        (_, true) => " (replay)",
        _ => "",
    };
    format!("Hi-Low{day}: {}/{}{remark}", game.score(), Score::MAX)
}

pub fn practice_result(style: OutputStyle, position: &Position) -> String {
    let text = match (position.is_right(), position.is_mistake()) {
        (true, true) => "Right! This one is retired.",
        (true, false) => "Right!",
        (false, true) => "Against the odds. It will come back.",
        (false, false) => "Against the odds.",
    };
    style.paint(tone_of(position.is_right()), text)
}
