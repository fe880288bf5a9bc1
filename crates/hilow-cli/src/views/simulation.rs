//! The report of a simulation, with its histogram.

use plumbing::{OutputStyle, Tone, pad, width_of};

use super::text::{flush_right, heading};
use crate::{
    coach::{Histogram, Simulation, Subject},
    messages::{Message, say},
};

/// With three scores to a bar, the longest histogram fits a screen under its heading.
const SCORES_PER_BAR: usize = 3;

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

/// One bar of a histogram.
struct ScoreRange {
    label: String,
    games: u64,
}

/// A bar for each few scores, from the lowest that came up to the highest.
fn histogram(style: OutputStyle, scores: &Histogram) -> String {
    let range = |(low, counts): (usize, &[u64])| {
        let high = low + counts.len() - 1;
        let label = if high == low { low.to_string() } else { format!("{low}-{high}") };
        ScoreRange { label, games: counts.iter().sum() }
    };
    let ranges =
        (0..).step_by(SCORES_PER_BAR).zip(scores.counts().chunks(SCORES_PER_BAR)).map(range);
    let bars: Vec<ScoreRange> = ranges.skip_while(|range| range.games == 0).collect();
    let shown = bars.iter().rposition(|range| range.games > 0).map_or(0, |last| last + 1);
    let most = bars.iter().map(|range| range.games).max().unwrap_or(1);

    let [score_title, games_title] =
        [Message::ScoreColumn, Message::GamesColumn].map(|title| say(style, title));
    let digits = width_of(&most.to_string()).max(width_of(&games_title));
    let room = style.width.saturating_sub("12-14  ".len() + digits + " ".len() + 1);
    let title = format!("{}  {}", pad(&score_title, 5), flush_right(&games_title, digits));
    let line = |ScoreRange { label, games }: &ScoreRange| {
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
