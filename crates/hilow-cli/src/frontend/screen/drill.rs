//! How far the drill has come within a round, and the answer that is being typed.

use crate::{drill::Drill, engine::HAND_SIZE, signs::signed};

/// No tally is further from 0: the pack has so many low cards, and so many high ones.
const MAX_TALLY: isize = 24;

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

/// A number as far as it has been typed: a sign or none, and up to two digits.
#[derive(Default)]
pub struct Entry(String);

impl DrillTable {
    /// Starts with the first hand.
    pub const fn new(drill: Drill) -> Self {
        Self { drill, step: Step::Counting(0) }
    }

    /// Takes the next step. The question stays until it has a number for an answer.
    pub fn go_on(&mut self) {
        match &self.step {
            Step::Counting(HAND_SIZE) => self.step = Step::Asking(Entry::default()),
            Step::Counting(turned) => self.step = Step::Counting(turned + 1),
            Step::Asking(entry) => {
                if let Some(tally) = entry.number()
                    && let Some(round) = self.drill.round_mut()
                {
                    round.answer = Some(tally);
                    self.step = Step::Checking;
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
        &self.0
    }

    /// Takes a digit, or a sign, which starts the number again. Anything else is ignored.
    pub fn push(&mut self, typed: char) {
        let digits = self.0.chars().filter(char::is_ascii_digit).count();
        match typed {
            '+' | '-' => self.0 = typed.to_string(),
            '0'..='9' if digits < 2 => self.0.push(typed),
            _ => {}
        }
    }

    /// Takes back the last digit or sign.
    pub fn erase(&mut self) {
        self.0.pop();
    }

    /// Moves the number up or down, from 0 if there is none yet.
    pub fn add(&mut self, change: isize) {
        self.0 = signed((self.number().unwrap_or(0) + change).clamp(-MAX_TALLY, MAX_TALLY));
    }

    fn number(&self) -> Option<isize> {
        self.0.parse().ok()
    }
}
