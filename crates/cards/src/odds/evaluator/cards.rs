//! The hands of the deals that are being evaluated.

#![expect(clippy::inline_always, reason = "the evaluator enables the vector instructions")]

use super::lane::{BLOCK, Block};
use crate::{card::Card, dealing::Hands, vector::vectorized};

/// One copy of the pack in one hand, for a block of deals: byte 0 of each set, then byte 1, and so on.
pub(super) type Bytes = [Block<u8>; Card::COUNT.div_ceil(8)];

/// Hands arrive as sets of 64 bits. Counts read them as bytes, which takes an eighth of the work.
#[derive(Clone, Debug)]
pub(super) struct Cards {
    pub(super) sets: Hands,
    /// For each hand of the plan that is looked at, its place among the `sets`.
    slots: Vec<usize>,
    /// By hand, then by block, then by copy.
    bytes: Vec<Bytes>,
    /// For each hand, whether its bytes are those of its sets.
    is_split: Vec<bool>,
}

impl Cards {
    pub(super) fn new(hands: &[usize], copies: usize, blocks: usize) -> Self {
        let mut slots = vec![0; hands.iter().max().map_or(0, |last| last + 1)];
        for (slot, &hand) in hands.iter().enumerate() {
            slots[hand] = slot;
        }
        Self {
            sets: Hands::new(hands.len(), copies, blocks * BLOCK),
            slots,
            bytes: vec![[[0; BLOCK]; _]; hands.len() * blocks * copies],
            is_split: vec![false; hands.len()],
        }
    }

    /// To be called whenever the sets have changed.
    pub(super) fn forget_bytes(&mut self) {
        self.is_split.fill(false);
    }

    /// Makes the bytes of a hand, unless they are there.
    pub(super) fn split_into_bytes(&mut self, hand: usize, blocks: usize) {
        let slot = self.slots[hand];
        if std::mem::replace(&mut self.is_split[slot], true) {
            return;
        }
        for copy in 0..self.sets.copies {
            let first = self.first_copy(slot, 0) + copy;
            let all_bytes = self.bytes[first..].iter_mut().step_by(self.sets.copies);
            let (all_sets, _) = self.sets.column(slot, copy).as_chunks::<BLOCK>();
            vectorized(
                #[inline(always)]
                || {
                    for (bytes, sets) in all_bytes.zip(&all_sets[..blocks]) {
                        for (byte, column) in bytes.iter_mut().enumerate() {
                            for row in 0..BLOCK {
                                column[row] = (sets[row] >> (8 * byte)) as u8;
                            }
                        }
                    }
                },
            );
        }
    }

    /// One block of the cards of some hands together, where there is one copy of the pack.
    #[inline(always)]
    pub(super) fn together(&self, hands: &[usize], index: usize) -> Block<u64> {
        let mut together = [0; _];
        for &hand in hands {
            for (all, set) in together
                .iter_mut()
                .zip(&self.sets.column(self.slots[hand], 0)[index * BLOCK..][..BLOCK])
            {
                *all |= set;
            }
        }
        together
    }

    /// The bytes of each copy of the pack, in one block of a hand that has been split.
    #[inline(always)]
    pub(super) fn bytes(&self, hand: usize, index: usize) -> &[Bytes] {
        &self.bytes[self.first_copy(self.slots[hand], index)..][..self.sets.copies]
    }

    #[inline(always)]
    const fn first_copy(&self, slot: usize, index: usize) -> usize {
        (slot * (self.sets.rows / BLOCK) + index) * self.sets.copies
    }
}
