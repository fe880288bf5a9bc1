//! Each round's ticks and points.

use plumbing::{OutputStyle, Tone, width_of};

use super::art::{self, Border, CardSize};
use crate::{
    engine::{HAND_SIZE, ROUNDS, Turn, points_of_round},
    signs::mark,
};

/// A cell for each round. `current` counts from 1.
///
/// Where there is room, all are in one box. A box each would look like the headings of the cards.
pub fn scoreboard(
    style: OutputStyle,
    size: CardSize,
    turns: &[Turn],
    current: Option<usize>,
) -> String {
    let cell = |round: usize| {
        let played = turns.chunks(HAND_SIZE).nth(round - 1).unwrap_or(&[]);
        let tone = if Some(round) == current { Tone::Key } else { Tone::Faint };
        let tick = |place| {
            let open = || style.paint(tone, style.glyph('·', '.'));
            played.get(place).map_or_else(open, |turn: &Turn| mark(style, turn.scoring.correct))
        };
        let ticks: String = (0..HAND_SIZE).map(tick).collect();
        let points =
            if played.is_empty() { String::new() } else { points_of_round(played).to_string() };
        let points = style.paint(Tone::Strong, format_args!("{points:>2}"));
        if size == CardSize::Small {
            format!("{ticks}{points}")
        } else {
            format!("{} {ticks}{points}", style.paint(tone, format_args!("{round}.")))
        }
    };
    let cells: Vec<String> = (1..=ROUNDS).map(cell).collect();
    match size {
        CardSize::Small => cells.join(" "),
        CardSize::Medium => cells.join("     "),
        CardSize::Large | CardSize::Huge => boxed(style, &cells.join("   ")),
    }
}

fn boxed(style: OutputStyle, cells: &str) -> String {
    let row = format!(" {cells} ");
    let width = width_of(&row);
    let frame = art::framed(style, &[row], Border::Tinted(Tone::Faint), width);
    // The name takes the place of the start of the top border.
    let name = style.say(" Rounds ", " 各局 ");
    frame.replacen(&style.glyph("─", "-").repeat(width_of(&name)), &name, 1)
}
