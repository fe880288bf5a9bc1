//! The file formats. Each has a folder, with its reader beside its writer.

pub mod csv;
mod decode;
mod detect;
mod error;
mod hands;
mod holdings;
mod item;
pub mod json;
pub mod lin;
mod lines;
mod number_set;
pub mod pbn;
mod reader;
pub mod resemblance;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod text;
pub mod words;

use std::path::Path;

pub use decode::{decoded, read_text};
pub use error::{FileError, FormatError, InputError, InputFault};
pub use hands::CardCounter;
pub use holdings::FULL_HAND;
use item::Found;
pub use item::{Detail, Entry, InputNote, Item, Unused};
use lines::Lines;
pub use lines::MAX_LINE_MIB;
pub use number_set::NumberSet;
use reader::FormatReader;
pub use reader::{ReadOptions, Reader};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Table,
    Text,
    Json,
    Csv,
    Pbn,
    Line,
    Lin,
    Diagram,
    Html,
}

/// The formats that hold nothing but bridge deals.
#[derive(Clone, Copy)]
pub enum BridgeFormat {
    Pbn,
    Line,
    Lin,
    Diagram,
    Html,
}

#[expect(clippy::struct_excessive_bools, reason = "each is a column of one table")]
pub struct Holds {
    pub number: bool,
    /// A board's name, where that is no number.
    pub name: bool,
    /// And the vulnerability.
    pub dealer: bool,
    /// As text, it would be taken for one more hand.
    pub stock: bool,
    pub heading: bool,
}

impl Format {
    pub const ALL: [Self; 9] = [
        Self::Table,
        Self::Text,
        Self::Json,
        Self::Csv,
        Self::Pbn,
        Self::Line,
        Self::Lin,
        Self::Diagram,
        Self::Html,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Text => "text",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Pbn => "pbn",
            Self::Line => "line",
            Self::Lin => "lin",
            Self::Diagram => "diagram",
            Self::Html => "html",
        }
    }

    /// The same format, if it holds nothing but bridge deals.
    pub const fn bridge(self) -> Option<BridgeFormat> {
        match self {
            Self::Table | Self::Text | Self::Json | Self::Csv => None,
            Self::Pbn => Some(BridgeFormat::Pbn),
            Self::Line => Some(BridgeFormat::Line),
            Self::Lin => Some(BridgeFormat::Lin),
            Self::Diagram => Some(BridgeFormat::Diagram),
            Self::Html => Some(BridgeFormat::Html),
        }
    }

    pub const fn is_bridge(self) -> bool {
        self.bridge().is_some()
    }

    /// What it has a place for, besides the hands.
    pub const fn holds(self) -> Holds {
        let (number, name, dealer, stock, heading) = match self {
            Self::Text | Self::Line => (false, false, false, false, false),
            Self::Table => (true, true, false, false, false),
            Self::Csv => (true, false, false, true, false),
            Self::Json => (true, false, true, true, false),
            Self::Lin => (true, false, true, false, false),
            Self::Pbn | Self::Diagram | Self::Html => (true, true, true, false, true),
        };
        Holds { number, name, dealer, stock, heading }
    }

    /// Whether it has a place for the makeable contracts and the par.
    pub const fn holds_analysis(self) -> bool {
        matches!(self, Self::Json | Self::Pbn | Self::Diagram | Self::Html)
    }

    /// Whether a [`Reader`] can read it. The others are only for people.
    pub const fn is_read_back(self) -> bool {
        !matches!(self, Self::Table | Self::Diagram | Self::Html)
    }

    /// The format that a file's extension asks for.
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "htm" => Some(Self::Html),
            "jsonl" | "ndjson" => Some(Self::Json),
            extension => Self::ALL.into_iter().find(|format| format.name() == extension),
        }
    }
}

/// Appends text.
pub fn push(out: &mut Vec<u8>, text: &str) {
    out.extend_from_slice(text.as_bytes());
}

fn push_number(out: &mut Vec<u8>, number: impl itoa::Integer) {
    push(out, itoa::Buffer::new().format(number));
}
