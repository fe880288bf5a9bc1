//! What each card is worth.

use super::{Card, CardSet, Face};

/// What each card adds to a `sum`. Two to ten are their own numbers unless they are given others,
/// and any other card has no value until it is given one.
///
/// `FromStr` reads entries with commas between. Each names a face, a range, a suit, a card, `jokers`
/// or `all`, and a later one wins.
///
/// ```
/// use cards::Values;
///
/// let hearts: Values = "all=0, hearts=1, Qs=13".parse()?;
/// assert_eq!(hearts.of("Qs".parse()?), Some(13));
/// assert_eq!(Values::PIPS.of("7c".parse()?), Some(7));
/// assert_eq!(Values::PIPS.of("Kc".parse()?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values {
    /// By the index of the card. A two that has not been given a value has none here.
    given: [Option<i16>; Card::COUNT],
}

/// Why a list of entries is no [`Values`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ValuesError {
    /// This entry has no `=`, or the list has no entry.
    #[error("{0:?} is no entry such as J-K=10")]
    BadEntry(String),
    /// This left side names no cards.
    #[error("{0:?} is no face, range, suit, card or all")]
    BadCards(String),
    /// This right side is no whole number of 16 bits.
    #[error("{0:?} is no whole number from -32768 to 32767")]
    BadNumber(String),
}

impl Values {
    /// Two to ten are their own numbers, and no other card has a value.
    pub const PIPS: Self = Self { given: [None; Card::COUNT] };

    /// An ace is 1, and a jack, a queen or a king is 10.
    pub const BLACKJACK: Self = Self::PIPS
        .with(CardSet::of_face(Face::Ace), 1)
        .with(CardSet::of_face(Face::Jack), 10)
        .with(CardSet::of_face(Face::Queen), 10)
        .with(CardSet::of_face(Face::King), 10);

    /// The same values, but that each of these cards has this one.
    #[must_use]
    pub const fn with(mut self, cards: CardSet, value: i16) -> Self {
        let mut index = 0;
        while index < Card::COUNT {
            if cards.contains(Card::ALL[index]) {
                self.given[index] = Some(value);
            }
            index += 1;
        }
        self
    }

    /// The same values, but for the cards that `later` has given one.
    #[must_use]
    pub fn then(self, later: &Self) -> Self {
        Self { given: std::array::from_fn(|index| later.given[index].or(self.given[index])) }
    }

    /// The value of a card, if it has one.
    pub fn of(&self, card: Card) -> Option<i16> {
        let pips = || (2..=10).zip(Face::RISING).find(|&(_, face)| card.face() == Some(face));
        self.given[card.index()].or_else(|| pips().map(|(number, _)| number))
    }
}
