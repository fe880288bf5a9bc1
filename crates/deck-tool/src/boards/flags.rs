//! The flags with which `generate` and `convert` number boards and write them.

use std::path::{Path, PathBuf};

use cards::Seat;
use clap::Args;
use plumbing::{Expected, OutputStyle, keyword, number};

use super::numbering::{Choice, Numbering};
use crate::{
    cli::values::seat,
    deal::Vulnerable,
    formats::{Format, FormatError},
    messages::generate::help,
};

/// Only boards that are read have a dealer and a vulnerability to keep.
#[derive(Args, Debug)]
pub struct NumberingFlags<const CAN_KEEP: bool> {
    #[arg(long, value_name = "N", value_parser = number(1..=u32::MAX), help = help().first_board)]
    first_board: Option<u32>,
    #[arg(long, value_name = "SEAT", value_parser = Self::dealer, help = Self::dealers())]
    dealer: Option<Choice<Seat>>,
    #[arg(long, value_name = "SIDES", value_parser = Self::vulnerable, help = Self::sides())]
    vulnerable: Option<Choice<Vulnerable>>,
    #[arg(long, help = help().rotate)]
    rotate: bool,
}

impl<const CAN_KEEP: bool> NumberingFlags<CAN_KEEP> {
    pub fn numbering(&self) -> Numbering {
        Numbering {
            first_board: self.first_board.map(u64::from),
            dealer: self.dealer,
            vulnerable: self.vulnerable,
            rotates: self.rotate,
        }
    }

    fn dealer(typed: &str) -> Result<Choice<Seat>, Expected> {
        Self::choice(typed, |name| name.parse().ok()).ok_or_else(|| Expected(Self::dealers()))
    }

    fn vulnerable(typed: &str) -> Result<Choice<Vulnerable>, Expected> {
        Self::choice(typed, Vulnerable::from_name).ok_or_else(|| Expected(Self::sides()))
    }

    fn choice<T>(typed: &str, fixed: fn(&str) -> Option<T>) -> Option<Choice<T>> {
        match keyword(typed).as_str() {
            "usual" => Some(Choice::Usual),
            "keep" if CAN_KEEP => Some(Choice::Keep),
            name => fixed(name).map(Choice::Fixed),
        }
    }

    fn dealers() -> String {
        [help().a_seat, Self::other_choices()].concat()
    }

    fn sides() -> String {
        [help().vulnerable_sides, Self::other_choices()].concat()
    }

    fn other_choices() -> &'static str {
        if CAN_KEEP { help().or_usual_or_keep } else { help().or_usual }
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
