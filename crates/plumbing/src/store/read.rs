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
    match serde_json::from_slice::<Envelope<D>>(bytes) {
        Ok(file) if file.format == D::FORMAT && file.version == current_version::<D>() => {
            Ok(Some(file.data))
        }
        other => migrate(bytes, other.err()).map(Some),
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
fn migrate<D: Document>(bytes: &[u8], error: Option<serde_json::Error>) -> Result<D, Fault> {
    if bytes.trim_ascii_start().first().is_some_and(|&first| first != b'{') {
        return Err(Fault::Foreign);
    }
    let label: Label = serde_json::from_slice(bytes).map_err(Fault::Damaged)?;
    if label.format != D::FORMAT {
        return Err(Fault::Foreign);
    }
    match label.version.as_u64() {
        Some(version) if version > current_version::<D>() => Err(Fault::Newer { version }),
        Some(version @ 1..) if version < current_version::<D>() => {
            let mut file: Envelope<serde_json::Value> =
                serde_json::from_slice(bytes).map_err(Fault::Damaged)?;
            for step in &D::MIGRATIONS[version as usize - 1..] {
                step(&mut file.data);
            }
            D::deserialize(file.data).map_err(Fault::Damaged)
        }
        _ => Err(Fault::Damaged(
            error.unwrap_or_else(|| serde::de::Error::custom("unknown version")),
        )),
    }
}
