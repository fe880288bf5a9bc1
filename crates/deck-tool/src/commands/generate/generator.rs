//! Making and printing a run of deals on one thread.

use cards::{BridgeDealer, DealPlan, Dealer, Seed, ShuffleNumber, Sorting};

use crate::{
    deal::Board,
    formats::{BridgeFormat, FormatError, json::Extras},
    output::DealWriter,
    threads::Batch,
};

#[derive(Clone)]
pub struct Generator {
    dealer: AnyDealer,
    writer: DealWriter,
    board: Board,
    with_stock: bool,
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
            None => AnyDealer::General(Dealer::with_plan(seed, plan, sorting)),
            Some(_) if with_stock => return Err(FormatError::StockInBridge),
            Some(format) => {
                let dealer = BridgeDealer::with_plan(seed, plan).ok_or(FormatError::NeverBridge)?;
                AnyDealer::Bridge(dealer, format)
            }
        };
        Ok(Self { dealer, writer, board, with_stock })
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
    pub fn print(&mut self, number: ShuffleNumber, chosen_as: Option<u64>, out: &mut Vec<u8>) {
        let index = chosen_as.unwrap_or_else(|| number.get());
        match &mut self.dealer {
            AnyDealer::Bridge(dealer, format) => {
                self.writer.print_bridge(*format, index, &self.board, &dealer.deal(number), out);
            }
            AnyDealer::General(dealer) => {
                let stock = self.with_stock.then(|| dealer.stock(number));
                let shuffle = chosen_as.map(|_| number.get());
                let extras = Extras { stock: stock.as_deref(), shuffle, deal: None };
                // The plan was refused if the format could not hold its deals.
                let _ =
                    self.writer.print_with(index, &self.board, dealer.deal(number), extras, out);
            }
        }
    }
}
