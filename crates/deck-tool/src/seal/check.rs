//! Comparing the boards of a file with those of a seal.

use std::collections::HashSet;

use cards::{Card, Dealer, Order, ShuffleNumber, SortBy, Sorting};

use super::{Mismatch, OpenSeal, SealError};
use crate::{
    deal::{Board, Deal},
    terms::{Series, TermsError},
    threads,
};

pub struct Checker {
    series: Series,
    /// The number of the first board.
    first: u64,
    /// The deals that a condition chose.
    chosen: Option<Vec<ShuffleNumber>>,
    dealer: Dealer,
    board: Board,
    deals_read: u64,
    /// The places in the series, from 0, of the boards that the file has had.
    seen: HashSet<u64>,
}

const SORTING: Sorting = Sorting::new(SortBy::Suit, Order::AceHigh);

impl Checker {
    pub fn new(open: &OpenSeal, max_tries: u64) -> Result<Self, TermsError> {
        let (compiled, series) = (open.seal.terms.compile()?, open.seal.series(max_tries));
        series.whole()?;
        let mut chosen = compiled.condition.selects().then(Vec::new);
        if let Some(chosen) = &mut chosen {
            series.search(&compiled, &open.seed, threads::count(None), |fits, _| {
                chosen.extend(fits);
                Ok::<_, TermsError>(())
            })?;
        }
        Ok(Self {
            series,
            first: series.first_number(&compiled),
            chosen,
            dealer: Dealer::with_plan(&open.seed, compiled.plan(), SORTING),
            board: compiled.board(),
            deals_read: 0,
            seen: HashSet::new(),
        })
    }

    /// A deal without a number is taken for the board at its place in the file.
    pub fn check(&mut self, deal: Deal) -> Result<(), SealError> {
        let number =
            deal.board.number.unwrap_or_else(|| self.first.saturating_add(self.deals_read));
        self.deals_read += 1;
        self.compare(number, &deal.board, deal.hands, &deal.stock).map_err(|mismatch| {
            SealError::Board { name: deal.board.label(number), line: Some(deal.line), mismatch }
        })
    }

    fn compare(
        &mut self,
        number: u64,
        board: &Board,
        mut hands: Vec<Vec<Card>>,
        stock: &[Card],
    ) -> Result<(), Mismatch> {
        let is_numbered = board.number.is_some() || board.name.is_none();
        let place = number
            .checked_sub(self.first)
            .filter(|&place| is_numbered && place < self.series.count);
        let place = place.ok_or(Mismatch::Extra)?;
        let shuffle = match &self.chosen {
            Some(chosen) => chosen.get(place as usize).copied(),
            None => self.series.start.checked_add(place),
        };
        let shuffle = shuffle.ok_or(Mismatch::Extra)?;

        let expected = self.dealer.deal(shuffle).to_vec();
        // As text, `--with-stock` makes the stock a last hand.
        if hands.len() == expected.len() + 1 {
            hands.pop_if(|last| *last == self.dealer.stock(shuffle));
        }
        hands.resize(hands.len().max(expected.len()), Vec::new());
        for hand in &mut hands {
            SORTING.sort(hand);
        }
        let (dealer, vulnerable) = self.board.dealer_and_vulnerability(number);
        if hands != expected {
            Err(Mismatch::Cards)
        } else if !stock.is_empty() && stock != self.dealer.stock(shuffle) {
            Err(Mismatch::Stock)
        } else if board.dealer.is_some_and(|given| given != dealer) {
            Err(Mismatch::Dealer)
        } else if board.vulnerable.is_some_and(|given| given != vulnerable) {
            Err(Mismatch::Vulnerability)
        } else {
            self.seen.insert(place);
            Ok(())
        }
    }

    /// Refuses a file that lacked a board.
    pub fn finish(self) -> Result<(), SealError> {
        let missing = (0..self.series.count).find(|place| !self.seen.contains(place));
        missing.map_or(Ok(()), |place| {
            Err(SealError::Board {
                name: (self.first + place).to_string(),
                line: None,
                mismatch: Mismatch::Missing,
            })
        })
    }
}
