//! The `pbn` format: PBN 2.1, as its export rules want it.

use cards::BridgeDeal;

use crate::deal::Board;
use crate::formats::{push, push_number};

pub const HEADER: &str = "% PBN 2.1\r\n% EXPORT\r\n";

pub fn write_game(number: u64, board: &Board, deal: &BridgeDeal, out: &mut Vec<u8>) {
    let (dealer, vulnerable) = board.conditions(number);
    push(out, "[Event \"?\"]\r\n[Site \"?\"]\r\n[Date \"?\"]\r\n[Board \"");
    match &board.name {
        Some(name) => {
            push(out, &name.replace('\\', r"\\").replace('"', "\\\""));
        }
        None => push_number(out, number),
    }
    push(
        out,
        "\"]\r\n[West \"?\"]\r\n[North \"?\"]\r\n[East \"?\"]\r\n[South \"?\"]\r\n[Dealer \"",
    );
    out.push(dealer.letter() as u8);
    push(out, "\"]\r\n[Vulnerable \"");
    push(out, vulnerable.name());
    push(out, "\"]\r\n[Deal \"");
    deal.write_value(dealer, out);
    push(
        out,
        "\"]\r\n[Scoring \"?\"]\r\n[Declarer \"?\"]\r\n[Contract \"?\"]\r\n[Result \"?\"]\r\n",
    );
}
