//! The end of a game: its result, its review, and text to share.

use plumbing::{OutputStyle, Tone, width_of};

use super::{
    rounds,
    shell::replay_command,
    text::{heading, paragraph},
};
use crate::{
    coach::{Judgement, Mistake, Review},
    daily,
    engine::HAND_SIZE,
    messages::{Message, say},
    session::{DailyProgress, Ending},
    signs::mark,
};

/// How a game ends in plain play. The details are left for `details`.
pub fn ending(style: OutputStyle, ending: &Ending) -> String {
    let mut lines = vec![
        headline(style, ending),
        heading(style, Message::GameVerdict(ending.review.verdict())),
        paragraph(style, Message::Tip(ending.review.tip())),
    ];
    lines.extend(ending.daily.map(|progress| daily_progress(style, progress)));
    format!("{}\n\n{}", lines.join("\n"), share_text(style, ending))
}

/// The figures of a game, every guess and every mistake.
pub fn details(style: OutputStyle, review: &Review) -> String {
    let rounds =
        if style.spoken { rounds::sentences(style, review) } else { rounds::table(style, review) };
    details_with(style, review, rounds)
}

/// All that there is to say of a game.
pub fn review(style: OutputStyle, ending: &Ending) -> String {
    page(style, ending, &details(style, &ending.review), &share_text(style, ending))
}

/// The same for the full screen, with the rounds as a grid. No line is wider than the style.
pub fn review_on_screen(style: OutputStyle, ending: &Ending) -> String {
    let details = details_with(style, &ending.review, rounds::grid(style, &ending.review));
    page(style, ending, &details, &share_on_screen(style, ending))
}

fn page(style: OutputStyle, ending: &Ending, details: &str, share: &str) -> String {
    let headline = headline(style, ending);
    let verdict = heading(style, Message::GameVerdict(ending.review.verdict()));
    let tip = paragraph(style, Message::Tip(ending.review.tip()));
    format!("{headline}\n{verdict}\n{tip}\n\n{details}\n\n{share}")
}

fn details_with(style: OutputStyle, review: &Review, rounds: String) -> String {
    let mut parts = vec![figures(style, review), rounds];
    parts.extend(mistakes(style, review));
    parts.join("\n\n")
}

/// The streak, the best streak, and when the next deal comes.
pub fn daily_progress(
    style: OutputStyle,
    DailyProgress { streak, minutes_to_next }: DailyProgress,
) -> String {
    let mut facts = Vec::new();
    facts.extend((streak.current > 0).then_some(Message::StreakBriefly(streak.current)));
    facts.extend((streak.best > 0).then_some(Message::BestStreak(streak.best)));
    facts.push(minutes_to_next.map_or(Message::DealIsReady, |minutes| Message::NextDeal {
        hours: minutes / 60,
        minutes: minutes % 60,
    }));
    style.facts(facts.into_iter().map(|fact| say(style, fact)))
}

/// What stays in the shell of a game that was played on the full screen.
pub fn summary(style: OutputStyle, ending: &Ending) -> String {
    format!("{}\n\n{}", headline(style, ending), share_text(style, ending))
}

/// The score, and whether it counts for the record.
fn headline(style: OutputStyle, ending: &Ending) -> String {
    let score = heading(style, Message::FinalScore(ending.game.score()));
    style.flow([score].into_iter().chain(remark(style, ending)), " ")
}

/// That a game set a record, or why it could not.
pub fn remark(style: OutputStyle, Ending { game, set_record, .. }: &Ending) -> Option<String> {
    let paint = |tone, remark| Some(style.paint(tone, paragraph(style, remark)));
    match (set_record, game.helped, game.repeat) {
        (true, ..) => paint(Tone::Good, Message::NewRecord),
        (_, true, _) => paint(Tone::Notice, Message::HelpedSetsNoRecord),
        (.., true) => paint(Tone::Notice, Message::RepeatSetsNoRecord),
        _ => None,
    }
}

fn figures(style: OutputStyle, review: &Review) -> String {
    let made = Mistake::ALL.into_iter().filter(|&kind| review.count(kind) > 0);
    let mut skill = vec![Message::Accuracy(review.accuracy())];
    skill.extend(made.map(|kind| Message::MistakeCount(kind, review.count(kind))));
    if review.mistakes().next().is_some() {
        // Rounded up, it stays on the same side of each limit as the verdict.
        skill.push(Message::ChanceLost(
            review.chance_lost().mul_add(100.0, -1e-8).ceil().abs() / 100.0,
        ));
    }
    [
        style.facts(skill.into_iter().map(|fact| say(style, fact))),
        paragraph(
            style,
            Message::GuessesRight { right: review.right(), expected: review.expected_right() },
        ),
        paragraph(
            style,
            Message::PointsScored { own: review.score, by_counting: review.counting_score() },
        ),
    ]
    .join("\n")
}

/// A sentence for each mistake, the worst first, if there were any.
fn mistakes(style: OutputStyle, review: &Review) -> Option<String> {
    let worst = review.worst_mistakes().into_iter();
    let lines: Vec<String> = worst.map(|guess| paragraph(style, Message::Mistake(guess))).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// The result, and the command that plays the same deal. It names no card and no guess.
pub fn share_text(style: OutputStyle, ending: &Ending) -> String {
    // A terminal may break a long command, but copies it in one piece.
    format!("{}\n{}", result(style, ending), replay_command(&ending.game.seed))
}

/// The same for the full screen, which would cut a command that is too long for it.
fn share_on_screen(style: OutputStyle, ending: &Ending) -> String {
    if width_of(&replay_command(&ending.game.seed)) <= style.width {
        share_text(style, ending)
    } else {
        format!("{}\n{}", result(style, ending), paragraph(style, Message::CommandOnQuit))
    }
}

fn result(style: OutputStyle, Ending { game, review, .. }: &Ending) -> String {
    let round = |guesses: &[Judgement]| -> String {
        guesses.iter().map(|guess| mark(style, guess.turn.scoring.correct)).collect()
    };
    let title = paragraph(style, Message::ShareTitle(daily::day_of(&game.seed), game));
    let marks = style.flow(review.guesses.chunks(HAND_SIZE).map(round), " ");
    format!("{title}\n{marks}\n{}", say(style, Message::Accuracy(review.accuracy())))
}
