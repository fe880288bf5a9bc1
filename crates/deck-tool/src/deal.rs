//! A deal with its board, as readers give it and writers take it.

use cards::{Card, Seat};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// Where it starts in the input.
    pub line: usize,
    pub hands: Vec<Vec<Card>>,
    pub board: Board,
}

/// Whatever a PBN file said of a board. The rest follows from its number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The value of the `Board` tag, which is nearly always a number.
    pub name: Option<String>,
    pub dealer: Option<Seat>,
    pub vulnerable: Option<Vulnerable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vulnerable {
    None,
    NorthSouth,
    EastWest,
    All,
}

impl Board {
    /// The dealer and the vulnerability. A board with no number of its own is number `deal`.
    pub fn conditions(&self, deal: u64) -> (Seat, Vulnerable) {
        let own_number = self.name.as_deref().and_then(|name| name.parse().ok());
        let index = (own_number.unwrap_or(deal).wrapping_sub(1) % 16) as usize;
        (
            self.dealer.unwrap_or(Seat::ALL[index % 4]),
            self.vulnerable.unwrap_or(Vulnerable::CYCLE[(index + index / 4) % 4]),
        )
    }
}

impl Vulnerable {
    const CYCLE: [Self; 4] = [Self::None, Self::NorthSouth, Self::EastWest, Self::All];

    pub const fn name(self) -> &'static str {
        ["None", "NS", "EW", "All"][self as usize]
    }

    /// Reads the names that PBN allows on import.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "none" | "love" | "-" => Some(Self::None),
            "ns" | "n-s" => Some(Self::NorthSouth),
            "ew" | "e-w" => Some(Self::EastWest),
            "all" | "both" => Some(Self::All),
            _ => None,
        }
    }
}
