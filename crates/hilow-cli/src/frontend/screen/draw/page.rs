//! The screens that are a page of text, such as the rules or the statistics.

use plumbing::{Message, OutputStyle, width_of};
use ratatui::layout::Constraint;

use super::{
    action::Action,
    bars,
    canvas::{Canvas, height_of},
    review,
};
use crate::{
    frontend::{
        screen::{app::Page, home::MenuItem, statistics::StatisticsPage},
        words,
    },
    session::Ending,
    views,
};

/// Longer lines of prose are hard to read.
const TEXT_WIDTH: usize = 90;

/// Like the other functions here, this tells how many lines did not fit.
pub fn overlay(canvas: &mut Canvas, page: &Page) -> usize {
    let style = text_style(canvas);
    let back = &[Action::Back, Action::Quit];
    match page {
        Page::Rules => {
            let actions = [Action::Tactics, Action::Back, Action::Quit];
            draw(canvas, &MenuItem::Rules.words(style), &views::rules(style), &actions)
        }
        Page::Tactics => draw(canvas, &views::tactics_title(style), &views::tactics(style), back),
        Page::Statistics(page) => statistics(canvas, page),
        Page::Review(page) => {
            review::draw(canvas, page);
            0
        }
        Page::Summary(game) => {
            let text = views::assessment(style, &Ending::of(game));
            draw(canvas, &Action::Summary.words(style), &text, back)
        }
        Page::Warning(error) => {
            let text = style.wrap(&words::file_warning(style, error));
            draw(canvas, &style.say("Warning", "警告"), &text, &[Action::GoOn, Action::Quit])
        }
    }
}

/// The arrows choose a game here, so a small window shows the overview or the games, and never scrolls.
fn statistics(canvas: &mut Canvas, page: &StatisticsPage) -> usize {
    let style = text_style(canvas);
    let StatisticsPage { statistics, selected } = page;
    let actions: &[Action] = match selected {
        Some(_) => &[Action::Select, Action::ReviewSelected, Action::Leave],
        None if statistics.recent.is_empty() => &[Action::Back, Action::Quit],
        None => &[Action::SelectGame, Action::Back, Action::Quit],
    };
    let rows = usize::from(bars::room(canvas, actions).height);
    let mut text = views::statistics_on_screen(style, statistics, *selected);
    if text.lines().count() > rows {
        text = match selected {
            Some(_) => views::recent_games(style, statistics, *selected, rows),
            None => views::overview(style, statistics, rows),
        };
    }
    let lines: Vec<&str> = text.lines().take(rows).collect();
    draw(canvas, &MenuItem::Statistics.words(style), &lines.join("\n"), actions)
}

fn text_style(canvas: &Canvas) -> OutputStyle {
    OutputStyle { width: canvas.style.width.min(TEXT_WIDTH), ..canvas.style }
}

/// Draws the text as one block in the middle of the screen.
pub fn draw(canvas: &mut Canvas, heading: &str, text: &str, actions: &[Action]) -> usize {
    let height = height_of(text);
    let mut actions = actions.to_vec();
    if height > bars::room(canvas, &actions).height {
        actions.insert(0, Action::Scroll);
    }
    let body = bars::draw(canvas, heading, &[], &actions);
    let overflow = usize::from(height.saturating_sub(body.height));
    let width = width_of(text).try_into().unwrap_or(u16::MAX);
    let lines: Vec<&str> = text.lines().skip(canvas.scroll.min(overflow)).collect();
    canvas.put(body.centered(Constraint::Max(width), Constraint::Max(height)), &lines.join("\n"));
    overflow
}
