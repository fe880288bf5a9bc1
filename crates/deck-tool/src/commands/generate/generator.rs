//! Making and printing a run of deals on one thread.

use cards::{BridgeDealer, DealPlan, Dealer, PackCount, Seat, Seed, ShuffleNumber, Sorting};

use crate::{
    deal::Board,
    formats::{FormatError, json::Extras},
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
    Bridge(BridgeDealer),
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
        let (pack, is_bridge) = (plan.pack(), writer.format().is_bridge());
        let fits_bridge = !pack.has_jokers()
            && (pack.copies(), plan.hand_sizes().len()) == (PackCount::ONE, Seat::ALL.len());
        if is_bridge && with_stock {
            return Err(FormatError::StockInBridge);
        } else if is_bridge && !fits_bridge {
            return Err(FormatError::NeverBridge);
        }
        let general = || AnyDealer::General(Dealer::with_plan(seed, plan, sorting));
        let bridge = BridgeDealer::with_plan(seed, plan).filter(|_| is_bridge);
        Ok(Self {
            dealer: bridge.map_or_else(general, AnyDealer::Bridge),
            writer,
            board,
            with_stock,
        })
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
            AnyDealer::Bridge(dealer) => {
                self.writer.print_bridge(index, &self.board, &dealer.deal(number), out);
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
