//! Making and printing a run of deals on one thread.

use std::borrow::Cow;

use cards::{
    BridgeDealer, DealPlan, Dealer, Seat, Seed, ShuffleNumber, Sorting, bridge::TrickTable,
};

use super::{
    numbering::{Numbering, Rotation},
    writer::DealWriter,
};
use crate::{
    deal::Board,
    formats::{BridgeFormat, FormatError, json::Extras},
    threads::Batch,
};

#[derive(Clone)]
pub struct Generator {
    dealer: AnyDealer,
    writer: DealWriter,
    board: Board,
    with_stock: bool,
    players: usize,
    numbering: Numbering,
}

/// How a deal that a condition chose comes to be in the output.
#[derive(Clone, Copy)]
pub struct Chosen {
    /// Its place there, from 1.
    pub index: u64,
    /// The index of its condition in a mix.
    pub mix: Option<usize>,
}

#[derive(Clone)]
enum AnyDealer {
    Bridge(BridgeDealer, BridgeFormat),
    General(Dealer),
}

impl Generator {
    /// Refuses a plan if the writer's format could not hold some deal of it.
    pub fn new(
        seed: &Seed,
        plan: &DealPlan,
        sorting: Sorting,
        writer: DealWriter,
        board: Board,
        with_stock: bool,
    ) -> Result<Self, FormatError> {
        let dealer = match writer.format().bridge() {
            None => AnyDealer::General(Dealer::new(seed, plan, sorting)),
            Some(_) if with_stock => return Err(FormatError::StockInBridge),
            Some(format) => {
                let dealer = BridgeDealer::with_plan(seed, plan).ok_or(FormatError::NeverBridge)?;
                AnyDealer::Bridge(dealer, format)
            }
        };
        let players = plan.hand_sizes().len();
        Ok(Self { dealer, writer, board, with_stock, players, numbering: Numbering::default() })
    }

    /// Refuses to rotate any number of hands but four.
    pub fn renumbered(self, numbering: Numbering) -> Result<Self, FormatError> {
        if numbering.rotates && self.players != Seat::ALL.len() {
            return Err(FormatError::NotFourToRotate(self.players));
        }
        Ok(Self { numbering, ..self })
    }

    /// Gives the analysis of the deal that is printed next, as it lies before any rotation.
    pub const fn set_tricks(&mut self, table: Option<TrickTable>) {
        self.board.tricks = table;
    }

    /// Appends a run of deals, each under its own number.
    pub fn print_all(&mut self, batch: Batch, out: &mut Vec<u8>) {
        for number in batch.first.through(batch.last) {
            self.print(number, None, out);
        }
        self.finish(out);
    }

    /// Appends what the writer has held back.
    pub fn finish(&mut self, out: &mut Vec<u8>) {
        self.writer.finish(out);
    }

    /// Appends a deal. One that a condition chose has a number of its own in the output.
    #[inline]
    pub fn print(&mut self, number: ShuffleNumber, chosen: Option<Chosen>, out: &mut Vec<u8>) {
        let index = chosen.map_or_else(|| number.get(), |chosen| chosen.index);
        let mut renumbered;
        let mut board = &self.board;
        let mut rotation = Rotation::NONE;
        if self.numbering != Numbering::default() {
            renumbered = board.clone();
            rotation =
                self.numbering.apply(&mut renumbered, index, self.writer.deals_before(index));
            board = &renumbered;
        }
        match &mut self.dealer {
            AnyDealer::Bridge(dealer, format) => {
                let deal = dealer.deal(number).rotated(rotation.seats());
                self.writer.print_bridge(*format, index, board, &deal, out);
            }
            AnyDealer::General(dealer) => {
                let stock = self.with_stock.then(|| dealer.stock(number));
                let has_new_number = chosen.is_some() || self.numbering.first_board.is_some();
                let shuffle = has_new_number.then(|| number.get());
                let mix = chosen.and_then(|chosen| chosen.mix).map(|index| index as u64 + 1);
                let extras = Extras { stock: stock.as_deref(), shuffle, mix, ..Extras::default() };
                let mut hands = Cow::Borrowed(dealer.deal(number));
                if rotation != Rotation::NONE {
                    hands.to_mut().rotate_right(rotation.seats());
                }
                // The plan was refused if the format could not hold its deals.
                let _ = self.writer.print_with(index, board, &hands, extras, out);
            }
        }
    }
}
