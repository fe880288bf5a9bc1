//! Many shuffles of one pack at once, in loops that the compiler turns into vector instructions.
//!
//! No card is moved. Take four cards A, B, C and D, and a shuffle that swaps places 0 and 1, and then
//! places 1 and 3. It leaves B D C A, so if places 0 and 2 go to player 1, that player gets B and C.
//!
//! The same follows from a *plane*: a bit for each place, set if the place goes to player 1. Undo the
//! swaps on those bits, the last swap first:
//!
//! ```text
//! the places of player 1      1 0 1 0
//! undo the swap of 1 and 3    1 0 1 0
//! undo the swap of 0 and 1    0 1 1 0
//! the unshuffled cards        A B C D      so player 1 has B and C
//! ```
//!
//! The plane has become the hand as a set of cards, which needs no sorting. A swap of two bits is a
//! few instructions with no access to memory, so each *lane* of a vector can do it for another shuffle.
//! Two planes tell four hands apart.

use super::{Shuffler, words::SHARE_WORDS};
use crate::numbers::ShuffleNumber;

/// How many shuffles are made at once.
pub(crate) const LANES: usize = 64;
/// The most items that the five words of a share can shuffle.
pub(crate) const MAX_ITEMS: usize = 54;

/// A word for each of the shuffles.
pub(crate) type Lanes = [u64; LANES];

/// The steps that each word of a share decides.
const STEPS: [(usize, usize); SHARE_WORDS] =
    [(0, 18), (18, 27), (27, 36), (36, 45), (45, MAX_ITEMS)];

impl Shuffler {
    /// Undoes shuffles `first` and on, of `len` items, on the bits of the planes. Bit N of the
    /// result is set if lane N rejected a word; that lane is then wrong, and must be done singly.
    #[expect(clippy::inline_always, reason = "the caller enables the vector instructions")]
    #[inline(always)]
    pub(crate) fn unshuffle(
        &mut self,
        first: ShuffleNumber,
        len: usize,
        planes: &mut [Lanes],
    ) -> u64 {
        let mut shares = [[[0; 8]; SHARE_WORDS]; LANES];
        self.0.fill_shares(first, &mut shares);

        let mut rejected = 0;
        let mut targets = [[0; LANES]; 18];
        for (word, (start, end)) in STEPS.into_iter().enumerate().rev() {
            let steps = start..end.min(len);
            if steps.is_empty() {
                continue;
            }
            // Vectors multiply 32 bits by 32, so a word is kept as two halves.
            let mut low: Lanes = std::array::from_fn(|lane| u64::from_le_bytes(shares[lane][word]));
            let mut high = low.map(|word| word >> 32);
            for (step, targets) in steps.clone().zip(&mut targets) {
                let bound = u64::from(step as u32 + 1);
                for lane in 0..LANES {
                    low[lane] = u64::from(low[lane] as u32) * bound;
                    high[lane] = u64::from(high[lane] as u32) * bound + (low[lane] >> 32);
                    targets[lane] = high[lane] >> 32;
                }
            }

            // What is left of the word is the word times the number of outcomes, modulo 2⁶⁴.
            let outcomes: u64 = steps.clone().map(|step| step as u64 + 1).product();
            let surplus = outcomes.wrapping_neg() % outcomes;
            let is_rejected =
                |lane: usize| (high[lane] << 32 | u64::from(low[lane] as u32)) < surplus;
            if (0..LANES).fold(false, |any, lane| any | is_rejected(lane)) {
                rejected |=
                    (0..LANES).fold(0, |lanes, lane| lanes | u64::from(is_rejected(lane)) << lane);
            }

            for (step, targets) in steps.zip(&targets).rev() {
                for plane in &mut *planes {
                    for lane in 0..LANES {
                        let bits = plane[lane];
                        let target = targets[lane] % 64;
                        let differ = (bits >> target ^ bits >> step) & 1;
                        plane[lane] = bits ^ (differ << target | differ << step);
                    }
                }
            }
        }
        rejected
    }
}
