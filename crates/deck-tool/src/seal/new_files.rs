//! Writing several files, all or none.

use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use plumbing::DeferredSignals;

use super::error::SealError;
use crate::boards::destination::OutputError;

/// Files that have just been made. They are removed again unless they are kept.
#[derive(Default)]
pub struct NewFiles(Vec<PathBuf>);

impl NewFiles {
    /// Never replaces a file. Only Unix has a `mode`; elsewhere the folder decides who may read.
    pub fn write(
        &mut self,
        path: &Path,
        bytes: &[u8],
        #[cfg_attr(not(unix), expect(unused_variables))] mode: u32,
    ) -> Result<(), SealError> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
        let written = options.write(true).create_new(true).open(path).and_then(|mut file| {
            self.0.push(path.to_owned());
            file.write_all(bytes)?;
            // Some network shares cannot flush.
            let _ = file.sync_all();
            Ok(())
        });
        written.map_err(|cause| match cause.kind() {
            ErrorKind::AlreadyExists => SealError::Exists(path.to_owned()),
            _ => OutputError::Unwritable { path: path.to_owned(), cause }.into(),
        })
    }

    /// If a signal has come, this removes the files and ends the program.
    pub fn keep_unless_interrupted(self, signals: Option<&DeferredSignals>) {
        let mut files = Some(self);
        if let Some(signals) = signals {
            signals.exit_if_received(&mut files);
        }
        if let Some(mut files) = files {
            files.0.clear();
        }
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        for path in &self.0 {
            let _ = fs::remove_file(path);
        }
    }
}
