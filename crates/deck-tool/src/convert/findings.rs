//! What there is to tell when all is written.

use plumbing::Console;

use super::words::ConvertMessage;
use crate::{
    boards::{losses::Losses, not_understood::NotUnderstood, words::BoardsMessage},
    formats::NumberSet,
};

/// A condition leaves gaps between the numbers, and each gap takes memory. So only the numbers of
/// this many boards are remembered.
const MAX_NUMBERS: u64 = 10_000;

#[derive(Default)]
pub struct Findings {
    pub read: u64,
    pub written: u64,
    pub has_condition: bool,
    /// What the format cannot hold.
    pub not_held: Losses,
    pub not_understood: NotUnderstood,
    /// What a turn, a new dealer or a new vulnerability has made false.
    pub made_false: Losses,
    numbers: NumberSet,
    /// The first number that two boards have.
    repeated: Option<u64>,
}

impl Findings {
    pub fn add_written(&mut self, number: Option<u64>) {
        self.written += 1;
        if self.written <= MAX_NUMBERS
            && let Some(number) = number
            && !self.numbers.insert(number)
        {
            self.repeated.get_or_insert(number);
        }
    }

    pub fn tell(self, console: &Console) {
        let not_held = self.not_held.worth_a_note();
        if self.has_condition {
            console.tell(&ConvertMessage::Fitted { found: self.written, read: self.read });
        }
        if let Some(number) = self.repeated {
            console.tell(&ConvertMessage::RepeatedBoard(number));
        }
        if !not_held.is_empty() {
            console.tell(&BoardsMessage::NotHeld(&not_held));
        }
        self.not_understood.tell(console);
        if !self.made_false.is_empty() {
            console.tell(&ConvertMessage::MadeFalse(&self.made_false));
        }
    }
}
