//! Comparing the boards of a file with those of a seal.

use std::{collections::BTreeMap, sync::Arc};

use cards::{Card, Dealer, Order, Seat, ShuffleNumber, SortBy, Sorting};

use super::{
    boards::{OnProgress, SealedBoards},
    error::{Mismatch, SealError},
    record::OpenSeal,
};
use crate::{
    deal::{Board, Deal, Vulnerable},
    formats::NumberSet,
};

/// What the seal's script sets, and some board of the file does not give.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct NotCompared {
    pub dealer: bool,
    pub vulnerability: bool,
}

/// A board's place is its index in the seal's series, from 0.
pub struct Checker<'a> {
    boards: SealedBoards<'a>,
    /// The number of the first board.
    first: u64,
    dealer: Dealer,
    /// How the dealer sorts its hands.
    sorting: Sorting,
    /// What the seal says of every board.
    board: Board,
    deals_read: u64,
    has_compared: bool,
    not_compared: NotCompared,
    /// The places of the boards that the file has had.
    seen: NumberSet,
    /// A board is not searched for until the file has had enough deals to reach its place. So one
    /// high number in a short file starts no long search.
    /// The key is that place, and then the deal's place in the file.
    waiting: BTreeMap<(u64, u64), FileBoard>,
}

/// As much of a file's deal as is compared or named. It is far smaller than a [`Deal`], which
/// matters when many are waiting.
struct FileBoard {
    line: usize,
    name: Option<Arc<str>>,
    dealer: Option<Seat>,
    vulnerable: Option<Vulnerable>,
    hands: Vec<Vec<Card>>,
    stock: Vec<Card>,
}

impl FileBoard {
    fn new(deal: Deal) -> Self {
        let Deal { line, hands, stock, board, .. } = deal;
        let Board { name, dealer, vulnerable, .. } = board;
        Self { line, name, dealer, vulnerable, hands, stock }
    }

    fn differs(&self, number: u64, mismatch: Mismatch) -> SealError {
        let name = self.name.as_deref().map_or_else(|| number.to_string(), str::to_owned);
        SealError::Board { name, line: Some(self.line), mismatch }
    }
}

impl<'a> Checker<'a> {
    pub fn new(
        open: &'a OpenSeal,
        max_tries: Option<u64>,
        on_progress: OnProgress<'a>,
    ) -> Result<Self, SealError> {
        let boards = SealedBoards::new(open, max_tries, on_progress)?;
        let sorting = Sorting::new(SortBy::Suit, Order::AceHigh);
        Ok(Self {
            first: boards.series.first_number(&boards.terms),
            dealer: Dealer::new(&open.seed, boards.terms.plan(), sorting),
            sorting,
            board: boards.terms.board(),
            boards,
            deals_read: 0,
            has_compared: false,
            not_compared: NotCompared::default(),
            seen: NumberSet::default(),
            waiting: BTreeMap::new(),
        })
    }

    /// A deal without a number is taken for the board at its place in the file.
    pub fn check(&mut self, deal: Deal) -> Result<(), SealError> {
        let place_in_file = self.deals_read;
        self.deals_read += 1;
        let number = deal.board.number.unwrap_or_else(|| self.first.saturating_add(place_in_file));
        let has_only_a_name = deal.board.number.is_none() && deal.board.name.is_some();
        let board = FileBoard::new(deal);
        match number.checked_sub(self.first) {
            Some(place) if place < self.boards.series.count && !has_only_a_name => {
                self.seen.insert(place);
                if place > place_in_file && self.boards.needs_search() {
                    self.waiting.insert((place, place_in_file), board);
                } else {
                    self.check_at(place, board)?;
                }
            }
            _ => return Err(board.differs(number, Mismatch::Extra)),
        }
        while let Some(reached) =
            self.waiting.first_entry().filter(|first| first.key().0 == place_in_file)
        {
            let board = reached.remove();
            self.check_at(place_in_file, board)?;
        }
        Ok(())
    }

    fn check_at(&mut self, place: u64, mut board: FileBoard) -> Result<(), SealError> {
        let number = self.first + place;
        let shuffle = self.boards.deal_at(place)?;
        self.compare(&mut board, number, shuffle)
            .map_err(|mismatch| board.differs(number, mismatch))
    }

    fn compare(
        &mut self,
        board: &mut FileBoard,
        number: u64,
        shuffle: ShuffleNumber,
    ) -> Result<(), Mismatch> {
        let FileBoard { hands, stock, .. } = board;
        let expected = self.dealer.deal(shuffle).to_vec();
        // As text, `--with-stock` makes the stock a last hand.
        if hands.len() == expected.len() + 1 {
            hands.pop_if(|last| *last == self.dealer.stock(shuffle));
        }
        // One hand may be left as `-`, where the other three leave it no choice.
        if hands.len() == expected.len()
            && hands.iter().filter(|hand| hand.is_empty()).count() == 1
            && self.dealer.stock(shuffle).is_empty()
            && let Some(open) = hands.iter().position(Vec::is_empty)
        {
            hands[open].clone_from(&expected[open]);
        }
        // CSV has no row for an empty hand.
        hands.resize(hands.len().max(expected.len()), Vec::new());
        for hand in hands.iter_mut() {
            self.sorting.sort(hand);
        }
        let (own_dealer, own_sides) = self.board.unusual(number);
        self.not_compared.dealer |= own_dealer.is_some() && board.dealer.is_none();
        self.not_compared.vulnerability |= own_sides.is_some() && board.vulnerable.is_none();
        let is_first = !std::mem::replace(&mut self.has_compared, true);
        let (dealer, vulnerable) = self.board.dealer_and_vulnerability(number);
        if *hands != expected {
            Err(if is_first { Mismatch::FirstCards } else { Mismatch::Cards })
        } else if !stock.is_empty() && *stock != self.dealer.stock(shuffle) {
            Err(Mismatch::Stock)
        } else if board.dealer.is_some_and(|given| given != dealer) {
            Err(Mismatch::Dealer)
        } else if board.vulnerable.is_some_and(|given| given != vulnerable) {
            Err(Mismatch::Vulnerability)
        } else {
            Ok(())
        }
    }

    /// Refuses a file that lacked a board, as any does that leaves one waiting.
    pub fn finish(self) -> Result<(SealedBoards<'a>, NotCompared), SealError> {
        let place = self.seen.first_missing();
        if place >= self.boards.series.count {
            return Ok((self.boards, self.not_compared));
        }
        let name = (self.first + place).to_string();
        Err(SealError::Board { name, line: None, mismatch: Mismatch::Missing })
    }
}
