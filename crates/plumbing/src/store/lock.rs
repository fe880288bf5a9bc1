//! Taking turns at a saved file, and replacing it safely.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{Document, Envelope, Fault, StoreError, read::regular_file};

/// The right to change one saved file. The system frees it however the process ends.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    /// A file beside the saved one, which cannot bear the lock itself because it gets replaced.
    _held: File,
}

impl Lock {
    /// Waits for this process's turn, making the folder if need be.
    ///
    /// # Errors
    ///
    /// The path is not that of a file, or its folder cannot be written.
    pub fn acquire(path: &Path) -> Result<Self, StoreError> {
        regular_file(path).map_err(|fault| fault.at(path))?;
        let real = follow_links(path);
        let take_turn = || {
            fs::create_dir_all(real.parent().unwrap_or(&real))?;
            let file = File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(beside(&real, ".lock"))?;
            file.lock().map(|()| file)
        };
        let held = take_turn().map_err(|error| Fault::Unwritable(error).at(path))?;
        Ok(Self { path: real, _held: held })
    }

    /// Replaces the file, atomically and durably. Load it under this lock first.
    ///
    /// # Errors
    ///
    /// The write failed; the old file is still there.
    pub fn save<D: Document>(&self, data: &D) -> Result<(), StoreError> {
        // One name will do under the lock, so killed processes leave no heap of drafts.
        let draft = beside(&self.path, ".tmp");
        let file = Envelope { format: D::FORMAT.to_owned(), version: D::VERSION, data };
        self.replace_through(&draft, &file).map_err(|error| {
            let _ = fs::remove_file(&draft);
            Fault::Unwritable(error).at(&self.path)
        })
    }

    fn replace_through<D: Document>(&self, draft: &Path, file: &Envelope<&D>) -> io::Result<()> {
        let mut bytes = serde_json::to_vec_pretty(file)?;
        bytes.push(b'\n');
        if bytes.len() as u64 > D::MAX_MIB << 20 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let _ = fs::remove_file(draft);
        let mut out = File::create_new(draft)?;
        if let Ok(old) = fs::metadata(&self.path) {
            if old.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            out.set_permissions(old.permissions())?;
        }
        out.write_all(&bytes)?;
        out.sync_all()?;
        drop(out);
        fs::rename(draft, &self.path)?;
        sync_folder_of(&self.path);
        Ok(())
    }
}

/// A hidden neighbour: `.deck.json.lock` for `deck.json`.
fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), suffix.as_ref()]);
    path.with_file_name(name)
}

/// Where symbolic links lead, so that the file is replaced and the link stays. It need not exist.
pub fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    // Links may go round in a circle; the system gives up at about this depth too.
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

/// Makes a rename durable where the system allows. Windows and some file systems do not.
pub fn sync_folder_of(path: &Path) {
    let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
}
