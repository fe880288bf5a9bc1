//! Where the files are, and how one is read or changed.

use std::{
    env,
    path::{Path, PathBuf},
};

use plumbing::{Document, Lock, StoreError};

/// One of the files in the folder. A file that is missing counts as empty.
pub trait GameFile: Document + Default {
    const NAME: &str;
}

pub struct Folder(PathBuf);

impl Folder {
    /// The folder named by `HILOW_DATA_DIR`.
    pub fn from_environment() -> Option<Self> {
        env::var_os("HILOW_DATA_DIR").filter(|path| !path.is_empty()).map(|path| Self(path.into()))
    }

    /// That folder, or else the user's own.
    pub fn locate() -> Result<Self, StoreError> {
        Self::from_environment().map_or_else(|| plumbing::data_dir("hilow").map(Self), Ok)
    }

    pub fn read<F: GameFile>(&self) -> Result<F, StoreError> {
        Ok(plumbing::load(&self.0.join(F::NAME))?.unwrap_or_default())
    }

    /// Reads, changes and saves a file under its lock, so that no other window's change is lost.
    pub(super) fn change<F: GameFile, T>(
        &self,
        on_wait: impl FnOnce(&Path),
        change: impl FnOnce(&mut F) -> T,
    ) -> Result<T, StoreError> {
        let lock = Lock::acquire(&self.0.join(F::NAME), on_wait)?;
        let mut file = self.read()?;
        let result = change(&mut file);
        lock.save(&file)?;
        Ok(result)
    }
}
