//! Sorting by face or by suit.

use std::str::FromStr;

use crate::text::UnknownName;

/// What decides first when sorting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SortBy {
    /// The face, then the suit.
    #[default]
    Face,
    /// The suit, then the face.
    Suit,
}

impl SortBy {
    /// Both ways to sort.
    pub const ALL: [Self; 2] = [Self::Face, Self::Suit];

    /// The name that `FromStr` reads: `face` or `suit`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Face => "face",
            Self::Suit => "suit",
        }
    }
}

impl FromStr for SortBy {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.into_iter().find(|by| by.name() == name);
        found.ok_or(UnknownName { expected: "face or suit" })
    }
}
