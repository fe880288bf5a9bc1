//! The end of a game.

use cards::Seed;
use plumbing::{Look, Tone, shown};

use super::{heading, paragraph, review};
use crate::{
    coach::{Judgement, Review},
    daily,
    engine::HAND_SIZE,
    messages::{Message, mark, say},
    session::Ending,
    storage::SavedGame,
};

/// For output that scrolls: the details first, so that the score is the last thing read.
pub fn ending_in_full(look: Look, ending: &Ending) -> String {
    let review = &ending.review;
    parts([
        Some(review::table(look, review)),
        review::mistakes(look, review),
        Some(review::summary(look, review)),
        Some(summary(look, ending)),
    ])
}

/// For a screen: the score first, and the details further down.
pub fn ending_at_a_glance(look: Look, ending: &Ending) -> String {
    let Ending { game, review, .. } = ending;
    let last = review.guesses.last().map(|Judgement { turn, .. }| {
        let sentences = [Message::LastReveal(turn), Message::Points(turn.scoring)];
        look.flow(sentences.map(|sentence| say(look, sentence)), " ")
    });
    parts([
        Some(format!("{}\n{}", headline(look, ending), last.unwrap_or_default())),
        Some(review::summary(look, review)),
        Some(review::grid(look, review)),
        result_grid(look, game, review),
        Some(replay(look, &game.seed)),
        review::mistakes(look, review),
    ])
}

pub fn last_game(look: Look, game: &SavedGame, review: &Review) -> String {
    ending_in_full(look, &Ending { game, review: review.clone(), set_record: false })
}

/// What is worth keeping of a game: its score and seed, and for a daily deal the grid to share.
pub fn summary(look: Look, ending: &Ending) -> String {
    let replay = replay(look, &ending.game.seed);
    parts([
        Some(format!("{}\n{replay}", headline(look, ending))),
        result_grid(look, ending.game, &ending.review),
    ])
}

fn headline(look: Look, Ending { game, set_record, .. }: &Ending) -> String {
    let remark = match (set_record, game.helped, game.repeat) {
        (true, ..) => Some((Tone::Good, Message::NewRecord)),
        (_, true, _) => Some((Tone::Notice, Message::HelpedSetsNoRecord)),
        (.., true) => Some((Tone::Notice, Message::RepeatSetsNoRecord)),
        _ => None,
    };
    let remark = remark.map(|(tone, remark)| look.paint(tone, paragraph(look, remark)));
    look.flow([heading(look, Message::FinalScore(game.score()))].into_iter().chain(remark), " ")
}

/// The command that plays a deal, with the seed in quotes unless no shell would mind it.
fn replay(look: Look, seed: &Seed) -> String {
    let seed = shown(seed.as_str());
    let is_plain = seed.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    let seed = if is_plain { seed } else { format!("'{}'", seed.replace('\'', r"'\''")) };
    look.flow([say(look, Message::Replay), look.wrap(&format!("hilow --seed {seed}"))], " ")
}

/// For a daily deal, which guesses were right. It names no card and no guess.
fn result_grid(look: Look, game: &SavedGame, review: &Review) -> Option<String> {
    let title = paragraph(look, Message::DailyTitle(daily::day_of(&game.seed)?, game));
    let round = |guesses: &[Judgement]| {
        guesses.iter().map(|guess| mark(look, guess.turn.scoring.correct)).collect::<String>()
    };
    Some(format!("{title}\n{}", look.flow(review.guesses.chunks(HAND_SIZE).map(round), " ")))
}

fn parts<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}
