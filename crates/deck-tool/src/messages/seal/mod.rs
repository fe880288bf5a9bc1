//! Seals: what there is to say, in any language.

mod chinese;
mod english;

use super::{language::in_help_language, text::one_line};
use crate::{
    seal::record::{NewSeal, OpenSeal},
    terms::Terms,
};

#[derive(Clone, Copy)]
pub enum SealMessage<'a> {
    Sealed(&'a NewSeal),
    Fingerprint(&'a str),
    DealtFromSeal(&'a OpenSeal),
    /// What picks the boards, besides the seed.
    Terms(&'a Terms),
    /// The file is just what `generate` writes, and has so many boards.
    Verified(u64),
    /// Only so many boards were checked. This command makes a clean copy.
    BoardsMatch(u64, &'a str),
    /// The value, as it was typed.
    Value(&'a OpenSeal, &'a str),
    MayDropLengths,
    DealerNotCompared,
    VulnerabilityNotCompared,
    FingerprintChecked(bool),
}

/// The given cards, the condition and the script as the seal has them, each after its flag.
fn list_terms(terms: &Terms) -> String {
    let mut lines: Vec<String> =
        terms.give.iter().map(|cards| format!("  --give {}", one_line(cards))).collect();
    lines.extend(terms.condition.iter().map(|text| with_flag("--where", text)));
    lines.extend(
        terms.script.iter().map(|script| with_flag("--script", &String::from(script.clone()))),
    );
    lines.join("\n")
}

/// A text keeps its lines, since a comment ends with its line.
fn with_flag(flag: &str, text: &str) -> String {
    let lines: Vec<String> =
        text.split(['\n', '\r']).map(one_line).filter(|line| !line.is_empty()).collect();
    let indent = " ".repeat(flag.len());
    format!("  {flag} {}", lines.join(&format!("\n  {indent} ")))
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
