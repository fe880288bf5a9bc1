//! Double-dummy analysis: the tricks that declarer takes when all four players see every card and
//! make no mistake. The search is that of the crate `pons-dds`, whose types stay in this file.

use std::fmt;

use contract_bridge as theirs;
use pons_dds::{CurrentTrick, Objective, Target, TrickCountRow, TrickCountTable, Vulnerability};

use super::{Bid, BridgeDeal, Contract, Doubling, FULL_HAND, Strain, Vulnerable};
use crate::{
    card::{Face, Suit},
    table::Seat,
};

/// The tricks of one deal.
const TRICKS: u8 = FULL_HAND as u8;

/// A deal of four hands of 13 cards, which is what a [`Solver`] needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FullDeal(theirs::FullDeal);

impl FullDeal {
    /// The deal, if no hand is short of cards.
    pub fn new(deal: &BridgeDeal) -> Option<Self> {
        let mut builder = theirs::Builder::new();
        for seat in Seat::ALL {
            for suit in Suit::ALL {
                let holding = deal.holding(seat, suit);
                // Their bit 2 is the two, and so on up to bit 14, the ace.
                let held = (2..).zip(Face::RISING).filter(|&(_, face)| holding.contains(face));
                let bits = held.map(|(bit, _)| 1_u16 << bit).sum();
                builder[their_seat(seat)][theirs::Suit::ASC[suit as usize]] =
                    theirs::Holding::from_bits_truncate(bits);
            }
        }
        builder.build_full().ok().map(Self)
    }
}

/// Finds how many tricks declarer takes.
///
/// It works on the thread that calls it. Keep one for each thread and use it for many deals: it
/// holds on to its memory, which grows to a little over 256 MiB. It needs up to 1 MiB of stack.
///
/// ```
/// use cards::{
///     Seat, Suit,
///     bridge::{FullDeal, Solver, Strain, Vulnerable},
/// };
///
/// let deal = "N:KQJT6.QT.Q953.Q2 .7632.KJT84.8643 A8742.AJ9.A.JT97 953.K854.762.AK5".parse()?;
/// let deal = FullDeal::new(&deal).ok_or("a hand is short")?;
/// let spades = Strain::Trumps(Suit::Spades);
///
/// let mut solver = Solver::new();
/// assert_eq!(solver.tricks(deal, spades, Seat::North), 10);
///
/// let table = solver.table(deal);
/// assert_eq!(table.tricks(spades, Seat::South), 11);
/// assert_eq!(table.par(Seat::South, Vulnerable::EastWest).score, 450);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver(Box<pons_dds::Solver>);

impl Solver {
    /// A solver that has taken little memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The tricks, from 0 to 13, that one declarer takes in one strain.
    pub fn tricks(&mut self, deal: FullDeal, strain: Strain, declarer: Seat) -> u8 {
        let first_trick = CurrentTrick::new(their_strain(strain), their_seat(declarer).lho());
        let best_lead = pons_dds::Board::try_new(deal.0.into(), first_trick)
            .ok()
            .map(|board| self.0.solve_board(&Objective { board, target: Target::Any(None) }))
            .and_then(|found| found.plays.first().copied());
        // A full deal always has a best lead. The longer way gives the same answer without one.
        best_lead.map_or_else(
            || self.strain(deal, strain).tricks(declarer),
            |lead| TRICKS - lead.score.get(),
        )
    }

    /// The tricks of all four declarers in one strain. That is quicker than asking for each.
    pub fn strain(&mut self, deal: FullDeal, strain: Strain) -> StrainTricks {
        self.0.set_strain(their_strain(strain));
        StrainTricks(self.0.solve(deal.0))
    }

    /// The tricks of all four declarers in all five strains.
    pub fn table(&mut self, deal: FullDeal) -> TrickTable {
        TrickTable::new(Strain::ALL.map(|strain| self.strain(deal, strain)))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

/// The tricks that each declarer takes in one strain. By default nobody takes any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StrainTricks(TrickCountRow);

impl StrainTricks {
    /// The tricks of one declarer, from 0 to 13.
    pub const fn tricks(self, declarer: Seat) -> u8 {
        self.0.get(their_seat(declarer)).get()
    }
}

/// The tricks that each declarer takes in each strain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrickTable([StrainTricks; 5]);

impl TrickTable {
    /// Joins the strains of one deal, in the order of [`Strain::ALL`]. They may have been solved on
    /// different threads.
    pub const fn new(strains: [StrainTricks; 5]) -> Self {
        Self(strains)
    }

    /// The tricks of one declarer in one strain, from 0 to 13.
    pub const fn tricks(&self, strain: Strain, declarer: Seat) -> u8 {
        self.0[strain.index()].tricks(declarer)
    }

    /// The table of the deal whose hands have each moved this many seats clockwise.
    #[must_use]
    pub fn rotated(self, seats: usize) -> Self {
        Self(self.0.map(|strain| {
            let mut tricks = Seat::ALL.map(|declarer| strain.tricks(declarer));
            tricks.rotate_right(seats % Seat::ALL.len());
            let [north, east, south, west] = tricks;
            StrainTricks(TrickCountRow::new(north, east, south, west))
        }))
    }

    /// The result when both sides bid as well as they can. The dealer matters only when both sides
    /// can make the same highest contract.
    pub fn par(&self, dealer: Seat, vulnerable: Vulnerable) -> Par {
        let vulnerability = match vulnerable {
            Vulnerable::None => Vulnerability::NONE,
            Vulnerable::NorthSouth => Vulnerability::NS,
            Vulnerable::EastWest => Vulnerability::EW,
            Vulnerable::All => Vulnerability::ALL,
        };
        let table = TrickCountTable(self.0.map(|strain| strain.0));
        let par = pons_dds::calculate_par(table, vulnerability, their_seat(dealer));
        let contracts = par.contracts.into_iter().filter_map(|found| self.par_contract(found));
        Par { score: par.score, contracts: contracts.collect() }
    }

    /// `pons-dds` leaves some sacrifices undoubled, so the table decides which contracts fail.
    fn par_contract(&self, found: pons_dds::ParContract) -> Option<Contract> {
        let strain = Strain::ALL[found.contract.bid.strain as usize];
        let bid = Bid::new(found.contract.bid.level.get(), strain)?;
        let declarer = Seat::ALL[found.declarer as usize];
        let fails = self.tricks(strain, declarer) < bid.tricks();
        let doubling = if fails { Doubling::Doubled } else { Doubling::Undoubled };
        Some(Contract { bid, doubling, declarer })
    }
}

/// The result of a board that neither side can improve on by bidding differently.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Par {
    /// The score for North-South, which is negative when East-West score.
    pub score: i32,
    /// The contracts that give this score. There are none when the board is passed out.
    pub contracts: Vec<Contract>,
}

const fn their_seat(seat: Seat) -> theirs::Seat {
    theirs::Seat::ALL[seat as usize]
}

const fn their_strain(strain: Strain) -> theirs::Strain {
    theirs::Strain::ASC[strain.index()]
}
