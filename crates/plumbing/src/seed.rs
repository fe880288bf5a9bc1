//! Drawing a seed from the operating system.

use cards::{Seed, SeedError};
use rand::{TryRng, rngs::SysRng};

use crate::{
    exit::{Exit, Failure},
    style::OutputStyle,
    words::Message,
};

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

/// The operating system has given no random bytes.
#[derive(Debug)]
pub struct NoEntropy;

impl Message for NoEntropy {
    fn words(&self, style: OutputStyle) -> String {
        style.say(
            "the system gave no random bytes: give a seed with --seed",
            "系统没有提供随机数，请用 --seed 指定种子",
        )
    }
}

impl Failure for NoEntropy {
    fn exit(&self) -> Exit {
        Exit::Refused
    }
}

/// A new random seed.
///
/// # Errors
///
/// The operating system has no random bytes to give.
pub fn draw_seed(length: SeedLength) -> Result<Seed, NoEntropy> {
    let bytes: [u8; 52] = random_bytes()?;
    let text: String =
        bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect();
    let text = match length {
        SeedLength::Spoken => [&text[..4], &text[4..8], &text[8..12]].join("-"),
        SeedLength::Full => text,
    };
    // Only an empty or a very long text is no seed.
    Seed::new(text).map_err(|_| NoEntropy)
}

/// Bytes from the operating system.
///
/// # Errors
///
/// It has none to give.
pub fn random_bytes<const N: usize>() -> Result<[u8; N], NoEntropy> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| NoEntropy)?;
    Ok(bytes)
}

impl Message for SeedError {
    fn words(&self, style: OutputStyle) -> String {
        let Self { bytes, .. } = self;
        let most = Seed::MAX_BYTES;
        style.say(
            format!("a seed has 1 to {most} bytes, not {bytes}"),
            format!("种子应该有 1 到 {most} 个字节，现在有 {bytes} 个"),
        )
    }
}

impl Failure for SeedError {
    fn exit(&self) -> Exit {
        Exit::Usage
    }
}
