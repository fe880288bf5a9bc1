//! Saved files: versioned JSON, checked when read, and replaced whole under a lock.

mod lock;
mod read;
mod words;

use std::{
    io,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
pub use lock::{Lock, file_bytes};
pub use read::{ContentError, Versioned, load, parse_document};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// What one kind of saved file holds. Its `Deserialize` must refuse anything invalid.
pub trait Document: Serialize + DeserializeOwned {
    /// Tells this kind of file from every other.
    const FORMAT: &str;
    /// The steps from each version to the next, starting with that from 1 to 2. A release writes
    /// the version after the last step.
    const MIGRATIONS: &[Migration] = &[];
    /// The largest file that is read, in MiB.
    const MAX_MIB: u64;
}

/// Turns the `data` of one version into that of the next. The result is checked in full
/// afterwards, so a step may leave alone whatever it does not recognise.
pub type Migration = fn(&mut serde_json::Value);

const fn current_version<D: Document>() -> u64 {
    D::MIGRATIONS.len() as u64 + 1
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
#[derive(Debug)]
pub struct StoreError {
    path: PathBuf,
    fault: Fault,
}

#[derive(Debug)]
enum Fault {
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

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::json;

    use super::*;
    use crate::{style::OutputStyle, words::Message};

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Note {
        lines: Vec<String>,
    }

    impl Document for Note {
        const FORMAT: &str = "note";
        const MIGRATIONS: &[Migration] =
            &[|data| *data = json!([data.take()]), |data| *data = json!({"lines": data.take()})];
        const MAX_MIB: u64 = 1;
    }

    #[test]
    fn each_version_is_migrated_to_the_last_and_then_checked() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let open = |version: u64, data| {
            let text = json!({"format": "note", "version": version, "data": data}).to_string();
            fs::write(&file, text).unwrap();
            load::<Note>(file.path()).map_err(|error| error.fault)
        };
        for (version, data) in [(1, json!("a")), (2, json!(["a"])), (3, json!({"lines": ["a"]}))] {
            assert_eq!(open(version, data).unwrap(), Some(Note { lines: vec!["a".into()] }));
        }
        assert!(matches!(open(1, json!(7)), Err(Fault::Damaged(_))));
        assert!(matches!(open(0, json!("a")), Err(Fault::Damaged(_))));
        assert!(matches!(open(4, json!("a")), Err(Fault::Newer { version: 4 })));
    }

    #[test]
    fn a_file_at_its_limit_names_the_limit_and_the_way_out() {
        let folder = tempfile::tempdir().unwrap();
        let lock = Lock::acquire(&folder.path().join("note"), |_| ()).unwrap();
        let error = lock.save(&Note { lines: vec!["x".repeat(1 << 20)] }).unwrap_err();
        let text = error.words(OutputStyle::PLAIN);
        assert!(text.contains("limit of 1 MiB") && text.contains("move it aside"), "{text}");
    }
}
