//! Drawing a seed from the operating system.

use cards::Seed;
use rand::{TryRng, rngs::SysRng};

/// Five bits to a character, without the letters that are taken for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// How much randomness a drawn seed has.
#[derive(Clone, Copy, Debug)]
pub enum SeedLength {
    /// 60 bits, short enough to read out: `7kq2-m9xw-4tpa`.
    Spoken,
    /// 260 bits in 52 characters, since 54 cards have about 2²³⁷ orders.
    Full,
}

#[derive(Debug, thiserror::Error)]
#[error("the system gave no random bytes")]
pub(crate) struct NoEntropy;

/// A new random seed.
///
/// # Errors
///
/// The operating system has no random bytes to give.
pub fn draw_seed(length: SeedLength) -> anyhow::Result<Seed> {
    let bytes: [u8; 52] = random_bytes()?;
    let text: String =
        bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect();
    Ok(Seed::new(match length {
        SeedLength::Spoken => [&text[..4], &text[4..8], &text[8..12]].join("-"),
        SeedLength::Full => text,
    })?)
}

/// Bytes from the operating system.
///
/// # Errors
///
/// It has none to give.
pub fn random_bytes<const N: usize>() -> anyhow::Result<[u8; N]> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| NoEntropy)?;
    Ok(bytes)
}
