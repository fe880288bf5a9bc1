//! Writing LIN: a board on each line, as Bridge Base Online takes them for practice tables.

use cards::{BridgeDeal, Face, Seat, bridge::SUITS};

use super::{SEATS, text::write_name, write_played::write_played};
use crate::{
    deal::{Board, Vulnerable},
    formats::push,
};

/// What `pn` has for a player whose name is not known. Some readers find the start of a board only
/// by that key.
const UNNAMED: [&str; 4] = ["North", "East", "South", "West"];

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
    let room = if board.is_in_closed_room { 'c' } else { 'o' };
    push(out, "pn");
    for (separator, seat) in ["|", ",", ",", ","].into_iter().zip(SEATS) {
        push(out, separator);
        push(out, board.player(seat).map(write_name).as_deref().unwrap_or(UNNAMED[seat as usize]));
    }
    push(
        out,
        &format!("|qx|{room}{number}|md|{dealer}{hands}|rh||ah|Board {number}|sv|{vulnerable}|"),
    );
    write_played(&board.played, out);
    out.push(b'\n');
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
