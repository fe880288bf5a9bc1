//! Reading a saved file.

use std::{fs, io, path::Path};

use serde::Deserialize;

use super::{Document, Envelope, Fault, StoreError, current_version};

/// Just enough of any JSON object to tell whose it is.
#[derive(Deserialize)]
struct Label {
    #[serde(default)]
    format: serde_json::Value,
    #[serde(default)]
    version: serde_json::Value,
}

/// A document, and the version that its file had before any migration.
#[derive(Debug)]
pub struct Versioned<D> {
    /// Counted from 1.
    pub version: u64,
    /// In the form of the current version.
    pub data: D,
}

/// Why some bytes are no document of the kind that was wanted.
#[derive(Debug)]
pub enum ContentError {
    /// They are another kind of file.
    Foreign,
    /// A later release wrote them, in this version.
    Newer(u64),
    /// They are of the right kind, but not valid.
    Damaged(serde_json::Error),
}

impl From<ContentError> for Fault {
    fn from(error: ContentError) -> Self {
        match error {
            ContentError::Foreign => Self::Foreign,
            ContentError::Newer(version) => Self::Newer { version },
            ContentError::Damaged(cause) => Self::Damaged(cause),
        }
    }
}

/// Reads, migrates and checks a saved file, or gives `None` if there is none.
///
/// This needs no lock, since files are only ever replaced whole.
///
/// # Errors
///
/// The file is unreadable, too large, damaged, of another kind, or from a newer release.
pub fn load<D: Document>(path: &Path) -> Result<Option<D>, StoreError> {
    read(path).map_err(|fault| fault.at(path))
}

fn read<D: Document>(path: &Path) -> Result<Option<D>, Fault> {
    let Some(metadata) = regular_file(path)? else {
        return Ok(None);
    };
    if metadata.len() > D::MAX_MIB << 20 {
        return Err(Fault::TooLarge { max_mib: D::MAX_MIB });
    }
    let bytes = fs::read(path).map_err(Fault::Unreadable)?;
    // Some editors put a byte order mark in front.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    Ok(Some(parse_document(bytes)?.data))
}

/// Migrates and checks the contents of a saved file.
///
/// # Errors
///
/// They are damaged, of another kind, or from a newer release.
pub fn parse_document<D: Document>(bytes: &[u8]) -> Result<Versioned<D>, ContentError> {
    match serde_json::from_slice::<Envelope<D>>(bytes) {
        Ok(file) if file.format == D::FORMAT && file.version == current_version::<D>() => {
            Ok(Versioned { version: file.version, data: file.data })
        }
        other => migrate(bytes, other.err()),
    }
}

/// What is known of the file, if there is one. Opening a pipe or a device could block for ever.
pub(super) fn regular_file(path: &Path) -> Result<Option<fs::Metadata>, Fault> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(Some(metadata)),
        Ok(_) => Err(Fault::NotAFile),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Fault::Unreadable(error)),
    }
}

/// Opens a file that did not read as the current version, or tells why that cannot be done.
fn migrate<D: Document>(
    bytes: &[u8],
    error: Option<serde_json::Error>,
) -> Result<Versioned<D>, ContentError> {
    if bytes.trim_ascii_start().first().is_some_and(|&first| first != b'{') {
        return Err(ContentError::Foreign);
    }
    let label: Label = serde_json::from_slice(bytes).map_err(ContentError::Damaged)?;
    if label.format != D::FORMAT {
        return Err(ContentError::Foreign);
    }
    match label.version.as_u64() {
        Some(version) if version > current_version::<D>() => Err(ContentError::Newer(version)),
        Some(version @ 1..) if version < current_version::<D>() => {
            let mut file: Envelope<serde_json::Value> =
                serde_json::from_slice(bytes).map_err(ContentError::Damaged)?;
            for step in &D::MIGRATIONS[version as usize - 1..] {
                step(&mut file.data);
            }
            let data = D::deserialize(file.data).map_err(ContentError::Damaged)?;
            Ok(Versioned { version, data })
        }
        _ => Err(ContentError::Damaged(
            error.unwrap_or_else(|| serde::de::Error::custom("unknown version")),
        )),
    }
}
