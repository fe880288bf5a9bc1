//! `generate`, diagrams and output: what there is to say, in any language.

mod chinese;
mod english;

use std::path::Path;

use cards::{Seat, Seed};

use super::language::in_help_language;
use crate::deal::Vulnerable;

#[derive(Clone, Copy)]
pub enum GenerateMessage<'a> {
    DealName(u64),
    BoardName(&'a str),
    SecretSeed(&'a Seed),
    Tried(u64),
    Rarity {
        found: u64,
        tried: u64,
    },
    MixRarity {
        text: &'a str,
        met: u64,
        tried: u64,
    },
    Dealer(Seat),
    SeatLetter(Seat),
    Vulnerable(Vulnerable),
    Points,
    /// Whose hand is shown, and its high-card points.
    OwnHand(Seat, &'a str),
    HandRecord,
    Wrote(u64, &'a Path),
}

pub struct GenerateHelp {
    pub generate: &'static str,
    pub generate_examples: &'static str,
    pub count: &'static str,
    pub start: &'static str,
    pub threads: &'static str,
    pub mix: &'static str,
    pub first_board: &'static str,
    pub rotate: &'static str,
    pub seat: &'static str,
    pub a_seat: &'static str,
    pub vulnerable_sides: &'static str,
    pub or_usual: &'static str,
    pub or_usual_or_keep: &'static str,
    pub output: &'static str,
    pub force: &'static str,
    pub with_stock: &'static str,
    pub event: &'static str,
    pub site: &'static str,
    pub date: &'static str,
}

pub fn help() -> &'static GenerateHelp {
    in_help_language(&GenerateHelp::ENGLISH, &GenerateHelp::CHINESE)
}
