//! The words of `generate`.

use cards::Seed;
use indicatif::HumanCount;
use plumbing::{Message, OutputStyle};

use crate::{numbers::one_in, text::one_line};

#[derive(Clone, Copy)]
pub enum GenerateMessage<'a> {
    SecretSeed(&'a Seed),
    Rarity { found: u64, tried: u64 },
    MixRarity { text: &'a str, met: u64, tried: u64 },
}

impl Message for GenerateMessage<'_> {
    fn words(&self, style: OutputStyle) -> String {
        match *self {
            Self::SecretSeed(seed) => style.say(
                format!("Seed: {}\nWhoever has the seed can work out every deal.", seed.as_str()),
                format!("种子：{}\n拿到种子就能算出每一副牌，请妥善保管。", seed.as_str()),
            ),
            Self::Rarity { found, tried } => style.say(
                format!(
                    "{} of {} deals fitted: about 1 in {}.",
                    HumanCount(found),
                    HumanCount(tried),
                    rarity(found, tried)
                ),
                format!(
                    "试了 {} 副，{} 副符合条件：约 {} 副中有一副。",
                    HumanCount(tried),
                    HumanCount(found),
                    rarity(found, tried)
                ),
            ),
            Self::MixRarity { text, met: 0, .. } => style.say(
                format!("  {}: none", one_line(text)),
                format!("  {}：没有遇到", one_line(text)),
            ),
            Self::MixRarity { text, met, tried } => style.say(
                format!("  {}: about 1 in {}", one_line(text), rarity(met, tried)),
                format!("  {}：约 {} 副中有一副", one_line(text), rarity(met, tried)),
            ),
        }
    }
}

fn rarity(found: u64, tried: u64) -> String {
    one_in(&u128::from(found).into(), &u128::from(tried).into())
}
