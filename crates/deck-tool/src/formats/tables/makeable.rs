//! The makeable contracts and the par, as a diagram and a page both word them.

use cards::{
    Seat,
    bridge::{Bid, Contract, Par, Strain, TrickTable},
};
use plumbing::{Message, OutputStyle};

use super::words::TableMessage;
use crate::played::is_same_side;

/// The highest level that a declarer makes in a strain, or a dash.
pub fn level_made(table: TrickTable, strain: Strain, declarer: Seat) -> String {
    match table.tricks(strain, declarer).saturating_sub(Bid::BOOK) {
        0 => "-".to_owned(),
        level => level.to_string(),
    }
}

/// A contract of the par, for one declarer or for both partners.
pub struct ParLine {
    pub bid: Bid,
    /// What follows the strain, such as `X-2 EW` or `+1 S`.
    pub rest: String,
}

/// A board has room for this many. Any others give the same score.
const MAX_PAR_LINES: usize = 3;

pub fn par_lines(table: TrickTable, par: &Par, style: OutputStyle) -> Vec<ParLine> {
    let overtricks = |contract: &Contract| {
        let tricks = table.tricks(contract.bid.strain(), contract.declarer);
        i16::from(tricks) - i16::from(contract.bid.tricks())
    };
    let line = |partners: &[Contract]| {
        let first = partners[0];
        let double = first.doubling.letters();
        let result = match overtricks(&first) {
            0 => String::new(),
            tricks => format!("{tricks:+}"),
        };
        let declarers = match (partners, first.declarer) {
            ([_], seat) => TableMessage::SeatLetter(seat).words(style),
            (_, Seat::North | Seat::South) => style.say("NS", "南北"),
            (_, Seat::East | Seat::West) => style.say("EW", "东西"),
        };
        ParLine { bid: first.bid, rest: format!("{double}{result} {declarers}") }
    };
    let are_alike = |one: &Contract, other: &Contract| {
        one.bid == other.bid
            && is_same_side(one.declarer, other.declarer)
            && overtricks(one) == overtricks(other)
    };
    par.contracts.chunk_by(are_alike).take(MAX_PAR_LINES).map(line).collect()
}
