//! Which sides are vulnerable.

use crate::table::Seat;

/// The sides that are vulnerable on a board, and so win and lose more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vulnerable {
    /// Neither side.
    None,
    /// North and South.
    NorthSouth,
    /// East and West.
    EastWest,
    /// Both sides.
    All,
}

impl Vulnerable {
    /// The four cases, in the order of the first four boards of duplicate bridge.
    pub const CYCLE: [Self; 4] = [Self::None, Self::NorthSouth, Self::EastWest, Self::All];

    /// The name in PBN: `None`, `NS`, `EW` or `All`.
    pub const fn name(self) -> &'static str {
        ["None", "NS", "EW", "All"][self as usize]
    }

    /// Whether the side of this seat is vulnerable.
    pub const fn includes(self, seat: Seat) -> bool {
        match seat {
            Seat::North | Seat::South => matches!(self, Self::NorthSouth | Self::All),
            Seat::East | Seat::West => matches!(self, Self::EastWest | Self::All),
        }
    }

    /// Reads the names that PBN allows on import, and those in Chinese.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "none" | "love" | "-" | "双无" => Some(Self::None),
            "ns" | "n-s" | "南北" => Some(Self::NorthSouth),
            "ew" | "e-w" | "东西" => Some(Self::EastWest),
            "all" | "both" | "双有" => Some(Self::All),
            _ => None,
        }
    }
}
