//! The bar of facts at the top of the screen, and the bar of keys at the bottom.

use plumbing::{Look, Tone, width_of};
use ratatui::layout::{Alignment, Constraint, Layout, Rect};

use super::canvas::{Canvas, height_of};
use crate::messages::{Action, Message, say};

/// Draws both bars, and gives the room between them.
pub fn draw(canvas: &mut Canvas, heading: &str, facts: &[String], actions: &[Action]) -> Rect {
    let look = canvas.look;
    let [top, upper_rule, body, lower_rule, bottom] = rows(canvas, actions);

    let title = look.paint(Tone::Strong, canvas.say(Message::Title));
    if canvas.is_large {
        canvas.put(top, &title);
        canvas.put_centered(top, heading);
    } else {
        canvas.put(top, if heading.is_empty() { &title } else { heading });
    }
    canvas.put_aligned(top, &facts.join("  "), Alignment::Right);
    let line = look.paint(Tone::Faint, look.glyph("─", "-").repeat(look.width));
    canvas.put(upper_rule, &line);
    canvas.put(lower_rule, &line);
    canvas.put_centered(bottom, &keys(look, actions));
    body
}

/// The room that `draw` would leave.
pub fn room(canvas: &Canvas, actions: &[Action]) -> Rect {
    let [_, _, body, ..] = rows(canvas, actions);
    body
}

fn rows(canvas: &Canvas, actions: &[Action]) -> [Rect; 5] {
    let rule = Constraint::Length(canvas.is_large.into());
    let keys = Constraint::Length(height_of(&keys(canvas.look, actions)));
    let rows = [Constraint::Length(1), rule, Constraint::Fill(1), rule, keys];
    canvas.area.layout(&Layout::vertical(rows))
}

/// The keys and what they do, as far apart as fits on one line.
fn keys(look: Look, actions: &[Action]) -> String {
    let item = |&action: &Action| {
        let (key, name) = (key_for(look, action), say(look, Message::Action(action)));
        format!("{} {name}", look.paint(Tone::Key, key))
    };
    let spaced = actions.iter().map(item).collect::<Vec<_>>().join("    ");
    if width_of(&spaced) <= look.width { spaced } else { look.flow(actions.iter().map(item), "  ") }
}

fn key_for(look: Look, action: Action) -> &'static str {
    match action {
        Action::Higher => look.glyph("↑/h", "Up/h"),
        Action::Lower => look.glyph("↓/l", "Down/l"),
        Action::Hint => look.glyph("→/?", "Right/?"),
        Action::Unseen => look.glyph("←/c", "Left/c"),
        Action::Scroll => look.glyph("↑↓", "Up/Down"),
        Action::Rules => "r",
        Action::Quit => "q",
        Action::Play | Action::GoOn => "Enter",
        Action::PlayAgain => "Enter/y",
    }
}
