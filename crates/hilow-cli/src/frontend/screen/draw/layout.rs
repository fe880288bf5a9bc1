//! Placing a table of cards, and the words below it.

use ratatui::layout::{Constraint, Rect};

use super::canvas::{Canvas, height_of};

/// The rows that are kept for the words below the cards, so that the cards never move.
const NOTE_ROWS: u16 = 10;

/// What parts the scoreboard from the cards: a blank line, if there is room for one.
pub fn gap(canvas: &Canvas, room: Rect) -> &'static str {
    if !canvas.is_compact() && room.height > 19 { "\n\n" } else { "\n" }
}

/// Draws the cards, and below them as many of the `notes` as fit, with blank lines if those do too.
pub fn place(canvas: &mut Canvas, room: Rect, cards: &str, notes: &[String]) {
    let room = room.centered_vertically(Constraint::Max(height_of(cards) + NOTE_ROWS + 1));
    let rows = usize::from(room.height.saturating_sub(height_of(cards)));
    let mut kept: Vec<&str> = Vec::new();
    let mut used = 0;
    for note in notes.iter().filter(|note| !note.is_empty()) {
        used += note.lines().count();
        if used > rows {
            used -= note.lines().count();
        } else {
            kept.push(note);
        }
    }
    let mut spare = rows - used;
    let mut text = cards.to_owned();
    for note in kept {
        text += if spare > 0 && !canvas.is_compact() { "\n\n" } else { "\n" };
        spare = spare.saturating_sub(1);
        text += note;
    }
    canvas.put_centered(room, &text);
}
