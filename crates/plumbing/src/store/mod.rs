//! Saved files: versioned JSON, checked when read, and replaced whole under a lock.

mod lock;
mod read;

use std::{
    io,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
pub use lock::Lock;
pub use read::load;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// What one kind of saved file holds. Its `Deserialize` must refuse anything invalid.
pub trait Document: Serialize + DeserializeOwned {
    /// Tells this kind of file from every other.
    const FORMAT: &str;
    /// The version that this release writes.
    const VERSION: u64;
    /// The largest file that is read, in MiB.
    const MAX_MIB: u64;
}

const fn current_version<D: Document>() -> u64 {
    D::VERSION
}

/// The top level of every saved file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<D> {
    format: String,
    version: u64,
    data: D,
}

/// Why a saved file could not be used. The file is as it was.
#[derive(Debug, thiserror::Error)]
#[error("{path:?}: {fault:?}")]
pub struct StoreError {
    pub(crate) path: PathBuf,
    pub(crate) fault: Fault,
}

#[derive(Debug)]
pub(crate) enum Fault {
    NoHome,
    NotAFile,
    Unreadable(io::Error),
    Unwritable(io::Error),
    /// The file is over its size limit.
    TooLarge {
        max_mib: u64,
    },
    /// The file would be over its size limit after this change.
    Full {
        max_mib: u64,
    },
    Foreign,
    Newer {
        version: u64,
    },
    Damaged(serde_json::Error),
}

impl Fault {
    fn at(self, path: &Path) -> StoreError {
        StoreError { path: path.to_owned(), fault: self }
    }
}

/// The user's folder for a program's saved files. It may not exist yet.
///
/// # Errors
///
/// The user has no home directory.
pub fn data_dir(program: &str) -> Result<PathBuf, StoreError> {
    let platform = etcetera::base_strategy::choose_native_strategy();
    Ok(platform.map_err(|_| Fault::NoHome.at(Path::new(program)))?.data_dir().join(program))
}
