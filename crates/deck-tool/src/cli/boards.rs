//! The flags with which `generate` and `convert` number boards and write them.

use std::path::{Path, PathBuf};

use cards::Seat;
use clap::Args;
use plumbing::{OutputStyle, number};

use super::values::seat;
use crate::{
    formats::{Format, FormatError},
    messages::generate::help,
    numbering::Numbering,
};

#[derive(Args, Debug)]
pub struct NumberingFlags {
    #[arg(long, value_name = "N", value_parser = number(1..=u32::MAX), help = help().first_board)]
    first_board: Option<u32>,
    #[arg(long, help = help().rotate)]
    rotate: bool,
}

impl NumberingFlags {
    pub fn numbering(&self) -> Numbering {
        Numbering { first_board: self.first_board.map(u64::from), rotates: self.rotate }
    }
}

#[derive(Args, Debug)]
pub struct OutputFlags {
    #[arg(long, value_name = "FILE", help = help().output)]
    output: Option<PathBuf>,
    #[arg(long, requires = "output", help = help().force)]
    pub force: bool,
    #[arg(long, value_name = "SEAT", value_parser = seat, help = help().seat)]
    pub seat: Option<Seat>,
}

impl OutputFlags {
    /// The file to write, unless the deals go to standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// The format that `--format` names, or else the file's extension. A file with no extension and a
    /// stream name none, and any other extension is refused.
    pub fn format(&self, typed: Option<Format>) -> Result<Option<Format>, FormatError> {
        let Some(file) = self.file().filter(|_| typed.is_none()) else { return Ok(typed) };
        let is_stream = file.metadata().is_ok_and(|file| !file.is_file());
        match (Format::of_file(file), file.extension()) {
            (None, Some(extension)) if !is_stream => {
                Err(FormatError::UnknownExtension(extension.to_string_lossy().to_lowercase()))
            }
            (format, _) => Ok(format),
        }
    }

    /// The format if nothing names one.
    pub fn usual_format(&self) -> Format {
        if self.file().is_some() { Format::Text } else { Format::Table }
    }

    /// A file has no colour, and does not take the width of the terminal.
    pub fn style(&self, of_standard_output: OutputStyle) -> OutputStyle {
        match self.file() {
            Some(_) => {
                OutputStyle { color: false, width: OutputStyle::PLAIN.width, ..of_standard_output }
            }
            None => of_standard_output,
        }
    }
}
