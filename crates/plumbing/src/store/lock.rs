//! Locking a saved file, and replacing it under that lock.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use super::{Document, Envelope, Fault, StoreError, current_version, read::regular_file};
use crate::atomic_file::{AtomicFile, DraftName, follow_links, hidden_name, is_unsupported};

/// How long to wait for a lock before saying so.
const SILENT_WAIT: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(2);

/// The right to change one saved file. The system frees it however the process ends.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    /// The lock is on a file beside the saved one, since that gets replaced. There is none where
    /// the file system has no locks.
    held: Option<File>,
}

impl Lock {
    /// Waits for the lock, making the folder if need be. `on_wait` is called after a second.
    ///
    /// # Errors
    ///
    /// The path is not that of a file, or its folder cannot be written.
    pub fn acquire(path: &Path, on_wait: impl FnOnce(&Path)) -> Result<Self, StoreError> {
        regular_file(path).map_err(|fault| fault.at(path))?;
        let real = follow_links(path);
        let held = match lock_beside(&real, || on_wait(path)) {
            Ok(file) => Some(file),
            Err(error) if is_unsupported(&error) => None,
            Err(error) => return Err(Fault::Unwritable(error).at(path)),
        };
        Ok(Self { path: real, held })
    }

    /// Replaces the file, atomically and durably. Load it under this lock first.
    ///
    /// # Errors
    ///
    /// The write failed, or the file would be over its size limit; the old file is still there.
    pub fn save<D: Document>(&self, data: &D) -> Result<(), StoreError> {
        let bytes = file_bytes(&self.path, data)?;
        let name =
            if self.held.is_some() { DraftName::Fixed } else { DraftName::Random(".draft-") };
        let replace = || {
            let mut file = AtomicFile::create(&self.path, name)?;
            file.write_all(&bytes)?;
            file.flush_to_disk()?.rename(true)
        };
        replace().map_err(|error| Fault::Unwritable(error).at(&self.path))
    }
}

/// What the file at `path` holds when this is saved in it.
///
/// # Errors
///
/// It would be over its size limit.
pub fn file_bytes<D: Document>(path: &Path, data: &D) -> Result<Vec<u8>, StoreError> {
    to_bytes(data).map_err(|fault| fault.at(path))
}

fn to_bytes<D: Document>(data: &D) -> Result<Vec<u8>, Fault> {
    let file = Envelope { format: D::FORMAT.to_owned(), version: current_version::<D>(), data };
    let mut bytes =
        serde_json::to_vec_pretty(&file).map_err(|error| Fault::Unwritable(error.into()))?;
    bytes.push(b'\n');
    if bytes.len() as u64 > D::MAX_MIB << 20 {
        return Err(Fault::Full { max_mib: D::MAX_MIB });
    }
    Ok(bytes)
}

fn lock_beside(path: &Path, on_wait: impl FnOnce()) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let lock_path = path.with_file_name(hidden_name(path, ".lock"));
    let file = File::options().create(true).write(true).truncate(false).open(lock_path)?;
    let start = Instant::now();
    while start.elapsed() < SILENT_WAIT {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => thread::sleep(RETRY),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    on_wait();
    file.lock().map(|()| file)
}
