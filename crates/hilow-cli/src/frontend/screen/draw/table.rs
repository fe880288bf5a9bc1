//! The table during a game, in the full layout and the compact one.

use cards::CardSet;
use plumbing::{OutputStyle, Tone, width_of};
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
        let body = bars::draw(canvas, &heading, &self.facts(canvas.style), &ACTIONS);
        if canvas.is_large { self.full(canvas, body) } else { self.compact(canvas, body) }
    }

    fn full(&self, canvas: &mut Canvas, body: Rect) {
        let style = canvas.style;
        let rows = Layout::vertical([8, 4, 3].map(Constraint::Length));
        let [upper, lower, words] = body.layout(&rows.spacing(1).flex(Flex::Center));
        let columns = Layout::horizontal([Constraint::Length(39), Constraint::Fill(1)]).spacing(2);
        let [duel, panel] = upper.layout(&columns);
        let [hand, result] = lower.layout(&columns);

        let labelled = |label, side| {
            format!("{}\n{}", art::centered(&say(style, label), 13), art::large(style, side))
        };
        let sides = [
            labelled(Message::YourCard, self.own_side()),
            format!("\n\n\n\n{}", style.paint(Tone::Faint, say(style, Message::Versus))),
            labelled(Message::Dealer, self.dealer_side()),
        ];
        canvas.put_centered(duel, &art::in_a_row(&sides, "   "));
        canvas.put_centered(hand, &self.hand(style, 5, " "));
        if let Some(cards) = self.unseen() {
            let title = say(style, Message::Unseen(cards.len()));
            canvas.put(
                panel,
                &format!("\n{title}\n\n{}", unseen::suits(style, cards, " ").join("\n")),
            );
        }
        canvas.put(result, &self.result(style).join("\n"));
        let advice = self.advice(style).unwrap_or_default();
        canvas.put_centered(words, &format!("{}\n{advice}", self.prompt(style)));
    }

    fn compact(&self, canvas: &mut Canvas, body: Rect) {
        let body = body.centered(Constraint::Max(40), Constraint::Max(13));
        let style = OutputStyle { width: body.width.into(), ..canvas.style };
        let rows = [Constraint::Length(4), Constraint::Fill(1), Constraint::Length(1)];
        let [cards, notes, prompt] = body.layout(&Layout::vertical(rows));

        let mut row = vec![self.hand(style, 4, "")];
        if !matches!(self.frame, Some(AnimationFrame::Shuffling(_))) {
            let label = art::centered(&say(style, Message::Dealer), 6);
            row.push(format!("\n{}", style.paint(Tone::Faint, say(style, Message::Versus))));
            row.push(format!("{}\n{label}", art::small(style, self.dealer_side(), 4, None)));
        }
        canvas.put_centered(cards, &art::in_a_row(&row, " "));

        // What was asked for comes first, and the last result has the room that is left.
        let panel = self.unseen().map(|cards| style.flow(unseen::suits(style, cards, ""), "    "));
        let lines = panel.into_iter().chain(self.advice(style)).chain(self.result(style));
        canvas.put_centered(notes, &lines.collect::<Vec<_>>().join("\n"));
        canvas.put_centered(prompt, &self.prompt(style));
    }

    fn facts(&self, style: OutputStyle) -> Vec<String> {
        let score = self.revealed.last().map_or(Score::default(), |turn| turn.scoring.score);
        let mut facts = vec![style.paint(Tone::Strong, say(style, Message::Score(score)))];
        let session = &self.app.session;
        if session.is_helped() {
            facts.push(style.paint(Tone::Notice, say(style, Message::Helped)));
        } else {
            facts.extend(session.best().map(|best| say(style, Message::Best(best))));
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
    fn hand(&self, style: OutputStyle, inner: usize, gap: &str) -> String {
        let dealt = match self.frame {
            Some(AnimationFrame::Shuffling(fallen)) => return art::riffle(style, fallen),
            Some(AnimationFrame::Dealing(cards)) => cards,
            _ => HAND_SIZE,
        };
        let results = self.revealed.get((self.question.round() - 1) * HAND_SIZE..).unwrap_or(&[]);
        let card = |(place, card)| {
            let (side, border, sign) = match results.get(place) {
                Some::<&Turn>(turn) => {
                    (Side::Face(card), Some(Tone::Faint), mark(style, turn.scoring.correct))
                }
                None if place >= dealt => (Side::Absent, Some(Tone::Faint), String::new()),
                None if place == self.question.played() && dealt == HAND_SIZE => (
                    Side::Face(card),
                    Some(Tone::Key),
                    style.paint(Tone::Key, style.glyph('▲', '^')),
                ),
                None => (Side::Face(card), None, String::new()),
            };
            format!(
                "{}\n{}",
                art::small(style, side, inner, border),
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
    fn result(&self, style: OutputStyle) -> Vec<String> {
        let turning = matches!(self.frame, Some(AnimationFrame::Turning(_)));
        let Some(turn) = self.revealed.last().filter(|_| !turning) else {
            return Vec::new();
        };
        let lines = [Message::LastReveal(turn), Message::Points(turn.scoring)];
        let at_stake = turn.scoring.at_stake.map(Message::AtStake);
        lines.into_iter().chain(at_stake).map(|line| say(style, line)).collect()
    }

    fn advice(&self, style: OutputStyle) -> Option<String> {
        let coaching = &self.app.coaching;
        if coaching.offered.is_some() {
            return Some(style.paint(Tone::Notice, style.wrap(&say(style, Message::ConfirmHelp))));
        }
        let hint = Message::Hint(self.question.card(), Odds::of(&self.question));
        coaching.hint.then(|| style.wrap(&say(style, hint)))
    }

    /// The question, once it can be answered.
    fn prompt(&self, style: OutputStyle) -> String {
        let card = self.question.card();
        match self.frame {
            Some(AnimationFrame::Shuffling(_)) => say(style, Message::Shuffling),
            Some(_) => String::new(),
            None => Some(say(style, Message::Ask(card)))
                .filter(|question| width_of(question) <= style.width)
                .unwrap_or_else(|| say(style, Message::AskBriefly(card))),
        }
    }
}
