//! A small line chart of percentages.
//!
//! ```text
//! 90% ┤      ╭──
//! 85% ┤   ╭──╯
//! 80% ┤───╯
//! ```

use plumbing::{OutputStyle, Tone, pad};

use crate::coach::Chance;

/// The columns to the left of the line.
pub const AXIS_WIDTH: usize = "100% |".len();

/// The percentage points that a row may stand for. Each divides 100.
const STEPS: [usize; 6] = [2, 5, 10, 20, 25, 50];

/// The values from left to right, in so many `rows` and within the width of the style.
pub fn chart(style: OutputStyle, values: &[Chance], rows: usize) -> String {
    let step = STEPS.into_iter().find(|&step| spread(&levels(values, step)) < rows).unwrap_or(100);
    let levels = levels(values, step);
    // The rows that the line does not need are shared out above and below it, from 0% to 100%.
    let spare = rows.saturating_sub(spread(&levels) + 1);
    let highest = levels.iter().copied().max().unwrap_or(0);
    let top = (highest + spare / 2).max(rows - 1).min(100 / step);
    let columns = (style.width.saturating_sub(AXIS_WIDTH) / values.len().max(1)).max(1);

    let row = |level: usize| {
        let axis = format!("{:>3}% {}", level * step, style.glyph('┤', '|'));
        let earlier = levels.first().into_iter().chain(&levels);
        let part = |(&from, &to): (&usize, &usize)| segment(style, from, to, level, columns);
        let line: String = earlier.zip(&levels).map(part).collect();
        style.paint(Tone::Faint, axis) + &style.paint(Tone::Key, line.trim_end())
    };
    (0..=top).rev().take(rows).map(row).collect::<Vec<_>>().join("\n")
}

/// Each value as the nearest whole number of steps.
#[expect(clippy::cast_sign_loss, reason = "no chance is negative")]
fn levels(values: &[Chance], step: usize) -> Vec<usize> {
    values.iter().map(|value| (value.0 * 100.0 / step as f64).round() as usize).collect()
}

fn spread(levels: &[usize]) -> usize {
    levels.iter().max().unwrap_or(&0) - levels.iter().min().unwrap_or(&0)
}

/// What the row at `level` shows of a line that goes `from` one level `to` another, and stays there.
fn segment(style: OutputStyle, from: usize, to: usize, level: usize, columns: usize) -> String {
    let flat = style.glyph("─", "-");
    let start = match (level == from, level == to, to > from) {
        (true, true, _) => flat,
        (true, false, true) => style.glyph("╯", "'"),
        (true, false, false) => style.glyph("╮", "."),
        (false, true, true) => style.glyph("╭", "."),
        (false, true, false) => style.glyph("╰", "'"),
        _ if from.min(to) < level && level < from.max(to) => style.glyph("│", "|"),
        _ => " ",
    };
    if level == to { start.to_owned() + &flat.repeat(columns - 1) } else { pad(start, columns) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_joins_the_values_on_the_finest_scale_that_holds_them() {
        let style = OutputStyle { width: AXIS_WIDTH + 8, ..OutputStyle::PLAIN };
        let lines = [" 95% ┤    ╭─╮", " 90% ┤    │ ╰─", " 85% ┤  ╭─╯", " 80% ┤──╯"];
        assert_eq!(chart(style, &[0.78, 0.86, 0.95, 0.91].map(Chance), 4), lines.join("\n"));
    }

    #[test]
    fn the_scale_stays_from_0_to_100() {
        let first_and_last = |values: [f64; 2]| {
            let chart = chart(OutputStyle::PLAIN, &values.map(Chance), 4);
            [chart.lines().next(), chart.lines().last()]
                .map(|line| line.unwrap()[..4].trim().to_owned())
        };
        assert_eq!(first_and_last([1.0, 1.0]), ["100%", "94%"]);
        assert_eq!(first_and_last([0.0, 0.0]), ["6%", "0%"]);
        assert_eq!(first_and_last([0.0, 1.0]), ["100%", "0%"]);
    }
}
