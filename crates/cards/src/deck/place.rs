//! The places where cards lie.

use std::{fmt, str::FromStr};

use crate::{numbers::Player, text::fold};

/// Somewhere on the table. The top of the stock is its first card, and of any other place its last.
///
/// `Display` and `FromStr` use `stock`, `drawn`, `deleted`, a [`Player`], or a pile's name. A pile
/// that is named like a player is written `pile:north`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// The undealt cards.
    Stock,
    /// A player's hand.
    Hand(Player),
    /// The cards turned up.
    Drawn,
    /// The cards out of the game.
    Deleted,
    /// A named pile. It exists while it has cards.
    Pile(PileName),
}

/// Up to 32 letters, digits and hyphens in any script, starting with a letter. It is kept in lower
/// case, so `Flop` and `flop` are one pile.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PileName(String);

/// Why some text is no [`Place`] or [`PileName`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// This word has another meaning.
    #[error("{0:?} is reserved")]
    Reserved(String),
    /// This is no name, and no player's number.
    #[error("{0:?} is no player from 1 to 64, and no name of up to 32 letters, digits and hyphens")]
    Malformed(String),
}

impl PileName {
    /// The most characters in a name.
    pub const MAX_LEN: usize = 32;

    /// The name, in lower case.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

const PILE_PREFIX: &str = "pile:";

/// The places that have names of their own, in English and in Chinese.
fn fixed_place(name: &str) -> Option<Place> {
    match name {
        "stock" | "余牌" => Some(Place::Stock),
        "drawn" | "已翻开" => Some(Place::Drawn),
        "deleted" | "已删" => Some(Place::Deleted),
        _ => None,
    }
}

impl FromStr for PileName {
    type Err = PlaceError;

    fn from_str(text: &str) -> Result<Self, PlaceError> {
        let name = fold(text.trim()).to_lowercase();
        // Many scripts need combining marks, which are neither letters nor digits.
        let is_allowed =
            |sign: char| sign == '-' || sign != '_' && unicode_ident::is_xid_continue(sign);
        if fixed_place(&name).is_some() || ["hands", "table"].contains(&name.as_str()) {
            Err(PlaceError::Reserved(name))
        } else if name.starts_with(char::is_alphabetic)
            && name.chars().all(is_allowed)
            && name.chars().count() <= Self::MAX_LEN
        {
            Ok(Self(name))
        } else {
            Err(PlaceError::Malformed(text.to_owned()))
        }
    }
}

impl FromStr for Place {
    type Err = PlaceError;

    fn from_str(text: &str) -> Result<Self, PlaceError> {
        let plain = fold(text.trim());
        if let Some(name) = plain.strip_prefix(PILE_PREFIX) {
            return name.parse().map(Self::Pile);
        }
        let hand = plain.parse().ok().map(Self::Hand);
        let known = fixed_place(&plain).or(hand);
        known.map_or_else(|| text.parse().map(Self::Pile), Ok)
    }
}

impl fmt::Display for PileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stock => f.pad("stock"),
            Self::Hand(player) => player.fmt(f),
            Self::Drawn => f.pad("drawn"),
            Self::Deleted => f.pad("deleted"),
            Self::Pile(name) if name.0.parse::<Player>().is_ok() => {
                f.pad(&format!("{PILE_PREFIX}{name}"))
            }
            Self::Pile(name) => name.fmt(f),
        }
    }
}
