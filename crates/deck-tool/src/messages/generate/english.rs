//! `generate`, diagrams and output, in English.

use cards::Seat;
use indicatif::HumanCount;
use plumbing::{Language, OutputStyle, escaped_path, plural, truncate_escaped, write_failure};

use super::{GenerateHelp, GenerateMessage};
use crate::{
    boards::destination::OutputError,
    deal::HeadingError,
    formats::FormatError,
    messages::{input::english::BRIDGE_NEEDS, language::English, numbers::one_in, one_line},
};

impl English for GenerateMessage<'_> {
    fn english(&self, _: OutputStyle) -> String {
        match *self {
            Self::DealName(number) => format!("Deal {number}"),
            Self::BoardName(name) => format!("Board {}", truncate_escaped(name)),
            Self::SecretSeed(seed) => {
                format!("Seed: {}\nWhoever has the seed can work out every deal.", seed.as_str())
            }
            Self::Tried(deals) => format!("{} tried", HumanCount(deals)),
            Self::Rarity { found, tried } => format!(
                "{} of {} deals fitted: about 1 in {}.",
                HumanCount(found),
                HumanCount(tried),
                one_in(found.into(), tried.into())
            ),
            Self::MixRarity { text, met: 0, .. } => format!("  {}: none", one_line(text)),
            Self::MixRarity { text, met, tried } => {
                format!("  {}: about 1 in {}", one_line(text), one_in(met.into(), tried.into()))
            }
            Self::Dealer(seat) => {
                format!("Dealer {}", seat_name(seat))
            }
            Self::SeatLetter(seat) => seat.letter().into(),
            Self::Vulnerable(sides) => {
                format!("{} vul", ["None", "N-S", "E-W", "Both"][sides as usize])
            }
            Self::Points => "HCP".into(),
            Self::OwnHand(seat, points) => format!("{}, {points} HCP", seat_name(seat)),
            Self::HandRecord => "Hand record".into(),
            Self::Wrote(count, path) => {
                format!("Wrote {} to {}.", plural(count, "deal"), escaped_path(path))
            }
        }
    }
}

const fn seat_name(seat: Seat) -> &'static str {
    ["North", "East", "South", "West"][seat as usize]
}

impl English for OutputError {
    fn english(&self, _: OutputStyle) -> String {
        match self {
            Self::Exists(path) => {
                format!(
                    "{} exists already: choose another name, or add --force",
                    escaped_path(path)
                )
            }
            Self::Unwritable { path, cause } => format!(
                "cannot write {}: {}",
                escaped_path(path),
                write_failure(Language::English, cause)
            ),
        }
    }
}

impl English for HeadingError {
    fn english(&self, _: OutputStyle) -> String {
        match self {
            Self::BadDate(text) => format!(
                "there is no date '{}': write the year, month and day, such as 2027-01-05",
                truncate_escaped(text)
            ),
            Self::NotOneLine(flag) => {
                format!("{flag} must be one line of text, without control characters")
            }
        }
    }
}

impl English for FormatError {
    fn english(&self, _: OutputStyle) -> String {
        match self {
        Self::StockInBridge => "the bridge formats have no place for a stock: leave out --with-stock, or use another --format".into(),
        Self::NotFourToRotate(players) => {
            format!("--rotate needs four hands, not {players}: leave out --players")
        }
Self::UnknownExtension(extension) if extension == "pdf" => {
                "PDF is not written: write an .html file, open it in a browser, and print that to PDF".into()
            }
            Self::UnknownExtension(extension) => format!(
                "'.{}' names no format: use .pbn, .lin, .html, .txt, .csv or .json, or add --format",
                truncate_escaped(extension)
            ),
            Self::SeatNeedsRecord => "--seat is for hand records: use --format html or diagram".into(),
Self::NeverBridge => {
            format!("{BRIDGE_NEEDS}.\nUse --game bridge, without --jokers, --players or --packs.")
        }
}
    }
}

impl GenerateHelp {
    pub const ENGLISH: Self = Self {
        generate: "Make many deals at once",
        generate_examples: "\
Examples:
  deck-tool generate --count 32 --output tuesday.pbn
  deck-tool generate --count 4 --where 'hcp(S) in 15..17'
  deck-tool generate --count 1000 --start 5001 --seed test --format json

Hands are sorted by suit unless --sort says otherwise.",
        count: "How many deals",
        start: "The number of the first deal (default: 1)",
        threads: "How many threads (default: one for each core)",
        mix: "Give several: the boards meet each equally often, in a shuffled order",
        first_board: "Number the boards from N",
        rotate: "Turn each board so that the dealing hand (default: North's) sits where its number's dealer does",
        seat: "Show only this hand, in html or diagram",
        a_seat: "north, east, south or west",
        vulnerable_sides: "none, ns, ew or all",
        or_usual: "; or usual, by the board's number",
        or_usual_or_keep: "; usual, by the board's new number; or keep",
        output: "Write to a file, in the format of its extension",
        force: "Replace the file if it exists",
        with_stock: "Add the undealt cards, as for a kitty",
        event: "The event, for PBN and hand records",
        site: "The place, for PBN and hand records",
        date: "The date, such as 2027-01-05",
    };
}
