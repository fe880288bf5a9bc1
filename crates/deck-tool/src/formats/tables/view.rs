//! What a hand record shows, and to whom.

use cards::Seat;

/// The choices that only `html` and `diagram` have.
#[derive(Clone, Default)]
pub struct View {
    /// Whose hands are shown, if not all.
    pub sheet: Option<Sheet>,
    /// Without one, a page takes the layout that suits its first board.
    pub layout: Option<Layout>,
    /// That of the seal which the boards were made from.
    pub fingerprint: Option<String>,
}

/// How a page is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The hands alone, 18 boards to a side.
    Record,
    /// Each board across the page, with its bidding and its commentary.
    Lesson,
}

impl Layout {
    pub const ALL: [Self; 2] = [Self::Record, Self::Lesson];

    pub const fn name(self) -> &'static str {
        ["record", "lesson"][self as usize]
    }
}

/// A sheet for students. It has their hands, and nothing that gives the answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Seat(Seat),
    NorthSouth,
    EastWest,
    /// A sheet for each seat, one after another.
    Each,
}

impl Sheet {
    /// Reads the name of a seat or a side, or `each`, in English or Chinese.
    pub fn from_name(name: &str) -> Option<Self> {
        match cards::fold(name.trim()).as_str() {
            "ns" | "n-s" | "南北" => Some(Self::NorthSouth),
            "ew" | "e-w" | "东西" => Some(Self::EastWest),
            "each" | "每家" | "各家" => Some(Self::Each),
            seat => seat.parse().ok().map(Self::Seat),
        }
    }

    /// The hands of the sheet, or of the first one if there are four.
    pub fn seats(self) -> Vec<Seat> {
        match self {
            Self::Seat(seat) => vec![seat],
            Self::NorthSouth => vec![Seat::North, Seat::South],
            Self::EastWest => vec![Seat::West, Seat::East],
            Self::Each => vec![Seat::North],
        }
    }
}
