//! Writing LIN: a board on each line, as Bridge Base Online takes them for practice tables.

use cards::BridgeDeal;

use super::SEATS;
use crate::{
    deal::{Board, Vulnerable, suits_of},
    formats::push,
};

/// Some readers find the start of a board only by its players.
const PLAYERS: &str = "pn|South,West,North,East|";

/// None of the user's text is written, since LIN has no escape for a bar.
pub fn write_board(number: u64, board: &Board, deal: &BridgeDeal, out: &mut Vec<u8>) {
    let (dealer, vulnerable) = board.dealer_and_vulnerability(number);
    let dealer = 1 + SEATS.iter().take_while(|&&seat| seat != dealer).count();
    let hands = SEATS.map(|seat| {
        let suits = ["S", "H", "D", "C"].into_iter().zip(suits_of(deal, seat).unwrap_or_default());
        suits.map(|(suit, faces)| suit.to_owned() + &faces).collect::<String>()
    });
    let vulnerable = match vulnerable {
        Vulnerable::None => 'o',
        Vulnerable::NorthSouth => 'n',
        Vulnerable::EastWest => 'e',
        Vulnerable::All => 'b',
    };
    let hands = hands.join(",");
    push(
        out,
        &format!(
            "{PLAYERS}qx|o{number}|md|{dealer}{hands}|rh||ah|Board {number}|sv|{vulnerable}|pg||\n"
        ),
    );
}
