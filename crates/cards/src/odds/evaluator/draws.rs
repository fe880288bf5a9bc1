//! The random numbers of `rnd`. They are fixed for good: `docs/shuffle.md` is their specification.

use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};
use sha2::{Digest, Sha256};

use super::lane::Lane;
use crate::{numbers::ShuffleNumber, shuffle::Seed};

const KEY_PREFIX: &str = "hilow-rnd-v1:";

/// The draws for a batch of deals.
#[derive(Clone, Copy, Debug)]
pub(super) struct Draws {
    key: [u8; 32],
    /// The deal that was in row 0 at the start.
    pub(super) first: ShuffleNumber,
}

impl Draws {
    pub(super) fn new(seed: Option<&Seed>) -> Self {
        let seed = seed.map_or("", Seed::as_str);
        let key = Sha256::new().chain_update(KEY_PREFIX).chain_update(seed).finalize();
        Self { key: key.into(), first: ShuffleNumber::ONE }
    }

    /// Draws a number below each bound, for the deals that started in the rows `origins`.
    pub(super) fn draw<T: Lane>(self, place: usize, origins: &[u16], bounds: &[T], out: &mut [T]) {
        let mut stream = ChaCha20Rng::from_seed(self.key);
        stream.set_stream(place as u64);
        // The generator counts in 32-bit words.
        stream.set_word_pos(u128::from(self.first.get() - 1) * 2);
        let rows = origins.last().map_or(0, |last| last + 1);
        let words: Vec<u64> = (0..rows).map(|_| stream.next_u64()).collect();
        for ((out, &bound), &origin) in out.iter_mut().zip(bounds).zip(origins) {
            let product = i128::from(words[usize::from(origin)]) * i128::from(bound.into().max(0));
            *out = T::wrap((product >> 64) as i64);
        }
    }
}
