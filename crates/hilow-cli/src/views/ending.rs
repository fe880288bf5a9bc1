//! The end of a game: its result, its review, and text to share.

use plumbing::{OutputStyle, Tone, plural};

use super::{rounds, shell::replay_command, text::heading, words};
use crate::{
    coach::{Judgement, Mistake, Review},
    daily,
    engine::{HAND_SIZE, Score},
    session::{DailyProgress, Ending},
    signs::mark,
    storage::SavedGame,
};

/// How a game ends in plain play. The details are left for `details`.
pub fn ending(style: OutputStyle, ending: &Ending) -> String {
    let mut lines = vec![outcome(style, ending)];
    lines.extend(ending.daily.map(|progress| daily_progress(style, progress)));
    format!("{}\n\n{}", lines.join("\n"), share_text(style, ending))
}

/// The figures of a game, and every guess.
pub fn details(style: OutputStyle, review: &Review) -> String {
    format!("{}\n\n{}", figures(style, review), guesses(style, review))
}

/// The score of a game, the verdict and the tip, and the figures behind them.
pub fn assessment(style: OutputStyle, ending: &Ending) -> String {
    format!("{}\n\n{}", outcome(style, ending), figures(style, &ending.review))
}

/// All that there is to say of a game.
pub fn review(style: OutputStyle, ending: &Ending) -> String {
    [assessment(style, ending), guesses(style, &ending.review), share_text(style, ending)]
        .join("\n\n")
}

/// Where the review of the full screen is.
pub fn how_to_step_through(style: OutputStyle) -> String {
    style.wrap(&style.say(
        "To step through a recent game on the table, run hilow, press s and choose it.",
        "想在牌桌上逐张复盘最近的牌局：运行 hilow，按 s，再选中那一盘。",
    ))
}

/// The score, the verdict and the tip.
fn outcome(style: OutputStyle, ending: &Ending) -> String {
    let verdict = heading(style, &words::verdict(style, ending.review.verdict()));
    let tip = style.wrap(&words::tip(style, ending.review.tip()));
    [headline(style, ending), verdict, tip].join("\n")
}

/// A table of the guesses, with a list of the mistakes. Sentences explain each mistake in its place.
fn guesses(style: OutputStyle, review: &Review) -> String {
    if style.spoken {
        return rounds::sentences(style, review);
    }
    let mut parts = vec![rounds::table(style, review)];
    parts.extend(mistakes(style, review));
    parts.join("\n\n")
}

/// The streak, the best streak, and when the next deal comes.
pub fn daily_progress(
    style: OutputStyle,
    DailyProgress { streak, minutes_to_next }: DailyProgress,
) -> String {
    let mut facts = Vec::new();
    facts.extend((streak.current > 0).then(|| words::streak(style, streak.current)));
    facts.extend((streak.best > 0).then(|| words::best_streak(style, streak.best)));
    facts.push(match minutes_to_next {
        Some(minutes) => next_deal(style, minutes),
        None => style.say("Today's deal is ready", "今日牌局已更新"),
    });
    style.facts(facts)
}

fn next_deal(style: OutputStyle, minutes: i32) -> String {
    let hours = minutes / 60;
    let minutes = minutes % 60;
    if hours == 0 {
        style.say(format!("Next deal in {minutes} min"), format!("{minutes} 分钟后更新"))
    } else {
        style.say(
            format!("Next deal in {hours} h {minutes} min"),
            format!("{hours} 小时 {minutes} 分钟后更新"),
        )
    }
}

/// What stays in the shell of a game that was played on the full screen.
pub fn summary(style: OutputStyle, ending: &Ending) -> String {
    format!("{}\n\n{}", headline(style, ending), share_text(style, ending))
}

/// The score, and whether it counts for the record.
fn headline(style: OutputStyle, ending: &Ending) -> String {
    let score = ending.game.score();
    let most = Score::MAX;
    let sentence = style.say(
        format!("You scored {score} out of {most}."),
        format!("本盘得 {score} 分，满分 {most}。"),
    );
    style.flow([heading(style, &sentence)].into_iter().chain(remark(style, ending)), " ")
}

/// That a game set a record, or why it could not.
pub fn remark(style: OutputStyle, Ending { game, set_record, .. }: &Ending) -> Option<String> {
    let paint = |tone, remark: String| Some(style.paint(tone, style.wrap(&remark)));
    match (set_record, game.helped, game.repeat) {
        (true, ..) => paint(Tone::Good, words::new_record(style)),
        (_, true, _) => paint(
            Tone::Notice,
            style.say("A helped game sets no record.", "用过提示，不计入最高分。"),
        ),
        (.., true) => paint(Tone::Notice, words::replay_sets_no_record(style)),
        _ => None,
    }
}

fn figures(style: OutputStyle, review: &Review) -> String {
    let made = Mistake::ALL.into_iter().filter(|&kind| review.count(kind) > 0);
    let mut skill = vec![words::accuracy(style, review.accuracy())];
    skill.extend(made.map(|kind| {
        let name = words::mistake_name(style, kind);
        let count = review.count(kind);
        style.say(plural(count, &name), format!("{name} {count} 次"))
    }));
    let mut lines = vec![style.facts(skill)];
    if review.mistakes().next().is_some() {
        // Rounded up, it stays on the same side of each limit as the verdict.
        let lost = review.chance_lost().mul_add(100.0, -1e-8).ceil().abs() / 100.0;
        lines.push(style.say(
            format!("On average, your mistakes cost {lost:.2} right guesses."),
            format!("这些失误平均会让你少猜对 {lost:.2} 次。"),
        ));
    }

    let right = review.right();
    let expected = review.expected_right();
    lines.push(style.say(
        format!("You got {right} right; ordinary luck gives {expected:.1}."),
        format!("你猜对 {right} 次，手气一般时是 {expected:.1} 次。"),
    ));

    let by_counting = review.counting_score();
    lines.push(style.say(
        format!("Always following the odds would have scored {}.", plural(by_counting, "point")),
        format!("每次都选胜率高的一边，能得 {by_counting} 分。"),
    ));
    style.wrap(&lines.join("\n"))
}

/// Each mistake with its reason, the worst first, if there were any.
fn mistakes(style: OutputStyle, review: &Review) -> Option<String> {
    let worst = review.worst_mistakes().into_iter();
    let lines: Vec<String> = worst.map(|guess| mistake(style, guess)).collect();
    let title =
        heading(style, &style.say("Mistakes, the costliest first", "失误（按代价从大到小）"));
    (!lines.is_empty()).then(|| format!("{title}\n{}", lines.join("\n")))
}

fn mistake(style: OutputStyle, judged: &Judgement) -> String {
    let round = judged.turn.question.round();
    let kind = judged.mistake().map(|kind| words::mistake_name(style, kind));
    let kind = style.paint(Tone::Notice, kind.unwrap_or_default());
    let card = words::card_in_sentence(style, judged.turn.question.card());
    let said = words::guess(style, judged.turn.guess);
    let chance = judged.chance();
    let what = style.say(
        format!("Round {round}, {kind}: {card} {said} at {chance}."),
        format!("第 {round} 局，{kind}：拿{card}猜{said}，胜率 {chance}。"),
    );
    words::sentences(style, [what].into_iter().chain(words::method(style, judged.tally())))
}

/// The result, and the command that plays the same deal. It names no card and no guess.
pub fn share_text(style: OutputStyle, ending: &Ending) -> String {
    // A terminal may break a long command, but copies it in one piece.
    format!("{}\n{}", result(style, ending), replay_command(&ending.game.seed))
}

fn result(style: OutputStyle, Ending { game, review, .. }: &Ending) -> String {
    let round = |guesses: &[Judgement]| -> String {
        guesses.iter().map(|guess| mark(style, guess.turn.scoring.correct)).collect()
    };
    let title = style.wrap(&share_title(style, game));
    let marks = style.flow(review.guesses.chunks(HAND_SIZE).map(round), " ");
    format!("{title}\n{marks}\n{}", words::accuracy(style, review.accuracy()))
}

fn share_title(style: OutputStyle, game: &SavedGame) -> String {
    let day = daily::day_of(&game.seed).map(|day| format!(" {day}")).unwrap_or_default();
    let score = format!("{}/{}", game.score(), Score::MAX);
    let remark = match (game.helped, game.repeat) {
        (true, _) => style.say(" (helped)", "（已用提示）"),
        (_, true) => style.say(" (replay)", "（重玩）"),
        _ => String::new(),
    };
    style.say(format!("Hi-Low{day}: {score}{remark}"), format!("猜大小{day}：{score}{remark}"))
}
