//! The statistics: what the first plays add up to, their accuracy over time, and the recent games.

use plumbing::{OutputStyle, Tone, pad, width_of};

use super::{
    chart::{AXIS_WIDTH, chart},
    text::{flush_right, heading, in_a_row, paragraph},
};
use crate::{
    daily,
    messages::{Message, say},
    storage::{NumberedGame, SavedGame, Statistics},
};

const CHART_ROWS: usize = 10;
/// The chart stands beside the recent games if that leaves it this many columns.
const CHART_WIDTH: usize = 30;
const GAP: &str = "    ";
/// The least width at which the recent games have their dates.
const WIDTH_FOR_DATES: usize = 46;

/// For the command line, with the command that comes next.
pub fn statistics(style: OutputStyle, statistics: &Statistics) -> String {
    let next =
        if statistics.recent.is_empty() { Message::RunToPlay } else { Message::ReviewCommand };
    format!("{}\n\n{}", statistics_on_screen(style, statistics, None), paragraph(style, next))
}

/// `selected` is a recent game, counted from 0 for the latest.
pub fn statistics_on_screen(
    style: OutputStyle,
    statistics: &Statistics,
    selected: Option<usize>,
) -> String {
    if statistics.recent.is_empty() {
        return paragraph(style, Message::NoGamesYet);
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
    let facts = |facts: Vec<Message>| style.facts(facts.into_iter().map(|fact| say(style, fact)));
    let first_plays = statistics.first_plays.games();
    let mut scores = vec![Message::Games(first_plays)];
    // The figures of a single game are in the list of games.
    if first_plays > 1 {
        scores.extend(statistics.best.map(Message::Best));
        scores.extend(statistics.first_plays.mean().map(Message::Mean));
    }
    let mut lines = vec![heading(style, Message::FirstPlays), facts(scores)];

    let others = statistics.scores.games() - first_plays;
    if others > 0 {
        lines.push(style.paint(Tone::Faint, say(style, Message::OtherGames(others))));
    }
    let streak = statistics.streak;
    if streak.best > 0 {
        let mut streaks = vec![Message::DailyStreak(streak.current)];
        streaks.extend((streak.best > streak.current).then_some(Message::BestStreak(streak.best)));
        lines.push(facts(streaks));
    }
    lines.join("\n")
}

/// The accuracy of all first plays, and its course once there is one.
fn accuracy(style: OutputStyle, statistics: &Statistics, rows: usize) -> String {
    let Some(overall) = statistics.accuracy.filter(|_| statistics.first_plays.games() > 1) else {
        return String::new();
    };
    let title = heading(style, Message::Accuracy(overall));
    let [first, .., last] = statistics.periods[..] else {
        return title;
    };
    let ends = if first.accuracy.to_string() == last.accuracy.to_string() {
        vec![say(style, Message::Steady)]
    } else {
        vec![say(style, Message::FirstGames(first)), say(style, Message::LastGames(last))]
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

/// The latest first, in at most so many `rows`. Those always hold the game that is `selected`.
pub fn recent_games(
    style: OutputStyle,
    statistics: &Statistics,
    selected: Option<usize>,
    rows: usize,
) -> String {
    let games = statistics.recent.iter().rev();
    let mut lines = vec![heading(style, Message::RecentGames)];
    if style.spoken {
        let sentence = |entry: &NumberedGame| {
            let words = [Some(Message::RecentInWords(entry)), remark(&entry.game)];
            style.flow(words.into_iter().flatten().map(|part| paragraph(style, part)), " ")
        };
        lines.extend(games.map(sentence));
        return lines.join("\n");
    }

    let digits = statistics.scores.games().to_string().len();
    let [score, accuracy, date] =
        [Message::ScoreColumn, Message::AccuracyColumn, Message::DateColumn]
            .map(|title| say(style, title));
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
        match remark(game) {
            Some(remark) => format!("{line} {}", style.paint(Tone::Faint, say(style, remark))),
            None => line,
        }
    };
    let room = rows.saturating_sub(lines.len());
    let hidden = selected.map_or(0, |place| (place + 1).saturating_sub(room));
    lines.extend(games.enumerate().skip(hidden).take(room).map(line));
    lines.join("\n")
}

/// What sets a game apart, if anything does.
fn remark(game: &SavedGame) -> Option<Message<'static>> {
    match (game.helped, game.repeat) {
        (true, _) => Some(Message::Helped),
        (_, true) => Some(Message::Repeat),
        _ => daily::day_of(&game.seed).map(|_| Message::DailyName),
    }
}
