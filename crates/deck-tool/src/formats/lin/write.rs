//! Writing LIN: a board on each line, as Bridge Base Online takes them for practice tables.

use cards::{BridgeDeal, Face, Seat, bridge::SUITS};

use super::SEATS;
use crate::{
    deal::{Board, Vulnerable},
    formats::push,
};

/// Some readers find the start of a board only by its players.
const PLAYERS: &str = "pn|South,West,North,East|";

/// None of the user's text is written, since LIN has no escape for a bar.
pub fn write_board(number: u64, board: &Board, deal: &BridgeDeal, out: &mut Vec<u8>) {
    let (dealer, vulnerable) = board.dealer_and_vulnerability(number);
    let dealer = 1 + SEATS.iter().take_while(|&&seat| seat != dealer).count();
    let vulnerable = match vulnerable {
        Vulnerable::None => 'o',
        Vulnerable::NorthSouth => 'n',
        Vulnerable::EastWest => 'e',
        Vulnerable::All => 'b',
    };
    let hands = SEATS.map(|seat| hand(deal, seat)).join(",");
    push(
        out,
        &format!(
            "{PLAYERS}qx|o{number}|md|{dealer}{hands}|rh||ah|Board {number}|sv|{vulnerable}|pg||\n"
        ),
    );
}

/// `SAK3HQ92DCJ`, where a void keeps its letter.
fn hand(deal: &BridgeDeal, seat: Seat) -> String {
    let mut text = String::new();
    if !deal.hand(seat).is_empty() {
        for suit in SUITS {
            text.push(suit.letter());
            text.extend(deal.holding(seat, suit).faces().map(Face::letter));
        }
    }
    text
}
