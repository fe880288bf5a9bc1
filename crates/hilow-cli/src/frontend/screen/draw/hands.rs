//! The player's five cards, each above the dealer's card that it meets.

use plumbing::{OutputStyle, Tone, pad};

use super::art::{self, Border, CardSize, Side};
use crate::{
    engine::{Bonus, HAND_SIZE, Question, Turn},
    frontend::screen::animation::AnimationFrame,
    signs::{arrow, mark},
    views,
};

/// The room for the names of the two rows. As much is left on the right, for balance.
const LABEL: usize = 8;
const FAINT: Border = Border::Tinted(Tone::Faint);

pub struct Hands<'a> {
    pub question: Question,
    /// The guesses of the game whose results may be shown.
    pub revealed: &'a [Turn],
    pub frame: Option<AnimationFrame>,
    pub dealer: DealerRow,
}

/// How the dealer's cards are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DealerRow {
    Cards,
    /// On one line, where room is short.
    Names,
    Absent,
}

/// The five columns of cards, after the names of the rows if there is room for those.
pub fn side_by_side(
    style: OutputStyle,
    size: CardSize,
    columns: &[String],
    dealer_row: DealerRow,
) -> String {
    if size == CardSize::Small {
        return views::in_a_row(columns, "  ");
    }
    let width = size.width();
    let height = size.height();
    let label = |name: String| style.paint(Tone::Faint, pad(&name, LABEL));
    let you = "\n".repeat(height / 2) + &label(style.say("You", "你"));
    let dealer = label(views::words::dealer(style));
    let labels = match dealer_row {
        DealerRow::Cards => you + &"\n".repeat(height + 1) + &dealer,
        DealerRow::Names => you + &"\n".repeat(height / 2 + 1) + &dealer,
        DealerRow::Absent => you,
    };
    let cards = views::in_a_row(columns, &" ".repeat(if width > 9 { width / 4 - 1 } else { 3 }));
    views::in_a_row(&[labels, cards, pad("", LABEL)], "")
}

impl Hands<'_> {
    pub fn picture(&self, style: OutputStyle, size: CardSize) -> String {
        let height = size.height();
        if let Some(AnimationFrame::Shuffling(fallen)) = self.frame {
            // As tall as the cards will be, so that nothing else moves.
            let above = if self.dealer == DealerRow::Cards { height - 1 } else { 0 };
            let below = if self.dealer == DealerRow::Cards { above } else { height - 2 };
            return " \n".repeat(above) + &art::riffle(style, fallen) + &"\n ".repeat(below);
        }
        let columns: Vec<String> =
            (0..HAND_SIZE).map(|place| self.column(style, size, place)).collect();
        side_by_side(style, size, &columns, self.dealer)
    }

    /// The player's card, what was guessed, and the dealer's card.
    fn column(&self, style: OutputStyle, size: CardSize, place: usize) -> String {
        let mut parts = vec![self.own_card(style, size, place)];
        if self.dealer != DealerRow::Absent {
            parts.push(art::centered(&self.caption(style, place), size.width()));
        }
        if self.dealer == DealerRow::Cards {
            parts.push(self.dealer_card(style, size, place));
        }
        parts.join("\n")
    }

    fn own_card(&self, style: OutputStyle, size: CardSize, place: usize) -> String {
        let face = Side::Face(self.question.hand()[place]);
        match self.frame {
            _ if self.is_done(place) => art::card(style, size, face, self.played_border()),
            Some(AnimationFrame::Dealing(dealt)) if place > dealt => {
                art::card(style, size, Side::Absent, FAINT)
            }
            _ if self.is_in_play(place) => art::card(style, size, face, Border::Heavy),
            _ => art::card(style, size, face, Border::Plain),
        }
    }

    fn dealer_card(&self, style: OutputStyle, size: CardSize, place: usize) -> String {
        if let Some(turn) = self.result(place) {
            let border = if self.is_done(place) { self.played_border() } else { Border::Plain };
            return art::card(style, size, Side::Face(turn.dealer), border);
        }
        match self.frame {
            _ if !self.is_in_play(place) => art::card(style, size, Side::Absent, FAINT),
            Some(AnimationFrame::Turning(step)) => {
                art::card(style, size, Side::Turning(step), Border::Plain)
            }
            _ => art::card(style, size, Side::Back, Border::Plain),
        }
    }

    /// The line below the player's card. It names the dealer's card where that is not drawn.
    fn caption(&self, style: OutputStyle, place: usize) -> String {
        let names_dealer = self.dealer == DealerRow::Names;
        let Some(turn) = self.result(place) else {
            let hidden = if names_dealer { " ?" } else { "" };
            let versus = style.say("vs", "VS") + hidden;
            return if self.is_in_play(place) { versus } else { String::new() };
        };
        let mark = mark(style, turn.scoring.correct);
        if names_dealer {
            format!("{mark} {}", style.card(turn.dealer))
        } else {
            format!("{} {mark}", arrow(style, turn.guess))
        }
    }

    /// The guess at a place in the hand, once it may be shown.
    fn result(&self, place: usize) -> Option<&Turn> {
        self.revealed.get((self.question.round() - 1) * HAND_SIZE + place)
    }

    /// Whether play has moved on from a place. In a review it has not, though the result is shown.
    fn is_done(&self, place: usize) -> bool {
        place < self.question.played() || self.frame == Some(AnimationFrame::RoundOver)
    }

    const fn is_in_play(&self, place: usize) -> bool {
        place == self.question.played() && !matches!(self.frame, Some(AnimationFrame::Dealing(_)))
    }

    /// Played cards fade, unless they made a perfect round.
    fn played_border(&self) -> Border {
        let bonus = self.result(HAND_SIZE - 1).and_then(|last| last.scoring.bonus);
        if bonus == Some(Bonus::AllRight) { Border::Tinted(Tone::Notice) } else { FAINT }
    }
}
