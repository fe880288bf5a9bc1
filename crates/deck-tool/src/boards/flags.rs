//! The flags with which `generate` and `convert` number boards and write them.

use std::path::{Path, PathBuf};

use cards::Seat;
use clap::Args;
use encoding_rs::Encoding;
use plumbing::{Expected, OutputStyle, help, keyword, number, one_of};

use super::numbering::{Choice, Numbering};
use crate::{
    deal::Vulnerable,
    formats::{
        Detail, Format, FormatError,
        tables::view::{Layout, Sheet, View},
    },
    values::{encoding, formats_help, layout_help, seat_help, sheet},
};

/// Only boards that are read have a dealer and a vulnerability to keep.
#[derive(Args, Debug)]
pub struct NumberingFlags<const CAN_KEEP: bool> {
    #[arg(long, value_name = "N", value_parser = number(1..=u32::MAX))]
    #[arg(help = help("Number the boards from N", "副号从 N 编起"))]
    #[arg(help_heading = numbering_heading())]
    first_board: Option<u32>,
    #[arg(long, value_name = "SEAT", value_parser = Self::dealer, help = Self::dealers())]
    #[arg(help_heading = numbering_heading())]
    dealer: Option<Choice<Seat>>,
    #[arg(long, value_name = "SIDES", value_parser = Self::vulnerable, help = Self::sides())]
    #[arg(help_heading = numbering_heading())]
    vulnerable: Option<Choice<Vulnerable>>,
    #[arg(long)]
    #[arg(help = help(
        "Turn each board so that the dealing hand (default: North's) sits where its number's \
         dealer does",
        "轮转方位：把发牌的那手牌（默认北家）转到这一副的发牌人位置",
    ))]
    #[arg(help_heading = numbering_heading())]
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
        [help("north, east, south or west", "北、东、南或西"), Self::other_choices()].concat()
    }

    fn sides() -> String {
        [help("none, ns, ew or all", "双无、南北、东西或双有"), Self::other_choices()].concat()
    }

    fn other_choices() -> &'static str {
        if CAN_KEEP {
            help(
                "; usual, by the board's new number; or keep",
                "；常规（usual，按新的副号）；或 保留（keep）",
            )
        } else {
            help("; or usual, by the board's number", "；或 常规（usual，按副号）")
        }
    }
}

#[derive(Args, Debug)]
pub struct OutputFlags {
    #[arg(long, value_name = "FILE")]
    #[arg(help = help(
        "Write to a file, in the format of its extension",
        "写入文件，格式由扩展名决定",
    ))]
    #[arg(help_heading = output_heading())]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    #[arg(help = help("Replace the file if it exists", "文件已存在时覆盖它"))]
    #[arg(help_heading = output_heading())]
    pub force: bool,
    #[arg(long, alias = "analyze")]
    #[arg(help = help(
        "Add the makeable contracts and the par of bridge, in html, diagram, pbn or json",
        "加上桥牌的可成定约和最佳结果（双明手分析），用于 html、diagram、pbn 和 json",
    ))]
    #[arg(help_heading = output_heading())]
    pub analyse: bool,
    #[arg(long, value_name = "SEAT", value_parser = sheet)]
    #[arg(help = seat_help())]
    #[arg(help_heading = output_heading())]
    seat: Option<Sheet>,
    #[arg(long, value_parser = one_of(&Layout::ALL, Layout::name), help = layout_help())]
    #[arg(help_heading = output_heading())]
    layout: Option<Layout>,
    #[arg(long, value_parser = one_of(&Format::ALL, Format::name))]
    #[arg(help = formats_help(&Format::ALL))]
    #[arg(help_heading = output_heading())]
    format: Option<Format>,
}

impl OutputFlags {
    /// The file to write, unless the deals go to standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// The format that `--format` names, or else the file's extension. A file with no extension and a
    /// stream name none, and any other extension is refused.
    pub fn format(&self) -> Result<Option<Format>, FormatError> {
        let Some(file) = self.file().filter(|_| self.format.is_none()) else {
            return Ok(self.format);
        };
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
        match self.file() {
            _ if self.analyse => Format::Diagram,
            Some(_) => Format::Text,
            None => Format::Table,
        }
    }

    pub const fn view(&self) -> View {
        View { sheet: self.seat, layout: self.layout, fingerprint: None }
    }

    /// Whether the boards are to be solved. A format with no place for that is refused, and a
    /// student's sheet goes without.
    pub const fn solves(&self, format: Format) -> Result<bool, FormatError> {
        if self.analyse && !format.holds_analysis() {
            return Err(FormatError::NoPlaceForAnalysis(format));
        }
        Ok(self.analyse && self.seat.is_none())
    }

    /// The analysis, if it was asked for and a sheet leaves it out.
    pub fn withheld(&self) -> Option<Detail> {
        (self.analyse && self.seat.is_some()).then_some(Detail::Analysis)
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

#[derive(Args, Debug)]
pub struct EncodingFlag {
    #[arg(id = "encoding", long, value_name = "NAME", value_parser = encoding)]
    #[arg(help = help(
        "The encoding of the file, such as gbk or windows-1252 (default: UTF-8)",
        "文件的编码，如 gbk 或 windows-1252（默认 UTF-8）",
    ))]
    pub given: Option<&'static Encoding>,
}

fn numbering_heading() -> &'static str {
    help("Numbers and seats", "副号和方位")
}

pub fn output_heading() -> &'static str {
    help("Output", "输出")
}
