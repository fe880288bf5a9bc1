//! Seals: what there is to say, in any language.

mod chinese;
mod english;

use super::language::in_help_language;
use crate::seal::{NewSeal, OpenSeal};

#[derive(Clone, Copy)]
pub enum SealMessage<'a> {
    Sealed(&'a NewSeal),
    SealedWithJokers,
    Fingerprint(&'a str),
    DealtFromSeal(&'a OpenSeal),
    Verified(&'a OpenSeal, &'a str),
    FingerprintChecked(bool),
}

pub struct SealHelp {
    pub seal: &'static str,
    pub verify: &'static str,
    pub seal_examples: &'static str,
    pub seal_name: &'static str,
    pub source: &'static str,
    pub sealed: &'static str,
    pub seal_file: &'static str,
    pub value: &'static str,
    pub secret: &'static str,
    pub boards: &'static str,
    pub fingerprint: &'static str,
}

pub fn help() -> &'static SealHelp {
    in_help_language(&SealHelp::ENGLISH, &SealHelp::CHINESE)
}
