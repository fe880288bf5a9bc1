//! What can be wrong with a seal or its boards, in English.

use plumbing::{Language, OutputStyle, escaped_path, store_message, truncate_escaped};

use crate::seal::{Mismatch, SealError};

pub fn explain(style: OutputStyle, error: &SealError) -> String {
    match error {
        SealError::EmptySource => "--source must name a public value that nobody knows yet".into(),
        SealError::EmptyValue => "--value needs at least one letter or digit".into(),
        SealError::BadFingerprint => "a fingerprint is 32 hex digits".into(),
        SealError::Store(error) => store_message(Language::English, error),
        SealError::Unreadable(error) => super::refusals::file(style, error),
        SealError::Unwritable(error) => super::refusals::output(error),
        SealError::Exists(path) => format!(
            "{} exists already, and is never replaced: choose another name",
            escaped_path(path)
        ),
        SealError::NoSeal(path) => {
            format!("there is no seal {}: check the name", escaped_path(path))
        }
        SealError::NoSecret(path) => format!(
            "the secret {} is missing: put it there, or name it with --secret",
            escaped_path(path)
        ),
        SealError::DamagedSecret(path) => {
            format!("{} is damaged: a secret is 64 hex digits", escaped_path(path))
        }
        SealError::WrongSecret(path) => format!(
            "{} is the wrong secret: it does not match the seal's commitment",
            escaped_path(path)
        ),
        SealError::WrongSeal(digits) => {
            format!("this is not the seal that was posted: its fingerprint is {digits}")
        }
        SealError::Board { name, line, mismatch } => {
            let line = line.map(|line| format!(" (line {line})")).unwrap_or_default();
            format!("board {}{line} {}", truncate_escaped(name), fault(*mismatch))
        }
    }
}

const fn fault(mismatch: Mismatch) -> &'static str {
    match mismatch {
        Mismatch::Cards => "differs: its cards are not those that this seal and this value give",
        Mismatch::Dealer => "differs: it has another dealer",
        Mismatch::Vulnerability => "differs: it has another vulnerability",
        Mismatch::Missing => "is missing from the file",
        Mismatch::Extra => "is extra: the seal has no such board",
    }
}
