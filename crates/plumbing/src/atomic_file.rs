//! Writing a file so that it appears whole or not at all.
//!
//! The bytes go to a hidden draft in the same folder, which is flushed to the disk and then renamed.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// A file that is being written. Dropping it removes the draft, and leaves the old file as it was.
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
    draft: NamedTempFile,
}

/// An [`AtomicFile`] whose bytes are on the disk, so that only the rename is left.
#[derive(Debug)]
pub struct FlushedFile(AtomicFile);

/// What the draft of an [`AtomicFile`] is called.
#[derive(Clone, Copy, Debug)]
pub enum DraftName {
    /// `.NAME.tmp`, so that killed processes leave one draft at most. It is safe only under a lock.
    Fixed,
    /// This prefix, and then random letters.
    Random(&'static str),
}

impl AtomicFile {
    /// Starts a draft with the permissions of the old file. A link is followed, and stays a link.
    ///
    /// # Errors
    ///
    /// The old file is read-only, or its folder cannot be written.
    pub fn create(path: &Path, name: DraftName) -> io::Result<Self> {
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let path = follow_links(path);
        let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(ErrorKind::PermissionDenied.into());
        }

        let fixed = hidden_name(&path, ".tmp");
        let mut builder = tempfile::Builder::new();
        match name {
            DraftName::Fixed => {
                let _ = fs::remove_file(path.with_file_name(&fixed));
                builder.prefix(&fixed).rand_bytes(0)
            }
            DraftName::Random(prefix) => builder.prefix(prefix),
        };
        // `create_new` gives the permissions of any new file; `tempfile` would make it private.
        let draft = builder.make_in(path.with_file_name("."), |draft| File::create_new(draft))?;
        if let Some(permissions) = permissions {
            where_supported(draft.as_file().set_permissions(permissions))?;
        }
        Ok(Self { path, draft })
    }

    /// Appends bytes to the draft.
    ///
    /// # Errors
    ///
    /// The write failed.
    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.draft.as_file_mut().write_all(bytes)
    }

    /// Waits until the draft is on the disk, where the file system can tell.
    ///
    /// # Errors
    ///
    /// The disk did not take the bytes.
    pub fn flush_to_disk(self) -> io::Result<FlushedFile> {
        where_supported(self.draft.as_file().sync_all())?;
        Ok(FlushedFile(self))
    }
}

impl FlushedFile {
    /// Gives the draft its name. An existing file is replaced only if `overwrite` is set.
    ///
    /// # Errors
    ///
    /// The rename failed, or was refused with [`ErrorKind::AlreadyExists`].
    pub fn rename(self, overwrite: bool) -> io::Result<()> {
        let AtomicFile { path, draft } = self.0;
        if overwrite {
            draft.persist(&path)?;
        } else {
            rename_to_new(draft, &path)?;
        }
        // This makes the rename durable. Windows and some file systems cannot flush a folder.
        let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Renames the draft, unless the name is taken.
fn rename_to_new(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let Err(refusal) = draft.persist_noclobber(path) else {
        return Ok(());
    };
    // Some file systems, such as those of USB sticks, have neither that kind of rename nor hard
    // links. There an empty file takes the name, if it is free, and the draft replaces that.
    File::create_new(path)?;
    refusal.file.persist(path).inspect_err(|_| _ = fs::remove_file(path))?;
    Ok(())
}

/// Whether the file system lacks a feature altogether, as some network shares lack locks.
pub(crate) fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(number) = rustix::io::Errno::from_io_error(error) {
        use rustix::io::Errno;
        let numbers = [Errno::INVAL, Errno::NOLCK, Errno::NOSYS, Errno::NOTSUP, Errno::NOTTY];
        return numbers.contains(&number) || number == Errno::OPNOTSUPP;
    }
    // Windows says ERROR_INVALID_FUNCTION or ERROR_NOT_SUPPORTED.
    error.kind() == ErrorKind::Unsupported || matches!(error.raw_os_error(), Some(1 | 50))
}

fn where_supported(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// `.deck.json.lock` for `deck.json` and the suffix `.lock`.
pub(crate) fn hidden_name(path: &Path, suffix: &str) -> OsString {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), suffix.as_ref()]);
    name
}

/// The path itself, and then each path that a symbolic link leads to.
pub fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    // Links may form a cycle; the system gives up at about this depth too.
    std::iter::successors(Some(path.to_owned()), follow).take(40)
}

/// Where symbolic links lead in the end. The file need not exist.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    link_chain(path).last().unwrap_or_default()
}
