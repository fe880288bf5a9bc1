//! The four seats.

use std::str::FromStr;

use crate::{
    numbers::Player,
    text::{UnknownName, fold},
};

/// A seat at a bridge table. North is player 1, and the others follow clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Player 1.
    North,
    /// Player 2.
    East,
    /// Player 3.
    South,
    /// Player 4.
    West,
}

impl Seat {
    /// The seats clockwise from North.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// `N`, `E`, `S` or `W`.
    pub const fn letter(self) -> char {
        b"NESW"[self as usize] as char
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// The seat with this letter or English name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&seat| {
            let full = seat.name();
            name.eq_ignore_ascii_case(full) || name.eq_ignore_ascii_case(&full[..1])
        })
    }

    /// All four seats, clockwise from this one.
    pub(crate) fn clockwise(self) -> [Self; 4] {
        std::array::from_fn(|steps| Self::ALL[(self as usize + steps) % 4])
    }
}

impl FromStr for Seat {
    type Err = UnknownName;

    /// Reads a seat's letter, or its name in English or Chinese.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let name = fold(name);
        match name.strip_suffix('家').unwrap_or(&name) {
            "北" => Ok(Self::North),
            "东" | "東" => Ok(Self::East),
            "南" => Ok(Self::South),
            "西" => Ok(Self::West),
            _ => {
                Self::from_name(&name).ok_or(UnknownName { expected: "north, east, south or west" })
            }
        }
    }
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Self {
        Self::new(seat as usize + 1).unwrap_or(Self::ONE)
    }
}
