//! The table during a game.

use plumbing::{OutputStyle, Tone};

use super::{
    action::Action,
    art::{self, CardSize},
    bars,
    canvas::Canvas,
    hands::{DealerRow, Hands},
    layout, lines,
    scoreboard::scoreboard,
    unseen,
};
use crate::{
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
    layout::place(canvas, room, &top.join(layout::gap(canvas, room)), &table.notes());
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
        let mut facts = vec![lines::score(style, points)];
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
            None if coaching.hint => lines::hint(style, question),
            None => lines::prompt(style, question),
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
