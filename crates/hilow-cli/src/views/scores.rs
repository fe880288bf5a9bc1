//! Many scores at once: the statistics, a simulation, and their histogram.

use plumbing::{OutputStyle, Tone, pad, width_of};

use super::text::{flush_right, heading, paragraph};
use crate::{
    coach::{Histogram, Simulation, Subject},
    daily,
    engine::GUESSES,
    messages::{Message, say},
    storage::{SavedGame, Statistics},
};

/// With three scores to a bar, the longest histogram fits a screen under its heading.
const SCORES_PER_BAR: usize = 3;

/// First the games that show skill, then the latest games, then all of them.
pub fn statistics(style: OutputStyle, statistics: &Statistics) -> String {
    let (Some(mean), Some(right)) = (statistics.scores.mean(), statistics.right_share) else {
        return paragraph(style, Message::NoGamesYet);
    };
    let facts = |facts: &[Option<Message>]| {
        style.facts(facts.iter().flatten().map(|&fact| paragraph(style, fact)))
    };
    let first_plays = facts(&[
        Some(Message::Games(statistics.first_plays.games())),
        Some(statistics.best.map_or(Message::NoRecordYet, Message::Best)),
        statistics.first_plays.mean().map(Message::Mean),
        statistics.accuracy.map(Message::Accuracy),
    ]);
    let progress = facts(&[
        statistics.trend.map(Message::Trend),
        Some(Message::DailyStreak(statistics.streak.current)),
    ]);
    let all = [
        Message::Games(statistics.scores.games()),
        Message::Mean(mean),
        Message::RightShare(right),
    ];
    format!(
        "{}\n{first_plays}\n{progress}\n\n{}\n{}\n\n{}\n{}\n{}",
        heading(style, Message::FirstPlays),
        heading(style, Message::RecentGames),
        recent(style, &statistics.recent),
        heading(style, Message::AllGames),
        facts(&all.map(Some)),
        histogram(style, &statistics.scores)
    )
}

/// A line for each game, the latest first, with a bar for its accuracy where there is room.
fn recent(style: OutputStyle, games: &[(usize, SavedGame)]) -> String {
    let digits = games.last().map_or(1, |(number, _)| number.to_string().len());
    let [score, accuracy] =
        [Message::ScoreColumn, Message::AccuracyColumn].map(|title| say(style, title));
    let title = format!("{:>digits$}  {}  {accuracy}", '#', flush_right(&score, 5));
    let line = |(number, game): &(usize, SavedGame)| {
        let share = flush_right(&game.accuracy().to_string(), width_of(&accuracy));
        let mut line = format!("{number:>digits$}  {:>5}  {share}", game.score());
        if style.width >= 70 {
            let bar = bar(style, 8 * (GUESSES - game.mistake_count()));
            line = format!("{line}{}  {}", pad(&bar, GUESSES + 1), game.begun);
        }
        let remarks = [
            daily::day_of(&game.seed).map(|_| Message::DailyName),
            game.helped.then_some(Message::Helped).or(game.repeat.then_some(Message::Repeat)),
        ];
        for remark in remarks.into_iter().flatten() {
            line = format!("{line} {}", style.paint(Tone::Faint, say(style, remark)));
        }
        line
    };
    let lines = [style.paint(Tone::Faint, title)].into_iter().chain(games.iter().rev().map(line));
    lines.collect::<Vec<_>>().join("\n")
}

pub fn simulation(style: OutputStyle, simulation: &Simulation) -> String {
    let Simulation { subject, seed, scores, other_lines, .. } = simulation;
    let title = match *subject {
        Subject::Strategy(strategy) => Message::Strategy(strategy),
        Subject::Bot(lead) => Message::VersusCounting(lead),
    };
    let mut facts = vec![
        Message::Games(scores.games()),
        Message::Mean(scores.mean().unwrap_or_default()),
        Message::Accuracy(simulation.accuracy()),
    ];
    if matches!(subject, Subject::Bot(_)) {
        facts.extend([
            Message::Hints(other_lines.hints),
            Message::InvalidLines(other_lines.invalid),
        ]);
    }
    facts.push(Message::Seed(seed));
    format!(
        "{}\n{}\n\n{}",
        heading(style, title),
        style.facts(facts.into_iter().map(|fact| say(style, fact))),
        histogram(style, scores)
    )
}

/// A bar for each few scores, from the lowest that came up to the highest.
fn histogram(style: OutputStyle, scores: &Histogram) -> String {
    let bars: Vec<(String, u64)> = (0..)
        .step_by(SCORES_PER_BAR)
        .zip(scores.counts().chunks(SCORES_PER_BAR))
        .map(|(low, counts)| match low + counts.len() - 1 {
            high if high == low => (low.to_string(), counts.iter().sum()),
            high => (format!("{low}-{high}"), counts.iter().sum()),
        })
        .skip_while(|&(_, games)| games == 0)
        .collect();
    let shown = bars.iter().rposition(|&(_, games)| games > 0).map_or(0, |last| last + 1);
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);

    let [score_title, games_title] =
        [Message::ScoreColumn, Message::GamesColumn].map(|title| say(style, title));
    let digits = width_of(&most.to_string()).max(width_of(&games_title));
    let room = style.width.saturating_sub("12-14  ".len() + digits + " ".len() + 1);
    let title = format!("{}  {}", pad(&score_title, 5), flush_right(&games_title, digits));
    let line = |(label, games): &(String, u64)| {
        let bar = bar(style, (games * 8 * room as u64).div_ceil(most) as usize);
        format!("{label:>5}  {games:>digits$}{bar}")
    };
    let lines = [style.paint(Tone::Faint, title)].into_iter().chain(bars[..shown].iter().map(line));
    lines.collect::<Vec<_>>().join("\n")
}

/// A space and a bar that is so many eighths of a column long, or nothing.
fn bar(style: OutputStyle, eighths: usize) -> String {
    const TIPS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let bar =
        style.glyph("█".repeat(eighths / 8) + TIPS[eighths % 8], "#".repeat(eighths.div_ceil(8)));
    if bar.is_empty() { bar } else { format!(" {}", style.paint(Tone::Back, bar)) }
}
