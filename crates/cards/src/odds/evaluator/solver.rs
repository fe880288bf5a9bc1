//! The double-dummy solver, as the evaluator uses it.

use crate::{
    bridge::{BridgeDeal, FullDeal, Solver, Strain},
    card::CardSet,
    table::Seat,
};

/// A clone has a solver of its own, which takes its memory when it is first used.
#[derive(Debug, Default)]
pub(super) struct DealSolver(Option<Solver>);

impl Clone for DealSolver {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// The hands must be full. Both the plan and a tally see to that.
impl DealSolver {
    pub(super) fn tricks(&mut self, hands: [CardSet; 4], strain: Strain, declarer: Seat) -> u8 {
        full_deal(hands)
            .map_or(0, |deal| self.0.get_or_insert_default().tricks(deal, strain, declarer))
    }

    /// The tricks of each declarer.
    pub(super) fn strain(&mut self, hands: [CardSet; 4], strain: Strain) -> [u8; 4] {
        let solved =
            full_deal(hands).map(|deal| self.0.get_or_insert_default().strain(deal, strain));
        Seat::ALL.map(|declarer| solved.unwrap_or_default().tricks(declarer))
    }
}

fn full_deal(hands: [CardSet; 4]) -> Option<FullDeal> {
    FullDeal::new(&BridgeDeal::from_hands(&hands.map(|hand| hand.iter().collect())).ok()?)
}
