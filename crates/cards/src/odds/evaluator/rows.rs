//! Which deals are still being evaluated.

use super::{cards::Cards, draws::Draws, lane::BLOCK};

/// The deals that are being evaluated. Those that fail are dropped, and the others move up.
#[derive(Clone, Debug)]
pub(super) struct Rows {
    pub(super) len: usize,
    pub(super) cards: Cards,
    pub(super) draws: Draws,
    /// For each row, where it was at the start.
    pub(super) origins: Vec<u16>,
    /// A bit for each row, which is set while it has passed every test.
    pub(super) passing: Vec<u64>,
    /// The rows that stay when the others are dropped.
    pub(super) kept: Vec<u16>,
}

impl Rows {
    pub(super) const fn new(cards: Cards, draws: Draws) -> Self {
        Self { len: 0, cards, draws, origins: Vec::new(), passing: Vec::new(), kept: Vec::new() }
    }

    pub(super) fn start(&mut self, len: usize) {
        self.origins.clear();
        self.origins.extend(0..len as u16);
        self.restart(len);
    }

    /// Makes the first `len` rows the passing ones.
    fn restart(&mut self, len: usize) {
        self.len = len;
        self.passing.clear();
        self.passing.resize(len / BLOCK, u64::MAX);
        if !len.is_multiple_of(BLOCK) {
            self.passing.push((1 << (len % BLOCK)) - 1);
        }
        self.cards.forget_bytes();
    }

    pub(super) fn drop_failed(&mut self) {
        self.kept.clear();
        for (block, &bits) in self.passing.iter().enumerate() {
            let mut bits = bits;
            while bits != 0 {
                self.kept.push((block * BLOCK) as u16 + bits.trailing_zeros() as u16);
                bits &= bits - 1;
            }
        }
        self.cards.sets.columns_mut().for_each(|column| keep(column, &self.kept));
        keep(&mut self.origins, &self.kept);
        self.restart(self.kept.len());
    }
}

/// Moves these rows to the top of a column.
pub(super) fn keep<T: Copy>(column: &mut [T], kept: &[u16]) {
    for (row, &from) in kept.iter().enumerate() {
        column[row] = column[usize::from(from)];
    }
}
