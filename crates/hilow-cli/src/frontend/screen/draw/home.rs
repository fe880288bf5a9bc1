//! The home screen.

use cards::{Card, Face, Suit};
use plumbing::{Message, OutputStyle, Tone, pad, plural, width_of};
use ratatui::layout::Constraint;

use super::{
    action::Action,
    art::{self, Border, CardSize, Side},
    bars,
    canvas::{Canvas, height_of},
};
use crate::{
    engine::Question,
    frontend::{
        screen::home::{DailyStatus, Home, MenuItem},
        words,
    },
    views,
};

pub fn draw(canvas: &mut Canvas, home: &Home) {
    let style = canvas.style;
    let best = home.statistics.best.map(|best| views::words::best(style, best));
    let room =
        bars::draw(canvas, "", best.as_slice(), &[Action::Select, Action::Open, Action::Quit]);
    let menu = menu(style, home);
    let fits = |text: &str| height_of(text) <= room.height;
    let text = if canvas.is_compact() {
        let how = style.say(
            "Is YOUR card higher or lower than the dealer's? 2 is low and ace is high.",
            "猜「你的牌」比庄家的暗牌大还是小。\n\
             2 最小，A 最大。",
        );
        let with_gap = |gap| [style.wrap(&how), menu.clone()].join(gap);
        let spaced = with_gap("\n\n");
        if fits(&spaced) { spaced } else { with_gap("\n") }
    } else {
        let narrow = OutputStyle { width: 66, ..style };
        let how = [words::how_to_play(style), views::words::card_order(style)]
            .map(|line| narrow.wrap(&line));
        let with_cards = |size| [example(style, size), how.join("\n"), menu.clone()].join("\n\n");
        let large = with_cards(canvas.cards.max(CardSize::Large));
        if fits(&large) { large } else { with_cards(CardSize::Medium) }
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
    let name = |item: MenuItem| item.words(style);
    let names = home.items.iter().map(|&item| width_of(&name(item))).max().unwrap_or(0);
    let line = |(index, &item): (usize, &MenuItem)| {
        let is_selected = index == home.selected;
        let pointer = if is_selected { style.glyph('❯', '>') } else { ' ' };
        // The key comes before its name, as in the bar of keys.
        let key = style.paint(Tone::Key, format!("{pointer} {}", item.letter().unwrap_or(' ')));
        let tone = if is_selected { Tone::Key } else { Tone::Strong };
        let start = format!("{key}  {}", style.paint(tone, pad(&name(item), names)));
        let room = OutputStyle { width: style.width - width_of(&start) - 2, ..style };
        let facts = room.facts(details(style, home, item).into_iter().flatten());
        format!("{start}  {}", facts.lines().next().unwrap_or(""))
    };
    art::block(&home.items.iter().enumerate().map(line).collect::<Vec<_>>().join("\n"))
}

/// What stands beside an item. The second is left out where it does not fit.
fn details(style: OutputStyle, home: &Home, item: MenuItem) -> [Option<String>; 2] {
    let statistics = &home.statistics;
    match (item, home.resumable) {
        (MenuItem::Continue, Some(at)) => {
            [Some(standing(style, &at)), home.resumes_daily.then(|| views::words::daily(style))]
        }
        (MenuItem::Daily, _) => [
            Some(daily_status(style, home.daily)),
            (statistics.streak.current > 0)
                .then(|| views::words::streak(style, statistics.streak.current)),
        ],
        (MenuItem::Practice, _) if home.has_mistakes => {
            [Some(style.say("Your past mistakes", "错题重练")), None]
        }
        (MenuItem::Practice, _) => [Some(style.say("Close calls", "难题练习")), None],
        (MenuItem::Drill, _) => [Some(style.say("Count through a deal", "跟着一副牌数到底")), None],
        (MenuItem::Statistics, _) if statistics.scores.games() > 0 => [
            Some(views::words::games(style, statistics.scores.games())),
            statistics.accuracy.map(|share| views::words::accuracy(style, share)),
        ],
        (MenuItem::Tactics, _) => [Some(style.say("Play well in two steps", "两步打得更好")), None],
        _ => [None, None],
    }
}

/// Where a game that can be continued stands.
fn standing(style: OutputStyle, at: &Question) -> String {
    let round = at.round();
    let score = at.score();
    style.say(
        format!("Round {round}, {}", plural(score, "point")),
        format!("第 {round} 局，{score} 分"),
    )
}

fn daily_status(style: OutputStyle, status: DailyStatus) -> String {
    match status {
        DailyStatus::Open => style.say("To play", "今日未玩"),
        DailyStatus::Begun => style.say("Begun", "进行中"),
        DailyStatus::Done(score) => style.say(format!("Done: {score}"), format!("已得 {score} 分")),
    }
}
