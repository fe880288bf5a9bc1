//! The report of a simulation, with its histogram.

use plumbing::{OutputStyle, Tone, pad, plural, truncate_escaped, width_of};

use super::{
    text::{flush_right, heading},
    words,
};
use crate::coach::{Histogram, Interval, Simulation, Strategy, Subject};

/// With three scores to a bar, the longest histogram fits a screen under its heading.
const SCORES_PER_BAR: usize = 3;

pub fn simulation(style: OutputStyle, simulation: &Simulation) -> String {
    let Simulation { subject, seed, scores, other_lines, .. } = simulation;
    let mut facts = vec![
        words::games(style, scores.games()),
        words::mean(style, scores.mean().unwrap_or_default()),
        words::accuracy(style, simulation.accuracy()),
    ];
    if matches!(subject, Subject::Bot(_)) {
        let hints = other_lines.hints;
        facts.push(style.say(plural(hints, "hint"), format!("提示 {hints} 次")));
        let lines = other_lines.invalid;
        facts.push(style.say(plural(lines, "invalid line"), format!("无效输出 {lines} 行")));
    }
    let seed = truncate_escaped(seed.as_str());
    facts.push(style.say(format!("Seed {seed}"), format!("种子 {seed}")));
    format!(
        "{}\n{}\n\n{}",
        heading(style, &title(style, subject)),
        style.facts(facts),
        histogram(style, scores)
    )
}

fn title(style: OutputStyle, subject: &Subject) -> String {
    match subject {
        Subject::Strategy(strategy) => match strategy {
            Strategy::Counting => style.say(
                "Counting: follow the odds of the unseen cards",
                "记牌策略：按还没出现的牌算概率",
            ),
            Strategy::Tally => style.say(
                "Tally: move the middle by a count of low and high cards",
                "计数策略：按大小牌的计数移动中点",
            ),
            Strategy::Midpoint => style.say(
                "Midpoint: higher with the 8 of hearts or better",
                "中点策略：红桃 8 及以上就猜大",
            ),
            Strategy::Random => style.say("Random: toss a coin", "随机策略：抛硬币"),
        },
        Subject::Bot(Interval { mean, low, high }) => style.say(
            format!("Your bot against counting: {mean:+.2} a game (95%: {low:+.2} to {high:+.2})"),
            format!(
                "你的程序与记牌策略相比：\
                 每盘 {mean:+.2} 分（95% 区间 {low:+.2} 到 {high:+.2}）"
            ),
        ),
    }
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

    let score_title = words::score_column(style);
    let games_title = style.say("Games", "盘数");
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
