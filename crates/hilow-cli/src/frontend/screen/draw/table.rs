//! The table during a game.

use plumbing::{OutputStyle, Tone, width_of};
use ratatui::layout::{Constraint, Rect};

use super::{
    art::{self, CardSize},
    bars,
    canvas::{Canvas, height_of},
    hands::{DealerRow, Hands},
    scoreboard::scoreboard,
    unseen,
};
use crate::{
    coach::Odds,
    engine::{Bonus, Question, Score, Turn},
    frontend::screen::{animation::AnimationFrame, app::App},
    messages::{Action, Message, say},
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
const NOTE_ROWS: u16 = 9;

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
        Message::RoundBriefly(question.round())
    } else {
        Message::Round(question.round())
    };
    let actions =
        if app.coaching.offered.is_some() { &[Action::TakeHelp, Action::Cancel] } else { ACTIONS };
    let room = bars::room(canvas, ACTIONS);
    bars::draw(canvas, &say(style, heading), &table.facts(), actions);

    let mut top = vec![table.hands.picture(style, canvas.cards)];
    // The compact layout has no room for both the scoreboard and the unseen cards.
    if !(table.compact && app.coaching.unseen_cards) {
        top.insert(0, scoreboard(style, canvas.cards, revealed, Some(question.round())));
    }
    let gap = if canvas.cards == CardSize::Medium && room.height > 19 { "\n\n" } else { "\n" };
    place(canvas, room, &top.join(gap), &table.notes());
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
    fitting(style, Message::Ask(question.card()), Message::AskBriefly(question.card()))
}

/// The count, in as many words as fit on a line.
pub fn hint(style: OutputStyle, question: &Question) -> String {
    let card = question.card();
    let odds = Odds::of(question);
    fitting(style, Message::Hint(card, odds), Message::HintBriefly(card, odds))
}

/// The full message if it fits on a line, or else the brief one.
pub fn fitting(style: OutputStyle, full: Message, brief: Message) -> String {
    let text = say(style, full);
    if width_of(&text) <= style.width { text } else { say(style, brief) }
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
        let score = self.hands.revealed.last().map_or(Score::default(), |turn| turn.scoring.score);
        let mut facts = vec![style.paint(Tone::Strong, say(style, Message::Score(score)))];
        if session.is_helped() {
            facts.push(style.paint(Tone::Notice, say(style, Message::Helped)));
        } else {
            facts.extend(session.best().map(|best| say(style, Message::Best(best))));
        }
        facts
    }

    /// The words below the cards, the most needed first.
    fn notes(&self) -> Vec<String> {
        let style = self.style;
        let coaching = &self.app.coaching;
        let question = &self.hands.question;
        if coaching.offered.is_some() {
            return vec![style.paint(Tone::Notice, style.wrap(&say(style, Message::ConfirmHelp)))];
        }
        let first = match self.hands.frame {
            Some(AnimationFrame::Shuffling(_)) => return vec![say(style, Message::Shuffling)],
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
                    .chain([say(style, Message::CardOrder)]);
                notes.extend(lines.map(|line| style.wrap(&line)));
            }
        }
        notes
    }

    /// The last guess with the reason for its points, and what depends on the next.
    fn result(&self, turn: &Turn) -> [String; 2] {
        let style = self.style;
        let points = say(style, Message::Points(turn.scoring));
        let step = self.app.animation.flourish();
        let points = match turn.scoring.bonus {
            Some(Bonus::ThreeRight) => art::flourish(style, &points, 1, step),
            Some(Bonus::AllRight) => art::flourish(
                style,
                &style.paint(Tone::Good, say(style, Message::PerfectRound)),
                3,
                step,
            ),
            _ => points,
        };
        let reveal = say(style, Message::LastReveal(turn));
        let suits = turn.deciding_suits().map(|suits| say(style, Message::SuitDecides(suits)));
        // The compact layout has a row for the reveal or for the suits, and the suits say more.
        let parts = match suits {
            Some(suits) if self.compact => vec![suits, points],
            suits => [reveal].into_iter().chain(suits).chain([points]).collect(),
        };
        let at_stake = turn
            .scoring
            .at_stake
            .map(|points| style.paint(Tone::Notice, say(style, Message::AtStake(points))));
        [style.flow(parts, "  "), at_stake.unwrap_or_default()]
    }
}
