//! Where output goes. A file appears whole or not at all; a stream or a device is written to.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use plumbing::{
    AtomicFile, DraftName, Error, Exit, Failure, Message, OutputStyle, SignalGuard, escaped_path,
    write_failure,
};

/// Why a named output could not be written.
#[derive(Debug)]
pub enum OutputError {
    Exists(PathBuf),
    Unwritable { path: PathBuf, cause: io::Error },
}

pub struct Destination {
    /// The name to give in errors. Standard output has none.
    path: Option<PathBuf>,
    target: Target,
}

enum Target {
    Stream(Box<dyn Write>),
    File { draft: Draft, overwrite: bool },
}

/// A file that is being written, and that a signal removes.
type Draft = SignalGuard<AtomicFile>;

fn finish_draft(draft: &Draft, overwrite: bool) -> io::Result<()> {
    let mut file = draft.lock();
    let mut flushed = file.take().map(AtomicFile::flush_to_disk);
    // Flushing a large file takes long enough for Ctrl-C to come meanwhile.
    draft.signals().exit_if_received(&mut flushed);
    flushed.map_or(Ok(()), |file| file?.rename(overwrite))
}

impl Destination {
    /// Opens a path, or without one standard output.
    pub fn open(path: Option<&Path>, overwrite: bool) -> Result<Self, Error> {
        let target = match path {
            Some(path) => {
                Target::open(path, overwrite).map_err(|cause| named(Some(path), cause))?
            }
            None => Target::Stream(Box::new(io::stdout().lock())),
        };
        Ok(Self { path: path.map(Path::to_owned), target })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let written = match &mut self.target {
            Target::Stream(stream) => stream.write_all(bytes),
            Target::File { draft, .. } => {
                draft.lock().as_mut().map_or(Ok(()), |file| file.write_all(bytes))
            }
        };
        written.map_err(|cause| named(self.path.as_deref(), cause))
    }

    /// Completes the output. Dropping the destination instead leaves a file as it was.
    pub fn finish(self) -> Result<(), Error> {
        let finished = match self.target {
            Target::Stream(mut stream) => stream.flush(),
            Target::File { draft, overwrite } => finish_draft(&draft, overwrite),
        };
        finished.map_err(|cause| named(self.path.as_deref(), cause))
    }
}

impl Target {
    fn open(path: &Path, overwrite: bool) -> io::Result<Self> {
        let append = || Ok(Self::Stream(Box::new(File::options().append(true).open(path)?)));
        match (descriptor_named_by(path), fs::metadata(path)) {
            // Opening these again would give a second position in the file behind them.
            (Some(1), _) => Ok(Self::Stream(Box::new(io::stdout()))),
            (Some(2), _) => Ok(Self::Stream(Box::new(io::stderr()))),
            (Some(_), _) => append(),
            (_, Ok(old)) if !old.is_file() => append(),
            (_, Ok(_)) if !overwrite => Err(ErrorKind::AlreadyExists.into()),
            (_, Err(error)) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => {
                let draft =
                    Draft::new(|| AtomicFile::create(path, DraftName::Random(".deck-tool-")))?;
                Ok(Self::File { draft, overwrite })
            }
        }
    }
}

/// The open file descriptor that a path such as `/dev/stdout` or `/dev/fd/3` stands for.
fn descriptor_named_by(path: &Path) -> Option<u32> {
    plumbing::link_chain(path).find_map(|link| {
        let folder = link.with_file_name(".").canonicalize().ok()?;
        let is_ours = Path::new("/dev/fd").canonicalize().is_ok_and(|ours| ours == folder);
        link.file_name()?.to_str()?.parse().ok().filter(|_| is_ours)
    })
}

/// Gives an error the name of its file. A closed pipe is left bare, which ends the program quietly.
fn named(path: Option<&Path>, cause: io::Error) -> Error {
    match (path.map(Path::to_owned), cause.kind()) {
        (None, _) | (_, ErrorKind::BrokenPipe) => cause.into(),
        (Some(path), ErrorKind::AlreadyExists) => OutputError::Exists(path).into(),
        (Some(path), _) => OutputError::Unwritable { path, cause }.into(),
    }
}

impl Message for OutputError {
    fn words(&self, style: OutputStyle) -> String {
        match self {
            Self::Exists(path) => style.say(
                format!(
                    "{} exists already: choose another name, or add --force",
                    escaped_path(path)
                ),
                format!("{} 已经存在，请换个名字，或加上 --force", escaped_path(path)),
            ),
            Self::Unwritable { path, cause } => style.say(
                format!("cannot write {}: {}", escaped_path(path), write_failure(style, cause)),
                format!("无法写入 {}：{}", escaped_path(path), write_failure(style, cause)),
            ),
        }
    }
}

impl Failure for OutputError {
    fn exit(&self) -> Exit {
        Exit::Refused
    }
}
