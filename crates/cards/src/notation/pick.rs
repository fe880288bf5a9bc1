//! Pointing at a card.

use std::str::FromStr;

use super::{Misspelling, NotationError};
use crate::{card::Card, numbers::Position, text::fold};

/// One card of a deck, meant by where it lies or by what it is.
///
/// `FromStr` reads a bare number as a position, and anything else as one card in any notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    /// The card at this position.
    At(Position),
    /// The first copy of this card.
    Named(Card),
}

impl FromStr for Pick {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let folded = fold(text.trim());
        if folded.is_empty() || !folded.bytes().all(|byte| byte.is_ascii_digit()) {
            return text.parse().map(Self::Named);
        }
        let position = folded.parse().map_err(|_| Misspelling::NoSuchPosition.of(text))?;
        Ok(Self::At(position))
    }
}
