//! Where the deals go. A file appears whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::NamedTempFile;

use crate::refusal::Refusal;

pub enum Destination {
    Stdout(io::StdoutLock<'static>),
    /// A device or a named pipe, which cannot be replaced and is simply written.
    Special {
        path: PathBuf,
        file: File,
    },
    Draft(Draft),
}

/// A hidden file beside the one asked for, which takes its name at the end.
pub struct Draft {
    path: PathBuf,
    file: NamedTempFile,
    force: bool,
    /// The signal that asked the program to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl Destination {
    pub fn open(path: Option<&Path>, force: bool) -> Result<Self, Refusal> {
        let Some(path) = path else {
            return Ok(Self::Stdout(io::stdout().lock()));
        };
        let opened = match fs::metadata(path) {
            Ok(old) if !old.is_file() => File::options()
                .write(true)
                .open(path)
                .map(|file| Self::Special { path: path.to_owned(), file }),
            Ok(_) if !force => return Err(Refusal::OutputExists(path.to_owned())),
            Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            old => Draft::new(path, old.ok(), force).map(Self::Draft),
        };
        opened.map_err(|cause| unwritable(path, cause))
    }

    pub fn write(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        let (path, written) = match self {
            Self::Stdout(out) => return Ok(out.write_all(bytes)?),
            Self::Special { path, file } => (path, file.write_all(bytes)),
            Self::Draft(draft) => {
                draft.stop_if_asked()?;
                (&mut draft.path, draft.file.as_file_mut().write_all(bytes))
            }
        };
        written.map_err(|cause| match cause.kind() {
            io::ErrorKind::BrokenPipe => cause.into(),
            _ => unwritable(path, cause).into(),
        })
    }

    pub fn finish(self) -> anyhow::Result<()> {
        match self {
            Self::Stdout(mut out) => Ok(out.flush()?),
            Self::Special { .. } => Ok(()),
            Self::Draft(draft) => Ok(draft.publish()?),
        }
    }
}

impl Draft {
    fn new(path: &Path, old: Option<fs::Metadata>, force: bool) -> io::Result<Self> {
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let signal = Arc::new(AtomicUsize::new(0));
        for number in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(
                number,
                Arc::clone(&signal),
                number.unsigned_abs() as usize,
            )?;
        }
        let path = plumbing::follow_links(path);
        // `create_new` gives the permissions of any new file, where `tempfile` would hide it from others.
        let file = tempfile::Builder::new()
            .prefix(".deck-tool-")
            .make_in(path.with_file_name("."), |draft| File::create_new(draft))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { path, file, force, signal })
    }

    /// After Ctrl-C, removes the draft and ends the program as the signal would have.
    fn stop_if_asked(&self) -> io::Result<()> {
        match i32::try_from(self.signal.load(Ordering::Relaxed)) {
            Ok(0) | Err(_) => Ok(()),
            Ok(signal) => {
                let _ = fs::remove_file(self.file.path());
                signal_hook::low_level::emulate_default_handler(signal)
            }
        }
    }

    fn publish(self) -> Result<(), Refusal> {
        let Self { path, file, force, .. } = self;
        file.as_file().sync_all().map_err(|cause| unwritable(&path, cause))?;
        match if force { file.persist(&path) } else { file.persist_noclobber(&path) } {
            Ok(_) => plumbing::sync_folder_of(&path),
            Err(failed) if failed.error.kind() == io::ErrorKind::AlreadyExists => {
                return Err(Refusal::OutputExists(path));
            }
            Err(failed) => return Err(unwritable(&path, failed.error)),
        }
        Ok(())
    }
}

fn unwritable(path: &Path, cause: io::Error) -> Refusal {
    Refusal::Unwritable { path: path.to_owned(), cause }
}
