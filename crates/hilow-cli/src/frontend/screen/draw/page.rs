//! The screens that are a page of text: the rules, the statistics, a warning and the end of a game.

use plumbing::{OutputStyle, Tone, width_of};
use ratatui::layout::Constraint;

use super::{
    art::{self, CardSize},
    bars,
    canvas::{Canvas, height_of},
};
use crate::{
    frontend::screen::app::{App, Page},
    messages::{Action, MenuItem, Message, say},
    session::Ending,
    storage::SavedGame,
    views::{self, Detail},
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
        Page::Warning(_) => Message::Warning,
    };
    let text = match page {
        Page::Rules => views::rules(style),
        Page::Tactics => views::tactics(style),
        Page::Statistics(statistics) => views::statistics(style, statistics),
        Page::Warning(error) => style.wrap(&say(style, Message::FileWarning(error))),
    };
    let actions: &[Action] = match page {
        Page::Rules => &[Action::Tactics, Action::Back, Action::Quit],
        Page::Tactics | Page::Statistics(_) => &[Action::Back, Action::Quit],
        Page::Warning(_) => &[Action::GoOn, Action::Quit],
    };
    draw(canvas, heading, &text, actions)
}

pub fn ending(canvas: &mut Canvas, app: &App, ending: &Ending) -> usize {
    let style = text_style(canvas);
    let mistakes = if canvas.cards >= CardSize::Large { 8 } else { 3 };
    let mut text = views::ending(style, ending, Detail::Screen { mistakes });
    if ending.set_record {
        let news = style.paint(Tone::Good, say(style, Message::NewRecord));
        let room = OutputStyle {
            width: style.width - width_of(text.lines().next().unwrap_or("")) + width_of(&news),
            ..style
        };
        text = text.replacen(&news, &art::flourish(room, &news, 3, app.animation.flourish()), 1);
    }
    let again = Action::PlayAgain { with_enter: !app.awaits_review() };
    draw(canvas, Message::GameOver, &text, &[again, Action::Menu, Action::Quit])
}

pub fn finished_daily(canvas: &mut Canvas, game: &SavedGame) -> usize {
    let style = text_style(canvas);
    let parts = [
        style.wrap(&style.paint(Tone::Strong, say(style, Message::DailyIsDone))),
        views::share_on_screen(style, &Ending::of(game)),
        style.wrap(&say(style, Message::RepeatSetsNoRecord)),
    ];
    let actions = [Action::Replay, Action::Menu, Action::Quit];
    draw(canvas, Message::GameOver, &parts.join("\n\n"), &actions)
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
