//! The tags that hold the double-dummy analysis of a board.

use cards::{
    Seat,
    bridge::{Strain, TrickTable},
};

use crate::deal::{BY_SIDES, Vulnerable};

const TABLE_TAG: &str = "OptimumResultTable";
pub(super) const SCORE_TAG: &str = "OptimumScore";

pub fn is_analysis_tag(name: &str) -> bool {
    name.eq_ignore_ascii_case(TABLE_TAG) || name.eq_ignore_ascii_case(SCORE_TAG)
}

/// The par for North-South, and a row for each declarer and strain. Each line ends with LF.
pub(super) fn analysis_text(table: TrickTable, dealer: Seat, vulnerable: Vulnerable) -> String {
    let score = table.par(dealer, vulnerable).score;
    let mut lines = vec![
        format!("[{SCORE_TAG} \"NS {score}\"]\n"),
        format!("[{TABLE_TAG} \"Declarer;Denomination\\2R;Result\\2R\"]\n"),
    ];
    for declarer in BY_SIDES {
        for strain in Strain::ALL.into_iter().rev() {
            let tricks = table.tricks(strain, declarer);
            lines.push(format!("{} {strain:>2} {tricks:>2}\n", declarer.letter()));
        }
    }
    lines.concat()
}
