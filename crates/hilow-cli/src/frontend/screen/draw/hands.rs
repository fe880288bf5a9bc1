//! The player's five cards, each above the dealer's card that it meets.

use plumbing::{OutputStyle, Tone, pad};

use super::art::{self, Border, CardSize, Side};
use crate::{
    engine::{Bonus, HAND_SIZE, Question, Turn},
    frontend::screen::animation::AnimationFrame,
    messages::{Message, arrow, mark, say},
};

/// The room for the names of the two rows. As much is left on the right, for balance.
const LABEL: usize = 8;

pub struct Hands<'a> {
    pub question: Question,
    /// The guesses of the game whose results may be shown.
    pub revealed: &'a [Turn],
    pub frame: Option<AnimationFrame>,
    /// Whether to show what was guessed, and whether that was right.
    pub with_guesses: bool,
}

impl Hands<'_> {
    pub fn picture(&self, style: OutputStyle, size: CardSize) -> String {
        let (width, height) = size.outer();
        if let Some(AnimationFrame::Shuffling(fallen)) = self.frame {
            // As tall as the cards will be, so that nothing else moves.
            let (above, below) =
                if size == CardSize::Small { (0, 1) } else { (height - 1, height - 1) };
            return " \n".repeat(above) + &art::riffle(style, fallen) + &"\n ".repeat(below);
        }
        let columns: Vec<String> =
            (0..HAND_SIZE).map(|place| self.column(style, size, place)).collect();
        if size == CardSize::Small {
            return art::in_a_row(&columns, "  ");
        }
        let label = |name| style.paint(Tone::Faint, pad(&say(style, name), LABEL));
        let labels = format!(
            "{}{}{}{}",
            "\n".repeat(height / 2),
            label(Message::You),
            "\n".repeat(height + 1),
            label(Message::Dealer)
        );
        let cards = art::in_a_row(&columns, &" ".repeat(if width > 9 { width / 4 - 1 } else { 3 }));
        art::in_a_row(&[labels, cards, pad("", LABEL)], "")
    }

    fn column(&self, style: OutputStyle, size: CardSize, place: usize) -> String {
        let results = self.revealed.get((self.question.round() - 1) * HAND_SIZE..).unwrap_or(&[]);
        let is_perfect = self.with_guesses
            && results
                .get(HAND_SIZE - 1)
                .is_some_and(|last| last.scoring.bonus == Some(Bonus::AllRight));
        let (own, faint) = (Side::Face(self.question.hand()[place]), Border::Tinted(Tone::Faint));
        let (result, absent) = (results.get(place), (Side::Absent, faint));
        let (own, dealer) = match (result, self.frame) {
            (Some(turn), _) => {
                let border = if is_perfect { Border::Tinted(Tone::Notice) } else { faint };
                ((own, border), (Side::Face(turn.dealer), border))
            }
            (_, Some(AnimationFrame::Dealing(dealt))) => {
                (if place > dealt { absent } else { (own, Border::Plain) }, absent)
            }
            _ if place != self.question.played() => ((own, Border::Plain), absent),
            (_, Some(AnimationFrame::Turning(step))) => {
                ((own, Border::Heavy), (Side::Turning(step), Border::Plain))
            }
            _ => ((own, Border::Heavy), (Side::Back, Border::Plain)),
        };
        let between = match (result, dealer.0, size) {
            (Some(turn), _, CardSize::Small) if !self.with_guesses => style.card(turn.dealer),
            (Some(_), ..) if !self.with_guesses => String::new(),
            (Some(turn), _, CardSize::Small) => {
                mark(style, turn.scoring.correct) + " " + &style.card(turn.dealer)
            }
            (Some(turn), ..) => {
                format!("{} {}", arrow(style, turn.guess), mark(style, turn.scoring.correct))
            }
            (_, Side::Absent, _) => String::new(),
            (.., CardSize::Small) => format!("{} ?", say(style, Message::Versus)),
            _ => say(style, Message::Versus),
        };
        let mut parts =
            vec![art::card(style, size, own.0, own.1), art::centered(&between, size.outer().0)];
        if size > CardSize::Small {
            parts.push(art::card(style, size, dealer.0, dealer.1));
        }
        parts.join("\n")
    }
}
