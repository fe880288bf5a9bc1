//! From the state of the game to a frame.
//!
//! The parts are made as text, painted by the same `OutputStyle` as everything else that is printed,
//! and `Canvas` puts each in its place.

mod action;
mod art;
mod bars;
mod canvas;
mod digits;
mod drill;
mod ending;
mod hands;
mod home;
mod layout;
mod lines;
mod page;
mod practice;
mod results;
mod review;
mod scoreboard;
mod table;
mod unseen;

use art::CardSize;
use canvas::Canvas;
use plumbing::OutputStyle;
use ratatui::{
    Frame,
    layout::{Constraint, Rect, Size},
};

use super::{
    animation::AnimationFrame,
    app::{App, Page, View, Viewport},
};
use crate::{daily, session::Stage};

/// The game takes no more room than this, and sits in the middle of a larger window.
const FULL: Size = Size::new(120, 42);
const SMALLEST: Size = Size::new(40, 12);

/// The least window for a size of card.
const fn window_for(cards: CardSize) -> Size {
    match cards {
        CardSize::Small => SMALLEST,
        CardSize::Medium => Size::new(78, 23),
        CardSize::Large => Size::new(94, 32),
        CardSize::Huge => Size::new(110, 38),
    }
}

pub fn frame(frame: &mut Frame, app: &mut App) {
    let window = frame.area();
    let holds = |size: Size| window.width >= size.width && window.height >= size.height;
    let mut area = window.centered(Constraint::Max(FULL.width), Constraint::Max(FULL.height));
    if area.width > SMALLEST.width + 1 {
        area = Rect { x: area.x + 1, width: area.width - 2, ..area };
    }
    let style = OutputStyle { width: area.width.max(1).into(), ..app.style };
    let cards = [CardSize::Huge, CardSize::Large, CardSize::Medium]
        .into_iter()
        .find(|&cards| holds(window_for(cards)))
        .unwrap_or(CardSize::Small);
    let daily = match (app.pages.last(), &app.view) {
        (Some(Page::Review(page)), _) => daily::day_of(&page.game.seed),
        (Some(Page::Summary(game)), _) | (_, View::FinishedDaily(game)) => {
            daily::day_of(&game.seed)
        }
        (_, View::Game) => app.session.daily(),
        (_, View::Home(_) | View::Practice(_) | View::Drill(_)) => None,
    };
    let scroll = app.viewport.scroll;
    let canvas = &mut Canvas { frame, style, area, cards, daily, scroll };
    let overflow = if holds(SMALLEST) { scene(canvas, app) } else { too_small(canvas) };
    app.viewport = Viewport { too_small: !holds(SMALLEST), scroll: scroll.min(overflow), overflow };
}

/// Draws whatever is on top, and tells how many of its lines did not fit.
fn scene(canvas: &mut Canvas, app: &App) -> usize {
    match (app.pages.last(), &app.view) {
        (Some(page), _) => return page::overlay(canvas, page),
        (_, View::FinishedDaily(game)) => {
            return ending::draw(canvas, app, &app.session.ending_of(game));
        }
        (_, View::Home(menu)) => home::draw(canvas, menu),
        (_, View::Practice(exercise)) => return practice::draw(canvas, exercise),
        (_, View::Drill(table)) => return drill::draw(canvas, table),
        // During an animation the table lags behind the game.
        (_, View::Game) => {
            match (app.animation.frame(), app.session.turns().last(), app.session.stage()) {
                (Some(AnimationFrame::Turning(_) | AnimationFrame::RoundOver), Some(last), _) => {
                    table::draw(canvas, app, last.question);
                }
                (.., Stage::Asking(question)) => table::draw(canvas, app, question),
                (.., Stage::Over(ending)) => return ending::draw(canvas, app, &ending),
            }
        }
    }
    0
}

fn too_small(canvas: &mut Canvas) -> usize {
    let style = canvas.style;
    let Size { width: columns, height: rows } = SMALLEST;
    let text = style.wrap(&style.say(
        format!("Enlarge the window to {columns}x{rows}, or press q."),
        format!("请把窗口放大到 {columns}x{rows}，或按 q 退出。"),
    ));
    let area = canvas.area.centered_vertically(Constraint::Max(canvas::height_of(&text)));
    canvas.put_centered(area, &text);
    0
}
