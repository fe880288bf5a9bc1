//! The table during a game.

use plumbing::{OutputStyle, Tone, width_of};
use ratatui::layout::{Constraint, Rect};

use super::{
    action::Action,
    art::{self, CardSize},
    bars,
    canvas::{Canvas, height_of},
    hands::{DealerRow, Hands},
    scoreboard::scoreboard,
    unseen,
};
use crate::{
    coach::Odds,
    engine::{Bonus, Question, ROUNDS, Score, Turn},
    frontend::{
        screen::{animation::AnimationFrame, app::App},
        words,
    },
    views,
};

const ACTIONS: &[Action] = &[
    Action::Higher,
    Action::Lower,
    Action::Hint,
    Action::Unseen,
    Action::Rules,
    Action::Menu,
    Action::Quit,
];
/// The rows that are kept for the words below the cards, so that the cards never move.
const NOTE_ROWS: u16 = 10;

/// `question` is about the card in play, or the one whose result is being shown.
pub fn draw(canvas: &mut Canvas, app: &App, question: Question) {
    let style = canvas.style;
    let frame = app.animation.frame();
    let revealed = match (frame, app.session.turns()) {
        (Some(AnimationFrame::Turning(_)), [earlier @ .., _]) => earlier,
        (_, turns) => turns,
    };
    let dealer = match canvas.cards {
        CardSize::Small => DealerRow::Names,
        CardSize::Medium if app.coaching.unseen_cards => DealerRow::Names,
        CardSize::Medium | CardSize::Large | CardSize::Huge => DealerRow::Cards,
    };
    let table = Table {
        app,
        style,
        compact: canvas.is_compact(),
        hands: Hands { question, revealed, frame, dealer },
    };
    let heading = if canvas.is_compact() && canvas.daily.is_some() {
        format!("{}/{ROUNDS}", question.round())
    } else {
        words::round(style, question.round())
    };
    let actions =
        if app.coaching.offered.is_some() { &[Action::TakeHelp, Action::Cancel] } else { ACTIONS };
    let room = bars::room(canvas, ACTIONS);
    bars::draw(canvas, &heading, &table.facts(), actions);

    let mut top = vec![table.hands.picture(style, canvas.cards)];
    // The compact layout has no room for both the scoreboard and the unseen cards.
    if !(table.compact && app.coaching.unseen_cards) {
        top.insert(0, scoreboard(style, canvas.cards, revealed, Some(question.round())));
    }
    place(canvas, room, &top.join(gap(canvas, room)), &table.notes());
}

/// What parts the scoreboard from the cards: a blank line, if there is room for one.
pub fn gap(canvas: &Canvas, room: Rect) -> &'static str {
    if !canvas.is_compact() && room.height > 19 { "\n\n" } else { "\n" }
}

/// The score, for the top bar.
pub fn score(style: OutputStyle, score: Score) -> String {
    style.paint(Tone::Strong, style.say(format!("Score {score}"), format!("得分 {score}")))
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

/// The question, in as many words as fit on a line.
pub fn prompt(style: OutputStyle, question: &Question) -> String {
    let card = style.card(question.card());
    let brief = style
        .say(format!("Is YOUR {card} higher or lower?"), format!("你的 {card} 比暗牌大还是小？"));
    fitting(style, words::ask(style, question.card()), brief)
}

/// The count, in as many words as fit on a line.
pub fn hint(style: OutputStyle, question: &Question) -> String {
    let odds = Odds::of(question);
    let advice = views::words::advice(style, odds);
    let card = style.card(question.card());
    let below = odds.below;
    let unseen = odds.unseen();
    let brief = style.say(
        format!("{advice}. {card} beats {below} of {unseen}."),
        format!("{advice}，{unseen} 张里{card}大过 {below} 张"),
    );
    fitting(style, words::hint(style, question), brief)
}

/// The full text if it fits on a line, or else the brief one.
pub fn fitting(style: OutputStyle, full: String, brief: String) -> String {
    if width_of(&full) <= style.width { full } else { brief }
}

fn last_reveal(style: OutputStyle, turn: &Turn) -> String {
    let own = style.card(turn.question.card());
    let dealer = style.card(turn.dealer);
    let truth = views::words::guess(style, turn.truth());
    style.say(
        format!("Last: your {own} was {truth} than {dealer}."),
        format!("上一张：你的 {own} 比庄家的 {dealer} {truth}。"),
    )
}

struct Table<'a> {
    app: &'a App,
    style: OutputStyle,
    compact: bool,
    hands: Hands<'a>,
}

impl Table<'_> {
    fn facts(&self) -> Vec<String> {
        let style = self.style;
        let session = &self.app.session;
        let points = self.hands.revealed.last().map_or(Score::default(), |turn| turn.scoring.score);
        let mut facts = vec![score(style, points)];
        if session.is_helped() {
            facts.push(style.paint(Tone::Notice, views::words::helped(style)));
        } else {
            facts.extend(session.best().map(|best| views::words::best(style, best)));
        }
        facts
    }

    /// The words below the cards, the most needed first.
    fn notes(&self) -> Vec<String> {
        let style = self.style;
        let coaching = &self.app.coaching;
        let question = &self.hands.question;
        if coaching.offered.is_some() {
            let warning = style.say(
                "A helped game sets no record. Press Enter to take the help.",
                "用了提示或记牌器，这一盘就不计入最高分。确定要用，请按 Enter。",
            );
            return vec![style.paint(Tone::Notice, style.wrap(&warning))];
        }
        let first = match self.hands.frame {
            Some(AnimationFrame::Shuffling(_)) => {
                return vec![style.say("Shuffling...", "正在洗牌...")];
            }
            Some(_) => " ".to_owned(),
            None if coaching.hint => hint(style, question),
            None => prompt(style, question),
        };
        let mut notes = vec![first];
        if coaching.unseen_cards {
            let mut cards = question.unseen();
            if let Some(turn) = self.hands.revealed.last() {
                cards.remove(turn.dealer);
            }
            notes.push(unseen::grid(style, cards, question.card(), true));
        }
        match (self.hands.revealed.last(), self.hands.frame) {
            (_, Some(AnimationFrame::Turning(_))) => {}
            (Some(turn), _) => notes.extend(self.result(turn)),
            (None, _) => {
                let lines = views::opening(style, &self.app.session)
                    .into_iter()
                    .chain([views::words::card_order(style)]);
                notes.extend(lines.map(|line| style.wrap(&line)));
            }
        }
        notes
    }

    /// The last guess with the reason for its points, and what depends on the next.
    fn result(&self, turn: &Turn) -> [String; 2] {
        let style = self.style;
        let points = words::points(style, turn.scoring);
        let step = self.app.animation.flourish();
        let points = match turn.scoring.bonus {
            Some(Bonus::ThreeRight) => art::flourish(style, &points, 1, step),
            Some(Bonus::AllRight) => {
                let praise = style.say("A perfect round! +1, +3 all five", "五张全对！+1，另奖 +3");
                art::flourish(style, &style.paint(Tone::Good, praise), 3, step)
            }
            _ => points,
        };
        let reveal = last_reveal(style, turn);
        let suits = turn.deciding_suits().map(|suits| words::suit_decides(style, suits));
        // The compact layout has a row for the reveal or for the suits, and the suits say more.
        let parts = match suits {
            Some(suits) if self.compact => vec![suits, points],
            suits => [reveal].into_iter().chain(suits).chain([points]).collect(),
        };
        let at_stake = turn
            .scoring
            .at_stake
            .map(|points| style.paint(Tone::Notice, words::at_stake(style, points)));
        [style.flow(parts, "  "), at_stake.unwrap_or_default()]
    }
}
