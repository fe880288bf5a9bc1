//! One reader for every way that people write cards.
//!
//! Text is cut into tokens (`tokens`), each token into pieces such as "a suit" or "a face"
//! (`pieces`), and the pieces are put together into cards (`grammar`).

mod error;
mod grammar;
mod hand_range;
mod pack;
mod pick;
mod picks;
mod pieces;
mod set;
mod tokens;
mod values;

use std::str::FromStr;

pub use error::{Misspelling, NotationError};
pub use hand_range::{HandRange, HandRangeError};
pub use pick::Pick;
pub use picks::parse_picks;
use pieces::Piece;
pub use set::parse_card_set;

use crate::card::{Card, Face, Rank, Suit};
pub use crate::text::{fold, fold_char};

/// A card, and the text that it was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spelling<'a> {
    /// The card.
    pub card: Card,
    /// The token as it was written. It may hold other cards too, as `AsKd` does.
    pub token: &'a str,
}

/// Reads any number of cards, in any mix of notations, letter case and character width.
///
/// | Form | Examples |
/// |---|---|
/// | Code | `S-Q`, `h-10`, `L Trump` |
/// | Face first | `Qs`, `10h`, `0H`, `Q♠`, `AsKd` |
/// | Suit first | `SQ`, `HT`, `♠QJT98♥KQJ`, `♠ A K 10` |
/// | Unicode playing cards | 🂭 |
/// | English | `queen of spades`, `big joker` |
/// | Chinese | 黑桃Q, 紅心七, 大王 |
/// | Jokers by number | `X1` (small), `X2` (big) |
///
/// Spaces, commas, semicolons, brackets and quotes part the cards. A card may be there twice.
///
/// # Errors
///
/// A token is no card, or could be more than one, as a bare `joker` could.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, NotationError> {
    Ok(parse_spellings(text)?.iter().map(|spelling| spelling.card).collect())
}

/// Like [`parse_cards`], and tells how each card was written, for use in messages.
///
/// # Errors
///
/// Those of [`parse_cards`].
pub fn parse_spellings(text: &str) -> Result<Vec<Spelling<'_>>, NotationError> {
    let mut reader = grammar::Reader::default();
    for token in tokens::split(text) {
        reader.read(token)?;
    }
    reader.finish()
}

/// Reads faces without suits, and jokers: `33344`, `10 J Q K A`, `小王`. `王炸` is both jokers.
///
/// # Errors
///
/// A token is anything else, or there is no token.
pub fn parse_ranks(text: &str) -> Result<Vec<Rank>, NotationError> {
    let mut ranks = Vec::new();
    for token in tokens::split(text) {
        let pieces =
            pieces::cut(&token.replace("王炸", "大王小王")).map_err(|fault| match fault {
                Misspelling::WhichJoker => fault.of(token),
                _ => Misspelling::NoSuchFace.of(token),
            })?;
        for piece in pieces {
            ranks.push(match piece {
                Piece::Face(face) => Rank::Face(face),
                Piece::Whole(card) if card.is_joker() => card.rank(),
                _ => return Err(Misspelling::NoSuchFace.of(token)),
            });
        }
    }
    if ranks.is_empty() { Err(Misspelling::NoSuchFace.of(text)) } else { Ok(ranks) }
}

/// The items of a list such as `A,2-7,J-K`, with any of the usual separators.
pub(crate) fn list_items(text: &str) -> impl Iterator<Item = &str> {
    tokens::split(text)
}

impl FromStr for Face {
    type Err = NotationError;

    /// Reads `Q`, `10`, `T`, `queen` or `七`, in either letter case.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        match pieces::cut(text.trim()).as_deref() {
            Ok(&[Piece::Face(face)]) => Ok(face),
            _ => Err(Misspelling::NoSuchFace.of(text)),
        }
    }
}

impl FromStr for Suit {
    type Err = NotationError;

    /// Reads `s`, `♠`, `spades` or `黑桃`, in either letter case.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        match pieces::cut(text.trim()).as_deref() {
            Ok(&[Piece::Suit(suit) | Piece::SuitLetter(suit)]) => Ok(suit),
            _ => Err(Misspelling::NoSuchSuit.of(text)),
        }
    }
}

impl FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match parse_spellings(text)?[..] {
            [only] => Ok(only.card),
            [] => Err(Misspelling::NotACard.of(text)),
            _ => Err(Misspelling::SeveralCards.of(text)),
        }
    }
}
