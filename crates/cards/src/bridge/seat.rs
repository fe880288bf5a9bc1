//! The four seats.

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
    pub(super) fn clockwise(self) -> [Self; 4] {
        std::array::from_fn(|steps| Self::ALL[(self as usize + steps) % 4])
    }
}
