//! Each round's ticks and points.

use plumbing::{OutputStyle, Tone, width_of};

use super::art::{self, Border, CardSize};
use crate::{
    engine::{HAND_SIZE, ROUNDS, Turn, points_of_round},
    signs::mark,
    views,
};

/// A cell for each round, in a box where there is room. `current` counts from 1.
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
        let ticks: Vec<String> = (0..HAND_SIZE).map(tick).collect();
        let points =
            if played.is_empty() { String::new() } else { points_of_round(played).to_string() };
        let points = style.paint(Tone::Strong, format_args!("{points:>2}"));
        match size {
            CardSize::Small => ticks.concat() + &points,
            CardSize::Medium => format!(
                "{} {}{points}",
                style.paint(tone, format_args!("{round}.")),
                ticks.concat()
            ),
            CardSize::Large | CardSize::Huge => {
                let inner = size.width() - 2;
                let row = format!("{}{points}", ticks.join(if inner > 11 { " " } else { "" }));
                let cell =
                    art::framed(style, &[art::centered(&row, inner)], Border::Tinted(tone), inner);
                // The name of the round takes the place of the start of the top border.
                let name = style.say(format!("Round {round}"), format!("第 {round} 局"));
                cell.replacen(&style.glyph("─", "-").repeat(width_of(&name)), &name, 1)
            }
        }
    };
    let gap = match size {
        CardSize::Small => " ",
        CardSize::Medium => "     ",
        CardSize::Large | CardSize::Huge => "  ",
    };
    views::in_a_row(&(1..=ROUNDS).map(cell).collect::<Vec<_>>(), gap)
}
