//! The bar of facts at the top of the screen, and the bar of keys at the bottom.

use plumbing::{Message, OutputStyle, Tone, width_of};
use ratatui::layout::{Alignment, Constraint, Layout, Rect};

use super::{
    action::Action,
    canvas::{Canvas, height_of},
};
use crate::{frontend::words, views};

/// Draws both bars, and gives the room between them.
pub fn draw(canvas: &mut Canvas, heading: &str, facts: &[String], actions: &[Action]) -> Rect {
    let style = canvas.style;
    let [top, upper_rule, body, lower_rule, bottom] = rows(canvas, actions);

    let title = match canvas.daily {
        Some(_) if canvas.is_compact() => views::words::daily(style),
        day => words::title(style, day),
    };
    let title = style.paint(Tone::Strong, title);
    if !canvas.is_compact() {
        canvas.put(top, &title);
        canvas.put_centered(top, heading);
    } else if heading.is_empty() || canvas.daily.is_some() {
        canvas.put(top, &format!("{title} {heading}"));
    } else {
        canvas.put(top, heading);
    }
    canvas.put_aligned(top, &facts.join("  "), Alignment::Right);
    let line = style.paint(Tone::Faint, style.glyph("─", "-").repeat(style.width));
    canvas.put(upper_rule, &line);
    canvas.put(lower_rule, &line);
    canvas.put_centered(bottom, &keys(style, actions));
    body
}

/// The room that `draw` would leave.
pub fn room(canvas: &Canvas, actions: &[Action]) -> Rect {
    let [_, _, body, ..] = rows(canvas, actions);
    body
}

fn rows(canvas: &Canvas, actions: &[Action]) -> [Rect; 5] {
    let rule = Constraint::Length((!canvas.is_compact()).into());
    let keys = Constraint::Length(height_of(&keys(canvas.style, actions)));
    let rows = [Constraint::Length(1), rule, Constraint::Fill(1), rule, keys];
    canvas.area.layout(&Layout::vertical(rows))
}

/// The keys and what they do, as far apart as fits on one line.
fn keys(style: OutputStyle, actions: &[Action]) -> String {
    let item = |action: &Action| {
        format!("{} {}", style.paint(Tone::Key, action.key(style)), action.words(style))
    };
    let spaced = actions.iter().map(item).collect::<Vec<_>>().join("    ");
    if width_of(&spaced) <= style.width {
        spaced
    } else {
        style.flow(actions.iter().map(item), "  ")
    }
}
