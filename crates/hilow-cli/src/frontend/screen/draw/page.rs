//! The screens that are a page of text: the welcome, the rules, a warning and the end of a game.

use cards::{Card, Face, Suit};
use plumbing::{OutputStyle, Tone};
use ratatui::layout::{Alignment, Constraint};

use super::{
    art::{self, Side},
    bars,
    canvas::{Canvas, height_of},
};
use crate::{
    engine::Score,
    frontend::screen::app::{App, Page},
    messages::{Action, Message, say},
    session::Ending,
    views,
};

struct TextPage<'a> {
    heading: String,
    best: Option<Score>,
    text: String,
    alignment: Alignment,
    actions: &'a [Action],
}

/// Like `ending`, this tells how many lines did not fit.
pub fn overlay(canvas: &mut Canvas, app: &App, page: &Page) -> usize {
    let style = canvas.style;
    let sheet = match page {
        Page::Welcome => TextPage {
            heading: String::new(),
            best: app.session.best(),
            text: welcome(style, app, canvas.is_large),
            alignment: Alignment::Center,
            actions: &[Action::Play, Action::Rules, Action::Quit],
        },
        Page::Rules => TextPage {
            heading: say(style, Message::RulesTitle),
            best: None,
            text: views::rules(style),
            alignment: Alignment::Left,
            actions: &[Action::GoOn],
        },
        Page::Warning(error) => TextPage {
            heading: style.paint(Tone::Notice, say(style, Message::Warning)),
            best: None,
            text: style.wrap(&say(style, Message::FileWarning(error))),
            alignment: Alignment::Left,
            actions: &[Action::GoOn, Action::Quit],
        },
    };
    sheet.draw(canvas, app)
}

pub fn ending(canvas: &mut Canvas, app: &App, ending: &Ending) -> usize {
    let sheet = TextPage {
        heading: canvas.say(Message::GameOver),
        best: if ending.set_record { Some(ending.review.score) } else { app.session.best() },
        text: views::ending(canvas.style, ending, views::Detail::Screen { mistakes: 3 }),
        alignment: Alignment::Left,
        actions: &[Action::PlayAgain, Action::Quit],
    };
    sheet.draw(canvas, app)
}

fn welcome(style: OutputStyle, app: &App, is_large: bool) -> String {
    let narrow = OutputStyle { width: style.width.min(66), ..style };
    let how = [Message::HowToPlay, Message::CardOrder].map(|line| narrow.wrap(&say(style, line)));
    let mut parts = vec![how.join("\n")];
    if is_large {
        let [low, high] = [(Face::Two, Suit::Diamonds), (Face::Ace, Suit::Spades)]
            .map(|(face, suit)| Side::Face(Card::new(face, suit)));
        let cards = [low, Side::Back, high].map(|side| art::large(style, side));
        parts.insert(0, art::in_a_row(&cards, "   "));
    }
    let notes = views::opening(style, &app.session);
    let lines: Vec<String> = notes.iter().map(|note| style.wrap(note)).collect();
    if !lines.is_empty() {
        parts.push(style.paint(Tone::Notice, lines.join("\n")));
    }
    parts.join("\n\n")
}

impl TextPage<'_> {
    fn draw(&self, canvas: &mut Canvas, app: &App) -> usize {
        let height = height_of(&self.text);
        let mut actions = self.actions.to_vec();
        if height > bars::room(canvas, &actions).height {
            actions.insert(0, Action::Scroll);
        }
        let best = self.best.map(|best| canvas.say(Message::Best(best)));
        let mut body = bars::draw(canvas, &self.heading, best.as_slice(), &actions);
        let overflow = usize::from(height.saturating_sub(body.height));
        body = body.centered_vertically(Constraint::Max(height));
        let lines: Vec<&str> = self.text.lines().skip(app.viewport.scroll.min(overflow)).collect();
        canvas.put_aligned(body, &lines.join("\n"), self.alignment);
        overflow
    }
}
