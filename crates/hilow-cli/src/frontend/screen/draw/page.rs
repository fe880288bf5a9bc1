//! The screens that are a page of text, such as the rules or a review.

use plumbing::{OutputStyle, width_of};
use ratatui::layout::Constraint;

use super::{
    bars,
    canvas::{Canvas, height_of},
};
use crate::{
    frontend::screen::app::Page,
    messages::{Action, MenuItem, Message, say},
    session::Ending,
    views,
};

/// Longer lines of prose are hard to read.
const TEXT_WIDTH: usize = 90;

/// Like the other functions here, this tells how many lines did not fit.
pub fn overlay(canvas: &mut Canvas, page: &Page) -> usize {
    let style = text_style(canvas);
    let heading = match page {
        Page::Rules => Message::Menu(MenuItem::Rules),
        Page::Tactics => Message::TacticsTitle,
        Page::Statistics(_) => Message::Menu(MenuItem::Statistics),
        Page::Review(_) => Message::ReviewTitle,
        Page::Warning(_) => Message::Warning,
    };
    let text = match page {
        Page::Rules => views::rules(style),
        Page::Tactics => views::tactics(style),
        Page::Statistics(statistics) => views::statistics(style, statistics),
        Page::Review(game) => views::review_on_screen(style, &Ending::of(game)),
        Page::Warning(error) => style.wrap(&say(style, Message::FileWarning(error))),
    };
    let actions: &[Action] = match page {
        Page::Rules => &[Action::Tactics, Action::Back, Action::Quit],
        Page::Tactics | Page::Review(_) | Page::Statistics(_) => &[Action::Back, Action::Quit],
        Page::Warning(_) => &[Action::GoOn, Action::Quit],
    };
    draw(canvas, heading, &text, actions)
}

fn text_style(canvas: &Canvas) -> OutputStyle {
    OutputStyle { width: canvas.style.width.min(TEXT_WIDTH), ..canvas.style }
}

/// Draws the text as one block in the middle of the screen.
pub fn draw(canvas: &mut Canvas, heading: Message, text: &str, actions: &[Action]) -> usize {
    let height = height_of(text);
    let mut actions = actions.to_vec();
    if height > bars::room(canvas, &actions).height {
        actions.insert(0, Action::Scroll);
    }
    let heading = canvas.say(heading);
    let body = bars::draw(canvas, &heading, &[], &actions);
    let overflow = usize::from(height.saturating_sub(body.height));
    let width = width_of(text).try_into().unwrap_or(u16::MAX);
    let lines: Vec<&str> = text.lines().skip(canvas.scroll.min(overflow)).collect();
    canvas.put(body.centered(Constraint::Max(width), Constraint::Max(height)), &lines.join("\n"));
    overflow
}
