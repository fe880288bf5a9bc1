//! Seals: terms and a secret that are fixed before a public value is known. `docs/club-night.md`
//! specifies the files and the seed.

use std::{
    io::ErrorKind,
    num::NonZero,
    path::{Path, PathBuf},
};

use cards::{Seed, ShuffleNumber, odds::Reading};
use plumbing::{DeferredSignals, Document, Migration, Versioned};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    error::SealError,
    hex::Hex,
    new_files::NewFiles,
    sealed_terms::SealedTerms,
    value::{PublicValue, letters_and_digits},
};
use crate::{
    formats::{FileError, InputFault, read_text},
    terms::{CompiledTerms, Terms, series::Series},
};

const FINGERPRINT_DIGITS: usize = 32;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seal {
    /// The SHA-256 of the secret's digits.
    commitment: Hex,
    /// Names the public value.
    pub source: String,
    pub count: NonZero<u64>,
    start: ShuffleNumber,
    pub terms: SealedTerms,
}

impl Document for Seal {
    const FORMAT: &str = "deck-tool seal";
    /// Each version also has its own [`Reading`] of conditions.
    const MIGRATIONS: &[Migration] = &[|_| (), keep_both_aces_in_runs];
    /// Room for the longest script, even if all of it needs escaping.
    const MAX_MIB: u64 = 16;
}

/// From version 2 to 3, in which the order `ace-low` has no ace after the king.
fn keep_both_aces_in_runs(data: &mut Value) {
    if let Some(terms) = data.get_mut("terms").filter(|terms| terms["order"] == "ace-low") {
        terms["runs"] = "ace-high".into();
    }
}

/// The files of a new seal.
#[derive(Serialize)]
pub struct NewSeal {
    pub seal: PathBuf,
    pub secret: PathBuf,
    pub fingerprint: String,
}

impl Seal {
    /// Writes `NAME.secret` and `NAME.seal`: both or neither.
    pub fn create(
        name: &Path,
        source: &str,
        series: Series,
        terms: SealedTerms,
        secret: [u8; 32],
    ) -> Result<NewSeal, SealError> {
        let has_ending = name.extension().is_some_and(|ending| ending == "seal");
        let path = if has_ending { name.to_owned() } else { name.with_added_extension("seal") };
        let secret_path = secret_beside(&path);
        let secret = Hex::new(secret);
        let seal = Self {
            commitment: Hex::sha256(secret.as_str()),
            source: source.to_owned(),
            count: NonZero::new(series.count).unwrap_or(NonZero::<u64>::MIN),
            start: series.start,
            terms,
        };
        let bytes = plumbing::file_bytes(&path, &seal)?;
        let fingerprint = fingerprint(&String::from_utf8_lossy(&bytes));

        // Ctrl-C waits until both files are written, and then takes both away.
        let signals = DeferredSignals::catch().ok();
        let mut files = NewFiles::default();
        files.write(&secret_path, secret.as_str().as_bytes(), 0o600)?;
        files.write(&path, &bytes, 0o666)?;
        files.keep_unless_interrupted(signals.as_ref());
        Ok(NewSeal { seal: path, secret: secret_path, fingerprint })
    }

    pub const fn series(&self, max_tries: Option<u64>) -> Series {
        Series { start: self.start, count: self.count.get(), max_tries, is_sealed: true }
    }
}

/// A seal with its secret and its value, and so with its seed.
pub struct OpenSeal {
    pub seal: Seal,
    pub terms: Terms,
    pub fingerprint: String,
    pub value: PublicValue,
    pub seed: Seed,
}

impl OpenSeal {
    /// Checks the seal against the fingerprint that was `posted`, and the secret against the seal.
    pub fn open(
        path: &Path,
        secret: Option<&Path>,
        value: &str,
        posted: Option<&str>,
    ) -> Result<Self, SealError> {
        let value = PublicValue::new(value)?;
        let posted = posted.map(typed_fingerprint).transpose()?;

        let text = read_seal(path)?;
        let Versioned { version, data: seal } =
            plumbing::parse_document::<Seal>(text.as_bytes())
                .map_err(|error| SealError::BadSeal(path.to_owned(), error))?;
        let reading = match version {
            1 => Reading::Seal1,
            2 => Reading::Seal2,
            _ => Reading::Seal3,
        };
        let fingerprint = fingerprint(&text);
        if posted.is_some_and(|posted| posted != fingerprint) {
            return Err(SealError::WrongSeal(fingerprint));
        }
        let secret_path = secret.map_or_else(|| secret_beside(path), Path::to_owned);
        let secret = read_secret(&secret_path)?;
        if Hex::sha256(secret.as_str()) != seal.commitment {
            return Err(SealError::WrongSecret(secret_path));
        }
        let hash = Hex::sha256(format!("hilow-seal-v1:{}:{}", secret.as_str(), value.as_str()));
        let seed = Seed::new(hash.as_str()).map_err(|_| SealError::EmptyValue)?;
        Ok(Self { terms: seal.terms.read_as(reading), seal, fingerprint, value, seed })
    }

    /// `seal` has checked the terms, so a fault in them means that the file was changed.
    pub fn compile(&self) -> Result<CompiledTerms, SealError> {
        let compiled = self.seal.series(None).whole().and_then(|_| self.terms.compile());
        compiled.map_err(|_| SealError::Undealable)
    }

    /// Whether it has version 1, and a script whose predealt suit lengths that version may drop.
    pub fn may_drop_lengths(&self) -> bool {
        let Terms { script: Some(script), reading: Reading::Seal1, conditions, .. } = &self.terms
        else {
            return false;
        };
        // A length is written `spades(south) == 5`.
        let has_length = |rest: &str| {
            rest.split("condition").next().is_some_and(|predeal| predeal.contains("=="))
        };
        let text = script.text.to_ascii_lowercase();
        !conditions.is_empty() || text.split("predeal").skip(1).any(has_length)
    }
}

/// The digits of a fingerprint that was typed.
fn typed_fingerprint(text: &str) -> Result<String, SealError> {
    let digits = letters_and_digits(text);
    let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    if is_hex && digits.len() == FINGERPRINT_DIGITS {
        Ok(digits)
    } else {
        Err(SealError::BadFingerprint)
    }
}

/// Pasting a seal or saving it again changes its line ends and the space round it, so the
/// fingerprint is that of the text as it was written: with LF, and one of them at the end.
fn fingerprint(text: &str) -> String {
    let as_written = text.trim().replace('\r', "") + "\n";
    Hex::sha256(as_written).as_str()[..FINGERPRINT_DIGITS].to_owned()
}

/// A file that is over the limit is cut off there, and so found damaged.
fn read_seal(path: &Path) -> Result<String, SealError> {
    read_own_file(path, Seal::MAX_MIB << 20, SealError::NoSeal)
}

fn read_secret(path: &Path) -> Result<Hex, SealError> {
    let digits: String =
        read_own_file(path, 4096, SealError::NoSecret)?.split_whitespace().collect();
    Hex::try_from(digits).map_err(|_| SealError::DamagedSecret(path.to_owned()))
}

fn read_own_file(
    path: &Path,
    limit: u64,
    missing: fn(PathBuf) -> SealError,
) -> Result<String, SealError> {
    let path = path.to_owned();
    read_text(&path, None, limit).map_err(|error| match &error.fault {
        InputFault::Unreadable(cause) if cause.kind() == ErrorKind::NotFound => missing(path),
        InputFault::Undecodable => SealError::NotUtf8(path),
        _ => FileError { path, error }.into(),
    })
}

fn secret_beside(seal: &Path) -> PathBuf {
    seal.with_extension("secret")
}
