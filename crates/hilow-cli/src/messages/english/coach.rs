//! What the coach says of a game, in English.

use jiff::civil::Date;
use plumbing::{OutputStyle, Tone};

use crate::{
    coach::{Judgement, Luck, MIDPOINT, Mistake, Odds, Skill, Tip, Verdict},
    engine::{Guess, Score, Turn},
    practice::Position,
    signs::{card_in_column, signed, tone_of},
    storage::SavedGame,
};

pub const fn guess(guess: Guess) -> &'static str {
    match guess {
        Guess::Higher => "higher",
        Guess::Lower => "lower",
    }
}

pub fn verdict(style: OutputStyle, Verdict { skill, luck }: Verdict) -> String {
    let play = match skill {
        Skill::Perfect => "You played perfectly",
        Skill::Good => "You played well",
        Skill::Fair => "You played fairly well",
        Skill::Poor => "You made costly mistakes",
    };
    let cards = match (skill, luck) {
        (_, Luck::Ordinary) => ", with ordinary luck",
        (Skill::Poor, Luck::Good) => ", but were lucky",
        (_, Luck::Good) => " and were lucky",
        (Skill::Poor, Luck::Bad) => " and were unlucky",
        (_, Luck::Bad) => ", but were unlucky",
    };
    let sentence = format!("{play}{cards}.");
    // Where it is too long for a line, it breaks at its comma.
    style.flow(sentence.split_inclusive(',').map(|clause| clause.trim().to_owned()), " ")
}

pub const fn mistake_name(kind: Mistake) -> &'static str {
    match kind {
        Mistake::Slip => "slip",
        Mistake::Blunder => "blunder",
        Mistake::CountingMiss => "counting miss",
    }
}

pub fn tip(style: OutputStyle, tip: Tip) -> String {
    let middle = style.card(MIDPOINT);
    match tip {
        Tip::UseTheMiddle => format!(
            "Tip: 8 is the middle. Say higher with {middle} or above, and lower with the rest."
        ),
        Tip::TrustTheMiddle => {
            format!("Tip: trust the middle in close calls too. Higher starts at {middle}.")
        }
        Tip::KeepTheTally => {
            "Tip: the middle moves as cards are played. Keep the tally to follow it.".into()
        }
        Tip::RecallTheCards => {
            "Tip: the tally is only a guide. Recall which cards near yours are gone.".into()
        }
        Tip::KeepItUp => "Every guess followed the odds. The rest is up to the cards.".into(),
    }
}

pub fn mistake(style: OutputStyle, judged: &Judgement) -> String {
    let Turn { question, guess: said, .. } = judged.turn;
    let chance = judged.chance().to_string();
    // A mistake has under 50%, and of those numbers only these begin with a vowel.
    let article = if ["8%", "11%", "18%"].contains(&chance.as_str()) { "an" } else { "a" };
    format!(
        "Round {}, {}. You said {} was {}: {article} {chance} chance.",
        question.round(),
        style.paint(Tone::Notice, judged.mistake().map_or("", mistake_name)),
        style.card(question.card()),
        guess(said),
    )
}

/// The likelier guess, and its chance.
pub fn advice(odds: Odds) -> String {
    let best = odds.favourite();
    format!("Say {}: {}", best.map_or("either", guess), odds.chance(best.unwrap_or(Guess::Higher)))
}

pub fn guess_in_words(style: OutputStyle, judged: &Judgement) -> String {
    let Turn { question, guess: said, dealer, scoring } = judged.turn;
    format!(
        "You said {} was {}: {} chance. Against {}: {}{}.",
        style.card(question.card()),
        guess(said),
        judged.chance(),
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

pub fn missed(style: OutputStyle, position: &Position) -> String {
    format!(
        "{}, round {}, tally {:>2}. {}",
        card_in_column(style, position.question.card()),
        position.question.round(),
        signed(position.tally().count),
        advice(position.odds())
    )
}
