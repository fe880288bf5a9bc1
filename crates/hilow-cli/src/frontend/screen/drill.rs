//! How far the drill has come within a round, and the answer that is being typed.

use crate::{drill::Drill, engine::HAND_SIZE, signs::signed};

/// No tally is further from 0: the pack has so many low cards, and so many high ones.
pub const MAX_TALLY: isize = 24;
/// The characters that the box holds. A full box is no answer, since more may have been typed.
pub const MAX_TYPED: usize = 7;
/// What the box shows for a character that it cannot show as it was typed.
pub const STRAY: char = '?';

/// A drill on the full screen.
pub struct DrillTable {
    pub drill: Drill,
    pub step: Step,
}

/// The part of a round that is on show.
pub enum Step {
    /// The hand is face up, and so many of the dealer's cards.
    Counting(usize),
    /// The cards are gone, and the tally is asked for.
    Asking(Entry),
    /// The cards are back, with their values.
    Checking,
}

/// The answer as far as it has been typed, slips and all.
#[derive(Default)]
pub struct Entry {
    text: String,
    /// Whether this text has been given as the answer, and is none.
    pub was_refused: bool,
}

impl DrillTable {
    /// Starts with the first hand.
    pub const fn new(drill: Drill) -> Self {
        Self { drill, step: Step::Counting(0) }
    }

    /// Takes the next step. The question stays until it has a possible tally for an answer.
    pub fn go_on(&mut self) {
        match &mut self.step {
            Step::Counting(HAND_SIZE) => self.step = Step::Asking(Entry::default()),
            Step::Counting(turned) => self.step = Step::Counting(*turned + 1),
            Step::Asking(entry) => {
                if let Some(tally) = entry.number()
                    && let Some(round) = self.drill.round_mut()
                {
                    round.answer = Some(tally);
                    self.step = Step::Checking;
                } else {
                    entry.was_refused = true;
                }
            }
            Step::Checking => {
                self.drill.advance();
                self.step = Step::Counting(0);
            }
        }
    }
}

impl Entry {
    /// What has been typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Takes any character: to skip the point of `1.5` would make it 15.
    pub fn push(&mut self, typed: char) {
        // Space also turns up the cards, so one too many may come first.
        let is_early_space = typed == ' ' && self.text.is_empty();
        if self.text.len() < MAX_TYPED && !is_early_space {
            self.text.push(if typed.is_ascii() { typed } else { STRAY });
        }
        self.was_refused = false;
    }

    /// Takes back the last character.
    pub fn erase(&mut self) {
        self.text.pop();
        self.was_refused = false;
    }

    /// Moves the number up or down, from 0 if there is none yet.
    pub fn add(&mut self, change: isize) {
        self.text = signed((self.number().unwrap_or(0) + change).clamp(-MAX_TALLY, MAX_TALLY));
        self.was_refused = false;
    }

    fn number(&self) -> Option<isize> {
        let number = self.text.trim_end().parse().ok()?;
        let is_possible = (-MAX_TALLY..=MAX_TALLY).contains(&number);
        (is_possible && self.text.len() < MAX_TYPED).then_some(number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number_of(typed: &str) -> Option<isize> {
        let mut entry = Entry::default();
        typed.chars().for_each(|character| entry.push(character));
        entry.number()
    }

    #[test]
    fn what_is_typed_is_that_number_or_no_answer() {
        assert_eq!(["24", "-24", "+3", "        0 "].map(number_of), [24, -24, 3, 0].map(Some));
        for typed in ["", "-", "1.5", "25", "999", "3-", "3-1", "1 2", "1。2", "00000001"] {
            assert_eq!(number_of(typed), None, "{typed}");
        }
    }
}
