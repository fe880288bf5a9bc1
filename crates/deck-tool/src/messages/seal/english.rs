//! Seals, in English.

use indicatif::HumanCount;
use plumbing::{
    ContentError, Language, OutputStyle, escaped_path, plural, store_message, truncate_escaped,
};

use super::{SealHelp, SealMessage, list_terms};
use crate::{
    messages::{input::english::BRIDGE_NEEDS, language::English, text::one_line},
    seal::error::{Mismatch, SealError},
};

impl English for SealMessage<'_> {
    fn english(&self, _: OutputStyle) -> String {
        match *self {
            Self::Sealed(new) => format!(
                "Publish {} and its fingerprint now, before the value is known.\nKeep {} to yourself until after play.\nThe source must fix the order and any leading or trailing zeros of the value.",
                escaped_path(&new.seal),
                escaped_path(&new.secret)
            ),
            Self::Fingerprint(digits) => format!("Fingerprint: {digits}"),
            Self::DealtFromSeal(open) => format!(
                "Dealing from the seal {}, with the value read as {}.",
                open.fingerprint, open.value
            ),
            Self::Terms(terms) => {
                format!("These terms of the seal pick the boards:\n{}\n", list_terms(terms))
            }
            Self::Verified(boards) => format!(
                "Verified: the file is just the {} that this seal, its secret and this value give.",
                plural(boards, "board")
            ),
            Self::BoardsMatch(boards, command) => format!(
                "Boards match: as deck-tool reads it, the file has the {} of this seal.\nIts other text was not checked, and another program may read it differently.\nFor a clean copy: {}",
                plural(boards, "board"),
                one_line(command)
            ),
            Self::Value(open, value) => format!(
                "Source: {}\nValue: {} (read as {})",
                one_line(&open.seal.source),
                one_line(value),
                open.value
            ),
            Self::MayDropLengths => "This seal has version 1, which may not apply the suit lengths of a predeal.\n".into(),
            Self::DealerNotCompared => "Not compared: the script sets the dealer, but the file does not give it for every board.".into(),
            Self::VulnerabilityNotCompared => "Not compared: the script sets the vulnerability, but the file does not give it for every board.".into(),
            Self::FingerprintChecked(true) => "This is the seal that was posted.".into(),
            Self::FingerprintChecked(false) => {
                "Compare it with the fingerprint that was posted, or give that as --fingerprint."
                    .into()
            }
        }
    }
}

impl English for SealError {
    fn english(&self, style: OutputStyle) -> String {
        match self {
            Self::EmptySource => "--source must name a public value that nobody knows yet".into(),
            Self::NoPack => "say which cards are dealt, since a posted seal cannot be corrected: add --game bridge or another game, --jokers or --no-jokers".into(),
            Self::EmptyValue => "--value needs at least one letter or digit".into(),
            Self::BadFingerprint => "a fingerprint is 32 hex digits".into(),
            Self::Store(error) => store_message(Language::English, error),
            Self::Unreadable(error) => error.english(style),
            Self::Unwritable(error) => error.english(style),
            Self::Exists(path) => format!(
                "{} exists already, and is never replaced: choose another name",
                escaped_path(path)
            ),
            Self::NoSeal(path) => {
                format!("there is no seal {}: check the name", escaped_path(path))
            }
            Self::BadSeal(path, error) => bad_seal(&escaped_path(path), error),
            Self::InvisibleLetter(letter) => format!(
                "--value has the invisible letter U+{:04X}, which would change the deals: type the value as its source gave it",
                u32::from(*letter)
            ),
            Self::Search(error) => error.english(style),
            Self::TooRare(tries) => format!(
                "{} deals in a row did not fit the seal's condition: raise --max-tries to search on",
                HumanCount(*tries)
            ),
            Self::Undealable => {
                "the terms of this seal cannot be dealt: get it again from where it was published"
                    .into()
            }
            Self::NotBridge => {
                format!("{BRIDGE_NEEDS}.\nThis seal has other deals: use text, json or csv.")
            }
            Self::TooManyCopies(line, card) => format!(
                "the deal{} has {} more often than the seal's pack does",
                line.map(|line| format!(" on line {line}")).unwrap_or_default(),
                style.card(*card)
            ),
            Self::NotReadBack(error) => format!(
                "{}\nThe formats table, diagram and html are not read back: verify pbn, lin, line, text, json or csv.",
                error.english(style)
            ),
            Self::NotUtf8(path) => {
                format!("{} is no longer UTF-8: save it so, or get it again", escaped_path(path))
            }
            Self::DealInUnusedText(line) => format!(
                "not verified: the text at line {line} holds a deal that was not compared, so the file could be read as other boards"
            ),
            Self::NoSecret(path) => format!(
                "the secret {} is missing: put it there, or name it with --secret",
                escaped_path(path)
            ),
            Self::DamagedSecret(path) => {
                format!("{} is damaged: a secret is 64 hex digits", escaped_path(path))
            }
            Self::WrongSecret(path) => format!(
                "{} is the wrong secret: it does not match the seal's commitment",
                escaped_path(path)
            ),
            Self::WrongSeal(digits) => {
                format!("this is not the seal that was posted: its fingerprint is {digits}")
            }
            Self::Board { name, line, mismatch } => {
                let line = line.map(|line| format!(" (line {line})")).unwrap_or_default();
                format!("board {}{line} {}", truncate_escaped(name), fault(*mismatch))
            }
        }
    }
}

fn bad_seal(path: &str, error: &ContentError) -> String {
    match error {
        ContentError::Foreign => {
            format!("{path} is no seal: name the .seal file that was published")
        }
        ContentError::Newer(version) => format!(
            "{path} comes from a newer release (seal version {version}): upgrade to open it"
        ),
        ContentError::Damaged(cause) => format!(
            "{path} is damaged: {}.\nGet the seal again from where it was published.",
            truncate_escaped(&cause.to_string())
        ),
    }
}

const fn fault(mismatch: Mismatch) -> &'static str {
    match mismatch {
        Mismatch::Cards => "differs: its cards are not those that this seal and this value give",
        Mismatch::FirstCards => {
            "differs: its cards are not those that this seal and this value give.\nThe value may have been written differently, as with leading zeros or in another order."
        }
        Mismatch::Stock => "differs: its stock has other cards, or another order",
        Mismatch::Dealer => "differs: it has another dealer",
        Mismatch::Vulnerability => "differs: it has another vulnerability",
        Mismatch::Missing => "is missing from the file",
        Mismatch::Extra => "is extra: the seal has no such board",
    }
}

impl SealHelp {
    pub const ENGLISH: Self = Self {
        seal: "Commit to deals in advance, so that anyone can check them",
        verify: "Check that a file has the boards of a seal",
        seal_examples: "\
Examples:
  deck-tool seal night --game bridge --count 32 --source \"Lottery, rising\"
  deck-tool generate --sealed night.seal --value \"4 8 15\" --output night.pbn
  deck-tool verify night.seal --value \"4 8 15\" --input night.pbn

Publish the seal before the value is known, and the secret after play.",
        seal_name: "Writes NAME.seal, to publish, and NAME.secret, to keep",
        source: "A public value that nobody knows yet, with its order and its zeros",
        sealed: "Make the deals of this seal",
        seal_file: "The seal that was published",
        value: "The value that the seal's source gave",
        secret: "The seal's secret (default: beside the seal)",
        boards: "The boards that were played; - is standard input",
        fingerprint: "Also check that the seal has this fingerprint",
    };
}
