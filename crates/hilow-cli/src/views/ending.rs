//! The end of a game.

use cards::Seed;
use plumbing::{OutputStyle, Tone, width_of};

use super::{heading, paragraph, review, shell::replay_command};
use crate::{
    coach::{Judgement, Review},
    daily,
    engine::HAND_SIZE,
    messages::{Message, mark, say},
    session::Ending,
    storage::SavedGame,
};

/// For output that scrolls: the details first, so that the score is the last thing read.
pub fn ending_in_full(style: OutputStyle, ending: &Ending) -> String {
    let review = &ending.review;
    parts([
        Some(review::table(style, review)),
        review::mistakes(style, review),
        Some(review::summary(style, review)),
        Some(summary(style, ending)),
    ])
}

/// For a screen: the score first, and the details further down.
pub fn ending_at_a_glance(style: OutputStyle, ending: &Ending) -> String {
    let Ending { game, review, .. } = ending;
    let last = review.guesses.last().map(|Judgement { turn, .. }| {
        let sentences = [Message::LastReveal(turn), Message::Points(turn.scoring)];
        style.flow(sentences.map(|sentence| say(style, sentence)), " ")
    });
    parts([
        Some(format!("{}\n{}", headline(style, ending), last.unwrap_or_default())),
        Some(review::summary(style, review)),
        Some(review::grid(style, review)),
        result_grid(style, game, review),
        Some(replay(style, &game.seed)).filter(|text| width_of(text) <= style.width),
        review::mistakes(style, review),
    ])
}

pub fn last_game(style: OutputStyle, game: &SavedGame, review: &Review) -> String {
    ending_in_full(style, &Ending { game, review: review.clone(), set_record: false })
}

/// What is worth keeping of a game: its score and seed, and for a daily deal the grid to share.
pub fn summary(style: OutputStyle, ending: &Ending) -> String {
    let replay = replay(style, &ending.game.seed);
    parts([
        Some(format!("{}\n{replay}", headline(style, ending))),
        result_grid(style, ending.game, &ending.review),
    ])
}

fn headline(style: OutputStyle, Ending { game, set_record, .. }: &Ending) -> String {
    let remark = match (set_record, game.helped, game.repeat) {
        (true, ..) => Some((Tone::Good, Message::NewRecord)),
        (_, true, _) => Some((Tone::Notice, Message::HelpedSetsNoRecord)),
        (.., true) => Some((Tone::Notice, Message::RepeatSetsNoRecord)),
        _ => None,
    };
    let remark = remark.map(|(tone, remark)| style.paint(tone, paragraph(style, remark)));
    style.flow([heading(style, Message::FinalScore(game.score()))].into_iter().chain(remark), " ")
}

/// The command that plays a deal. A terminal may break its line, but copies it in one piece.
fn replay(style: OutputStyle, seed: &Seed) -> String {
    style.flow([say(style, Message::Replay), replay_command(seed)], " ")
}

/// For a daily deal, which guesses were right. It names no card and no guess.
fn result_grid(style: OutputStyle, game: &SavedGame, review: &Review) -> Option<String> {
    let title = paragraph(style, Message::DailyTitle(daily::day_of(&game.seed)?, game));
    let round = |guesses: &[Judgement]| {
        guesses.iter().map(|guess| mark(style, guess.turn.scoring.correct)).collect::<String>()
    };
    Some(format!("{title}\n{}", style.flow(review.guesses.chunks(HAND_SIZE).map(round), " ")))
}

fn parts<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}
