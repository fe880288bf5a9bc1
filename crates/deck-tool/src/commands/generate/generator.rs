//! Making and printing a run of deals on one thread.

use cards::{
    BridgeDealer, Dealer, Pack, PlayerCount, Portion, Seed, ShuffleNumber, SortBy, Sorting,
};
use plumbing::OutputStyle;

use crate::{
    cli::GenerateFlags, deal::Board, formats::Format, output::DealWriter, usage::UsageError,
};

#[derive(Clone)]
pub struct Generator {
    dealer: AnyDealer,
    writer: DealWriter,
    with_stock: bool,
}

#[derive(Clone)]
enum AnyDealer {
    Bridge(BridgeDealer),
    General(Dealer),
}

impl Generator {
    /// Refuses flags that some deal could not be made or printed with.
    pub fn new(
        flags: &GenerateFlags,
        seed: &Seed,
        format: Format,
        style: OutputStyle,
    ) -> Result<Self, UsageError> {
        let (pack, portion) = (flags.pack.pack()?, Portion::from(flags.deal.cards));
        let players = flags.deal.players.unwrap_or(PlayerCount::FOUR);
        let sorting = Sorting::with_ranking(
            flags.deal.sort.unwrap_or(SortBy::Suit),
            flags.deal.order.request().applied_to(cards::Ranking::default()),
        );
        let dealer = if flags.with_stock && format.is_bridge() {
            return Err(UsageError::StockInBridge);
        } else if !format.is_bridge() {
            AnyDealer::General(Dealer::new(seed, pack, players, portion, sorting)?)
        } else if (pack, players) == (Pack::NO_JOKERS, PlayerCount::FOUR) {
            AnyDealer::Bridge(BridgeDealer::new(seed, portion)?)
        } else if !pack.has_jokers()
            && (pack.copies(), players) == (cards::PackCount::ONE, PlayerCount::FOUR)
        {
            AnyDealer::General(Dealer::new(seed, pack, players, portion, sorting)?)
        } else {
            return Err(UsageError::NeverBridge);
        };
        Ok(Self {
            dealer,
            with_stock: flags.with_stock,
            writer: DealWriter::new(format, style, sorting).numbered_from(flags.start.get()),
        })
    }

    /// Appends the deals from `first` to `last`.
    pub fn print(&mut self, first: ShuffleNumber, last: ShuffleNumber, out: &mut Vec<u8>) {
        let board = Board::default();
        match &mut self.dealer {
            AnyDealer::Bridge(dealer) => {
                for number in first.through(last) {
                    self.writer.print_bridge(number.get(), &board, &dealer.deal(number), out);
                }
            }
            AnyDealer::General(dealer) => {
                for number in first.through(last) {
                    let stock = self.with_stock.then(|| dealer.stock(number));
                    let extras =
                        crate::formats::json::Extras { stock: stock.as_deref(), deal: None };
                    // The flags were refused if the format could not hold their deals.
                    let _ = self.writer.print_with(
                        number.get(),
                        &board,
                        dealer.deal(number),
                        extras,
                        out,
                    );
                }
            }
        }
    }
}
