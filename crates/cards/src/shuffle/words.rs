//! Where a shuffle's random words come from.

use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};
use sha2::{Digest, Sha256};

use super::Seed;
use crate::numbers::ShuffleNumber;

/// Keeps our keys apart from those of anyone else who hashes the same text.
const KEY_PREFIX: &str = "hilow-shuffle-v1:";

/// Enough for one pack, unless a word is rejected.
pub(super) const SHARE_WORDS: usize = 5;

/// Stream 0 of a seed's ChaCha20 key, in which each shuffle in turn has a share of five words.
pub(super) struct Keystream {
    stream: ChaCha20Rng,
    next_share: u64,
}

impl Clone for Keystream {
    fn clone(&self) -> Self {
        Self::with_key(self.stream.get_seed())
    }
}

impl Keystream {
    pub(super) fn new(seed: &Seed) -> Self {
        Self::with_prefix(KEY_PREFIX, seed)
    }

    /// Each use of a seed has a prefix, and so a key, of its own.
    pub(super) fn with_prefix(prefix: &str, seed: &Seed) -> Self {
        let key = Sha256::new().chain_update(prefix).chain_update(seed.as_str()).finalize();
        Self::with_key(key.into())
    }

    fn with_key(key: [u8; 32]) -> Self {
        Self { stream: ChaCha20Rng::from_seed(key), next_share: 0 }
    }

    /// The shares of as many shuffles in a row as there is room for.
    #[inline]
    pub(super) fn fill_shares(
        &mut self,
        first: ShuffleNumber,
        shares: &mut [[[u8; 8]; SHARE_WORDS]],
    ) {
        let share = first.get() - 1;
        // Seeking throws away what the generator made ahead. It counts in 32-bit words.
        if share != self.next_share {
            self.stream.set_word_pos(u128::from(share) * SHARE_WORDS as u128 * 2);
        }
        self.next_share = share.saturating_add(shares.len() as u64);
        self.stream.fill_bytes(shares.as_flattened_mut().as_flattened_mut());
    }

    /// The words that belong to one shuffle, and to no other.
    #[inline]
    pub(super) fn words(&mut self, number: ShuffleNumber) -> Words<'_> {
        let mut bytes = [[[0; 8]; SHARE_WORDS]];
        self.fill_shares(number, &mut bytes);
        let [bytes] = bytes;
        Words {
            share: bytes.map(u64::from_le_bytes),
            used: 0,
            overflow: None,
            keystream: self,
            number,
        }
    }
}

/// The endless supply of shuffle K: its share of stream 0, and then all of stream K.
pub(super) struct Words<'a> {
    share: [u64; SHARE_WORDS],
    used: usize,
    overflow: Option<Box<ChaCha20Rng>>,
    keystream: &'a Keystream,
    number: ShuffleNumber,
}

/// A supply of uniformly random words.
pub(super) trait WordSource {
    fn next_word(&mut self) -> u64;
}

impl WordSource for Words<'_> {
    #[inline]
    fn next_word(&mut self) -> u64 {
        match self.share.get(self.used) {
            Some(&word) => {
                self.used += 1;
                word
            }
            None => self.next_overflow_word(),
        }
    }
}

impl Words<'_> {
    #[cold]
    fn next_overflow_word(&mut self) -> u64 {
        let stream = self.overflow.get_or_insert_with(|| {
            let mut stream = ChaCha20Rng::from_seed(self.keystream.stream.get_seed());
            stream.set_stream(self.number.get());
            Box::new(stream)
        });
        stream.next_u64()
    }
}
