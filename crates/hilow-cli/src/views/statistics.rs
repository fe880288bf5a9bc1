//! The statistics: what the first plays add up to, their accuracy over time, and the recent games.

use plumbing::{OutputStyle, Tone, pad, plural, width_of};

use super::{
    chart::{AXIS_WIDTH, chart},
    text::{flush_right, heading, in_a_row},
    words,
};
use crate::{
    daily,
    storage::{NumberedGame, Period, SavedGame, Statistics},
};

const CHART_ROWS: usize = 10;
/// The chart stands beside the recent games if that leaves it this many columns.
const CHART_WIDTH: usize = 30;
const GAP: &str = "    ";
/// The least width at which the recent games have their dates.
const WIDTH_FOR_DATES: usize = 46;

/// For the command line, with the command that comes next.
pub fn statistics(style: OutputStyle, statistics: &Statistics) -> String {
    let next = if statistics.recent.is_empty() {
        style.say("Run hilow to play one.", "运行 hilow 来一盘吧。")
    } else {
        style.say(
            "To go over one, run hilow review --game N.",
            "运行 hilow review --game N 可以复盘。",
        )
    };
    format!("{}\n\n{}", statistics_on_screen(style, statistics, None), style.wrap(&next))
}

/// `selected` is a recent game, counted from 0 for the latest.
pub fn statistics_on_screen(
    style: OutputStyle,
    statistics: &Statistics,
    selected: Option<usize>,
) -> String {
    if statistics.recent.is_empty() {
        return style.wrap(&style.say("No finished games yet.", "暂无战绩。"));
    }
    let recent = recent_games(style, statistics, selected, usize::MAX);
    let room = style.width.saturating_sub(width_of(&recent) + GAP.len());
    let mut parts = vec![totals(style, statistics)];
    if statistics.periods.len() > 1 && room >= CHART_WIDTH && !style.spoken {
        let chart = accuracy(OutputStyle { width: room, ..style }, statistics, CHART_ROWS);
        let both = in_a_row(&[chart, recent], GAP);
        parts.push(both.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"));
    } else {
        parts.extend([accuracy(style, statistics, CHART_ROWS), recent]);
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// All but the recent games, for a window that has only so many `rows`.
pub fn overview(style: OutputStyle, statistics: &Statistics, rows: usize) -> String {
    let totals = totals(style, statistics);
    // The chart has a line above it and one below.
    let chart_rows = rows.saturating_sub(totals.lines().count() + 2).clamp(3, CHART_ROWS);
    format!("{totals}\n{}", accuracy(style, statistics, chart_rows))
}

fn totals(style: OutputStyle, statistics: &Statistics) -> String {
    let first_plays = statistics.first_plays.games();
    let mut scores = vec![words::games(style, first_plays)];
    // The figures of a single game are in the list of games.
    if first_plays > 1 {
        scores.extend(statistics.best.map(|best| words::best(style, best)));
        scores.extend(statistics.first_plays.mean().map(|mean| words::mean(style, mean)));
    }
    let mut lines = vec![
        heading(style, &style.say("First plays without help", "正式成绩（不含重玩和提示）")),
        style.facts(scores),
    ];

    let others = statistics.scores.games() - first_plays;
    if others > 0 {
        let others = style.say(
            format!("{others} more with help or replayed"),
            format!("另有 {others} 盘重玩或用了提示"),
        );
        lines.push(style.paint(Tone::Faint, others));
    }
    let streak = statistics.streak;
    if streak.best > 0 {
        let days = streak.current;
        let mut streaks =
            vec![style.say(format!("Daily streak {days}"), format!("每日牌局连续 {days} 天"))];
        streaks
            .extend((streak.best > streak.current).then(|| words::best_streak(style, streak.best)));
        lines.push(style.facts(streaks));
    }
    lines.join("\n")
}

/// The accuracy of all first plays, and its course once there is one.
fn accuracy(style: OutputStyle, statistics: &Statistics, rows: usize) -> String {
    let Some(overall) = statistics.accuracy.filter(|_| statistics.first_plays.games() > 1) else {
        return String::new();
    };
    let title = heading(style, &words::accuracy(style, overall));
    let [first, .., last] = statistics.periods[..] else {
        return title;
    };
    let ends = if first.accuracy.to_string() == last.accuracy.to_string() {
        vec![style.say("Your accuracy is as it was at first", "准确率与最初持平")]
    } else {
        vec![first_games(style, first), last_games(style, last)]
    };
    if style.spoken {
        return format!("{title}\n{}", ends.join("\n"));
    }
    let values: Vec<_> = statistics.periods.iter().map(|period| period.accuracy).collect();
    let chart = chart(style, &values, rows);
    let spare = width_of(&chart).saturating_sub(width_of(&ends.concat()));
    let indent = if spare >= AXIS_WIDTH + 2 { AXIS_WIDTH } else { 0 };
    let ends = pad("", indent) + &ends.join(&pad("", (spare - indent).max(2)));
    format!("{title}\n{chart}\n{}", style.wrap(&ends))
}

fn first_games(style: OutputStyle, Period { games, accuracy }: Period) -> String {
    if style.spoken {
        style.say(
            format!("It was {accuracy} in the first {games} games."),
            format!("最早 {games} 盘是 {accuracy}。"),
        )
    } else {
        style.say(format!("First {games}: {accuracy}"), format!("最早 {games} 盘 {accuracy}"))
    }
}

fn last_games(style: OutputStyle, Period { games, accuracy }: Period) -> String {
    if style.spoken {
        style.say(
            format!("It was {accuracy} in the last {games}."),
            format!("最近 {games} 盘是 {accuracy}。"),
        )
    } else {
        style.say(format!("Last {games}: {accuracy}"), format!("最近 {games} 盘 {accuracy}"))
    }
}

/// The latest first, in at most so many `rows`. Those always hold the game that is `selected`.
pub fn recent_games(
    style: OutputStyle,
    statistics: &Statistics,
    selected: Option<usize>,
    rows: usize,
) -> String {
    let games = statistics.recent.iter().rev();
    let mut lines = vec![heading(style, &style.say("Recent games", "最近的牌局"))];
    if style.spoken {
        let sentence = |entry: &NumberedGame| {
            let parts = [Some(game_in_words(style, entry)), remark(style, &entry.game)];
            style.flow(parts.into_iter().flatten().map(|part| style.wrap(&part)), " ")
        };
        lines.extend(games.map(sentence));
        return lines.join("\n");
    }

    let digits = statistics.scores.games().to_string().len();
    let score = words::score_column(style);
    let accuracy = style.say("Accuracy", "准确率");
    let date = style.say("Date", "日期");
    let columns = |cells: [&str; 4]| {
        let [number, points, share, day] = cells;
        let day = if style.width >= WIDTH_FOR_DATES { format!("  {day}") } else { String::new() };
        format!(
            "{number:>digits$}  {}  {}{day}",
            flush_right(points, width_of(&score)),
            flush_right(share, width_of(&accuracy))
        )
    };
    lines.push(style.paint(Tone::Faint, format!("  {}", columns(["#", &score, &accuracy, &date]))));

    let line = |(place, NumberedGame { number, game }): (usize, &NumberedGame)| {
        let mut line = columns([
            &number.to_string(),
            &game.score().to_string(),
            &game.accuracy().to_string(),
            &game.begun.to_string(),
        ]);
        line = if selected == Some(place) {
            style.paint(Tone::Key, format!("{} {line}", style.glyph('❯', '>')))
        } else {
            format!("  {line}")
        };
        match remark(style, game) {
            Some(remark) => format!("{line} {}", style.paint(Tone::Faint, remark)),
            None => line,
        }
    };
    let room = rows.saturating_sub(lines.len());
    let hidden = selected.map_or(0, |place| (place + 1).saturating_sub(room));
    lines.extend(games.enumerate().skip(hidden).take(room).map(line));
    lines.join("\n")
}

fn game_in_words(style: OutputStyle, NumberedGame { number, game }: &NumberedGame) -> String {
    let day = game.begun;
    let score = game.score();
    let accuracy = game.accuracy();
    style.say(
        format!("Game {number}, on {day}: {}, accuracy {accuracy}.", plural(score, "point")),
        format!("第 {number} 盘，{day}：{score} 分，准确率 {accuracy}。"),
    )
}

/// What sets a game apart, if anything does.
fn remark(style: OutputStyle, game: &SavedGame) -> Option<String> {
    match (game.helped, game.repeat) {
        (true, _) => Some(words::helped(style)),
        (_, true) => Some(words::replay(style)),
        _ => daily::day_of(&game.seed).map(|_| words::daily(style)),
    }
}
