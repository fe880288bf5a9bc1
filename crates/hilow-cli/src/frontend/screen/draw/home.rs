//! The home screen.

use cards::{Card, Face, Suit};
use plumbing::{OutputStyle, Tone, pad, width_of};
use ratatui::layout::Constraint;

use super::{
    art::{self, Border, CardSize, Side},
    bars,
    canvas::{Canvas, height_of},
};
use crate::{
    frontend::screen::home::Home,
    messages::{Action, MenuItem, Message, say},
    views,
};

pub fn draw(canvas: &mut Canvas, home: &Home) {
    let style = canvas.style;
    let best = home.statistics.best.map(|best| canvas.say(Message::Best(best)));
    let room =
        bars::draw(canvas, "", best.as_slice(), &[Action::Select, Action::Open, Action::Quit]);
    let text = if canvas.is_compact() {
        format!("{}\n\n{}", style.wrap(&say(style, Message::HowToPlayBriefly)), menu(style, home))
    } else {
        let narrow = OutputStyle { width: 66, ..style };
        let how =
            [Message::HowToPlay, Message::CardOrder].map(|line| narrow.wrap(&say(style, line)));
        [example(style, canvas.cards.max(CardSize::Large)), how.join("\n"), menu(style, home)]
            .join("\n\n")
    };
    canvas.put_centered(room.centered_vertically(Constraint::Max(height_of(&text))), &text);
}

/// The lowest face, a hidden card and the highest.
fn example(style: OutputStyle, size: CardSize) -> String {
    let [low, high] = [(Face::Two, Suit::Diamonds), (Face::Ace, Suit::Spades)]
        .map(|(face, suit)| Side::Face(Card::new(face, suit)));
    views::in_a_row(
        &[low, Side::Back, high].map(|side| art::card(style, size, side, Border::Plain)),
        "   ",
    )
}

fn menu(style: OutputStyle, home: &Home) -> String {
    let name = |item| say(style, Message::Menu(item));
    let names = home.items.iter().map(|&item| width_of(&name(item))).max().unwrap_or(0);
    let line = |(index, &item): (usize, &MenuItem)| {
        let is_selected = index == home.selected;
        let pointer = if is_selected { style.glyph('❯', '>') } else { ' ' };
        // The key comes before its name, as in the bar of keys.
        let key = style.paint(Tone::Key, format!("{pointer} {}", item.letter().unwrap_or(' ')));
        let tone = if is_selected { Tone::Key } else { Tone::Strong };
        let start = format!("{key}  {}", style.paint(tone, pad(&name(item), names)));
        let room = OutputStyle { width: style.width - width_of(&start) - 2, ..style };
        let facts =
            room.facts(details(home, item).into_iter().flatten().map(|fact| say(style, fact)));
        format!("{start}  {}", facts.lines().next().unwrap_or(""))
    };
    art::block(&home.items.iter().enumerate().map(line).collect::<Vec<_>>().join("\n"))
}

/// What stands beside an item. The second is left out where it does not fit.
fn details(home: &Home, item: MenuItem) -> [Option<Message<'static>>; 2] {
    let statistics = &home.statistics;
    match (item, home.resumable) {
        (MenuItem::Continue, Some(at)) => [
            Some(Message::ResumeAt(at.round(), at.score())),
            home.resumes_daily.then_some(Message::DailyName),
        ],
        (MenuItem::Daily, _) => [
            Some(Message::DailyStatus(home.daily)),
            (statistics.streak.current > 0)
                .then_some(Message::StreakBriefly(statistics.streak.current)),
        ],
        (MenuItem::Practice, _) if home.has_mistakes => [Some(Message::PastMistakes), None],
        (MenuItem::Practice, _) => [Some(Message::CloseCalls), None],
        (MenuItem::Statistics, _) if statistics.scores.games() > 0 => [
            Some(Message::Games(statistics.scores.games())),
            statistics.accuracy.map(Message::Accuracy),
        ],
        (MenuItem::Tactics, _) => [Some(Message::TacticsBriefly), None],
        _ => [None, None],
    }
}
