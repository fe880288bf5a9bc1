//! The end of a game: the score and a verdict, the worst mistakes, the rounds, and text to share.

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
    messages::{Message, mark, say},
    session::Ending,
};

/// How much an ending says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// For a screen: this many mistakes, and the rounds as a grid. No line is wider than the style.
    Screen { mistakes: usize },
    /// For the ear: the worst mistakes, and the rounds in sentences.
    Spoken,
    /// Every mistake, and a table with the odds of every guess.
    Full,
}

pub fn ending(style: OutputStyle, ending: &Ending, detail: Detail) -> String {
    let review = &ending.review;
    let (listed, rounds, share) = match detail {
        Detail::Screen { mistakes } => {
            (mistakes, rounds::grid(style, review), share_on_screen(style, ending))
        }
        Detail::Spoken => (3, rounds::sentences(style, review), share_text(style, ending)),
        Detail::Full => (usize::MAX, rounds::table(style, review), share_text(style, ending)),
    };
    let top = format!("{}\n{}", headline(style, ending), verdict(style, review));
    let parts = [Some(top), mistakes(style, review, listed), Some(rounds), Some(share)];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// What stays in the shell of a game that was played on the full screen.
pub fn summary(style: OutputStyle, ending: &Ending) -> String {
    format!("{}\n\n{}", headline(style, ending), share_text(style, ending))
}

/// The score, and whether it counts for the record.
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

fn verdict(style: OutputStyle, review: &Review) -> String {
    let made = Mistake::ALL.into_iter().filter(|&kind| review.count(kind) > 0);
    let mut skill = vec![Message::Accuracy(review.accuracy())];
    skill.extend(made.map(|kind| Message::MistakeCount(kind, review.count(kind))));
    if review.mistakes().next().is_some() {
        skill.push(Message::ChanceLost(review.chance_lost()));
    }
    [
        heading(style, Message::GameVerdict(review.verdict())),
        style.facts(skill.into_iter().map(|fact| say(style, fact))),
        paragraph(
            style,
            Message::GuessesRight { right: review.right(), expected: review.expected_right() },
        ),
        paragraph(
            style,
            Message::PointsScored { own: review.score, by_counting: review.counting_score() },
        ),
        paragraph(style, Message::Tip(review.tip())),
    ]
    .join("\n")
}

/// A sentence for each of the worst mistakes, if there were any.
fn mistakes(style: OutputStyle, review: &Review, most: usize) -> Option<String> {
    let worst = review.worst_mistakes().into_iter().take(most);
    let lines: Vec<String> = worst.map(|guess| paragraph(style, Message::Mistake(guess))).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// The result, and the command that plays the same deal. It names no card and no guess.
fn share_text(style: OutputStyle, ending: &Ending) -> String {
    // A terminal may break a long command, but copies it in one piece.
    format!("{}\n{}", result(style, ending), replay_command(&ending.game.seed))
}

/// The same for the full screen, which would cut a command that is too long for it.
pub fn share_on_screen(style: OutputStyle, ending: &Ending) -> String {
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
