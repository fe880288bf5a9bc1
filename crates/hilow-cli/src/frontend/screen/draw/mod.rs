//! From the state of the game to a frame.
//!
//! The parts are made as text, painted by the same `OutputStyle` as everything else that is printed, and
//! `Canvas` puts each in its place.

mod art;
mod bars;
mod canvas;
mod page;
mod table;
mod unseen;

use canvas::Canvas;
use plumbing::OutputStyle;
use ratatui::{
    Frame,
    layout::{Constraint, Rect, Size},
};
use table::Table;

use super::{
    animation::AnimationFrame,
    app::{App, Viewport},
};
use crate::{
    messages::{Message, say},
    session::Stage,
};

/// The game takes no more room than this, and sits in the middle of a larger window.
const FULL: Size = Size::new(80, 24);

/// The least room for the full layout, and for the compact one.
const LARGE: Size = Size::new(78, 22);
const SMALLEST: Size = Size::new(40, 12);

pub fn frame(frame: &mut Frame, app: &mut App) {
    let window = frame.area();
    let holds = |size: Size| window.width >= size.width && window.height >= size.height;
    let mut area = window.centered(Constraint::Max(FULL.width), Constraint::Max(FULL.height));
    if area.width > SMALLEST.width + 1 {
        area = Rect { x: area.x + 1, width: area.width - 2, ..area };
    }
    let style = OutputStyle { width: area.width.max(1).into(), ..app.style };
    let canvas = &mut Canvas { frame, style, area, is_large: holds(LARGE) };

    let scroll = app.viewport.scroll;
    let overflow = if holds(SMALLEST) { scene(canvas, app) } else { too_small(canvas) };
    app.viewport = Viewport { too_small: !holds(SMALLEST), scroll: scroll.min(overflow), overflow };
}

/// Draws whatever is on top, and tells how many of its lines did not fit.
fn scene(canvas: &mut Canvas, app: &App) -> usize {
    if let Some(page) = app.pages.last() {
        return page::overlay(canvas, app, page);
    }
    let frame = app.animation.frame();
    let turns = app.session.turns();
    let question = match (frame, turns.last(), app.session.stage()) {
        (Some(AnimationFrame::Turning(_) | AnimationFrame::Turned), Some(last), _) => last.question,
        (.., Stage::Asking(question)) => question,
        (.., Stage::Over(ending)) => return page::ending(canvas, app, &ending),
    };
    let revealed = AnimationFrame::revealed(frame, turns);
    Table { app, question, revealed, frame }.draw(canvas);
    0
}

fn too_small(canvas: &mut Canvas) -> usize {
    let message = Message::TooSmall { columns: SMALLEST.width, rows: SMALLEST.height };
    let text = canvas.style.wrap(&say(canvas.style, message));
    let area = canvas.area.centered_vertically(Constraint::Max(canvas::height_of(&text)));
    canvas.put_centered(area, &text);
    0
}
