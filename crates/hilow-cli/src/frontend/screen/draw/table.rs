//! The table during a game, in the full layout and the compact one.

use cards::CardSet;
use plumbing::{Look, Tone, width_of};
use ratatui::layout::{Constraint, Flex, Layout, Rect};

use super::{
    art::{self, Side},
    bars,
    canvas::Canvas,
    unseen,
};
use crate::{
    coach::Odds,
    engine::{HAND_SIZE, Question, Score, Turn},
    frontend::screen::{animation::AnimationFrame, app::App},
    messages::{Action, Message, mark, say},
};

const ACTIONS: [Action; 6] =
    [Action::Higher, Action::Lower, Action::Hint, Action::Unseen, Action::Rules, Action::Quit];

/// The moment that is drawn. During an animation it lags behind the game.
pub struct Table<'a> {
    pub app: &'a App,
    /// The card in play, or the one whose result is being shown.
    pub question: Question,
    pub revealed: &'a [Turn],
    pub frame: Option<AnimationFrame>,
}

impl Table<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let heading = canvas.say(Message::Round(self.question.round()));
        let body = bars::draw(canvas, &heading, &self.facts(canvas.look), &ACTIONS);
        if canvas.is_large { self.full(canvas, body) } else { self.compact(canvas, body) }
    }

    fn full(&self, canvas: &mut Canvas, body: Rect) {
        let look = canvas.look;
        let rows = Layout::vertical([8, 4, 3].map(Constraint::Length));
        let [upper, lower, words] = body.layout(&rows.spacing(1).flex(Flex::Center));
        let columns = Layout::horizontal([Constraint::Length(39), Constraint::Fill(1)]).spacing(2);
        let [duel, panel] = upper.layout(&columns);
        let [hand, result] = lower.layout(&columns);

        let labelled = |label, side| {
            format!("{}\n{}", art::centered(&say(look, label), 13), art::large(look, side))
        };
        let sides = [
            labelled(Message::YourCard, self.own_side()),
            format!("\n\n\n\n{}", look.paint(Tone::Faint, say(look, Message::Versus))),
            labelled(Message::Dealer, self.dealer_side()),
        ];
        canvas.put_centered(duel, &art::in_a_row(&sides, "   "));
        canvas.put_centered(hand, &self.hand(look, 5, " "));
        if let Some(cards) = self.unseen() {
            let title = say(look, Message::Unseen(cards.len()));
            canvas.put(
                panel,
                &format!("\n{title}\n\n{}", unseen::suits(look, cards, " ").join("\n")),
            );
        }
        canvas.put(result, &self.result(look).join("\n"));
        let advice = self.advice(look).unwrap_or_default();
        canvas.put_centered(words, &format!("{}\n{advice}", self.prompt(look)));
    }

    fn compact(&self, canvas: &mut Canvas, body: Rect) {
        let body = body.centered(Constraint::Max(40), Constraint::Max(13));
        let look = Look { width: body.width.into(), ..canvas.look };
        let rows = [Constraint::Length(4), Constraint::Fill(1), Constraint::Length(1)];
        let [cards, notes, prompt] = body.layout(&Layout::vertical(rows));

        let mut row = vec![self.hand(look, 4, "")];
        if !matches!(self.frame, Some(AnimationFrame::Shuffling(_))) {
            let label = art::centered(&say(look, Message::Dealer), 6);
            row.push(format!("\n{}", look.paint(Tone::Faint, say(look, Message::Versus))));
            row.push(format!("{}\n{label}", art::small(look, self.dealer_side(), 4, None)));
        }
        canvas.put_centered(cards, &art::in_a_row(&row, " "));

        // What was asked for comes first, and the last result has the room that is left.
        let panel = self.unseen().map(|cards| look.flow(unseen::suits(look, cards, ""), "    "));
        let lines = panel.into_iter().chain(self.advice(look)).chain(self.result(look));
        canvas.put_centered(notes, &lines.collect::<Vec<_>>().join("\n"));
        canvas.put_centered(prompt, &self.prompt(look));
    }

    fn facts(&self, look: Look) -> Vec<String> {
        let score = self.revealed.last().map_or(Score::default(), |turn| turn.scoring.score);
        let mut facts = vec![look.paint(Tone::Strong, say(look, Message::Score(score)))];
        let session = &self.app.session;
        if session.is_helped() {
            facts.push(look.paint(Tone::Notice, say(look, Message::Helped)));
        } else {
            facts.extend(session.best().map(|best| say(look, Message::Best(best))));
        }
        facts
    }

    const fn own_side(&self) -> Side {
        match self.frame {
            Some(AnimationFrame::Shuffling(_) | AnimationFrame::Dealing(_)) => Side::Absent,
            _ => Side::Face(self.question.card()),
        }
    }

    const fn dealer_side(&self) -> Side {
        match (self.frame, self.revealed.last()) {
            (Some(AnimationFrame::Shuffling(_) | AnimationFrame::Dealing(_)), _) => Side::Absent,
            (Some(AnimationFrame::Turning(step)), _) => Side::Turning(step),
            (Some(AnimationFrame::Turned), Some(turn)) => Side::Face(turn.dealer),
            _ => Side::Back,
        }
    }

    /// The five cards, each over the mark of its result or the pointer to the one in play.
    fn hand(&self, look: Look, inner: usize, gap: &str) -> String {
        let dealt = match self.frame {
            Some(AnimationFrame::Shuffling(fallen)) => return art::riffle(look, fallen),
            Some(AnimationFrame::Dealing(cards)) => cards,
            _ => HAND_SIZE,
        };
        let results = self.revealed.get((self.question.round() - 1) * HAND_SIZE..).unwrap_or(&[]);
        let card = |(place, card)| {
            let (side, border, sign) = match results.get(place) {
                Some::<&Turn>(turn) => {
                    (Side::Face(card), Some(Tone::Faint), mark(look, turn.scoring.correct))
                }
                None if place >= dealt => (Side::Absent, Some(Tone::Faint), String::new()),
                None if place == self.question.played() && dealt == HAND_SIZE => {
                    (Side::Face(card), Some(Tone::Key), look.paint(Tone::Key, look.glyph('▲', '^')))
                }
                None => (Side::Face(card), None, String::new()),
            };
            format!(
                "{}\n{}",
                art::small(look, side, inner, border),
                art::centered(&sign, inner + 2)
            )
        };
        let cards: Vec<String> = self.question.hand().into_iter().enumerate().map(card).collect();
        art::in_a_row(&cards, gap)
    }

    /// The unseen cards, if the player has asked for them.
    fn unseen(&self) -> Option<CardSet> {
        let mut cards = self.question.unseen();
        if let Some(turn) = self.revealed.last() {
            cards.remove(turn.dealer);
        }
        self.app.coaching.unseen_cards.then_some(cards)
    }

    /// The last guess, the reason for its points, and what hangs on the next.
    fn result(&self, look: Look) -> Vec<String> {
        let turning = matches!(self.frame, Some(AnimationFrame::Turning(_)));
        let Some(turn) = self.revealed.last().filter(|_| !turning) else {
            return Vec::new();
        };
        let lines = [Message::LastReveal(turn), Message::Points(turn.scoring)];
        let at_stake = turn.scoring.at_stake.map(Message::AtStake);
        lines.into_iter().chain(at_stake).map(|line| say(look, line)).collect()
    }

    fn advice(&self, look: Look) -> Option<String> {
        let coaching = &self.app.coaching;
        if coaching.offered.is_some() {
            return Some(look.paint(Tone::Notice, look.wrap(&say(look, Message::ConfirmHelp))));
        }
        let hint = Message::Hint(self.question.card(), Odds::of(&self.question));
        coaching.hint.then(|| look.wrap(&say(look, hint)))
    }

    /// The question, once it can be answered.
    fn prompt(&self, look: Look) -> String {
        let card = self.question.card();
        match self.frame {
            Some(AnimationFrame::Shuffling(_)) => say(look, Message::Shuffling),
            Some(_) => String::new(),
            None => Some(say(look, Message::Ask(card)))
                .filter(|question| width_of(question) <= look.width)
                .unwrap_or_else(|| say(look, Message::AskBriefly(card))),
        }
    }
}
