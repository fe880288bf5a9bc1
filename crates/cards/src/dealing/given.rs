//! Cards that are taken out of the pack before it is shuffled.

use super::holder::Holder;
use crate::card::{Card, CardSet, Face, Pack, Rank};

/// A card that is fixed, or one of which only the face is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Given {
    Card(Card),
    Face(Face),
}

impl Given {
    pub(super) fn of_rank(rank: Rank) -> Self {
        match rank {
            Rank::Face(face) => Self::Face(face),
            Rank::Joker(joker) => Self::Card(joker.into()),
        }
    }

    pub(super) const fn is_face(self) -> bool {
        matches!(self, Self::Face(_))
    }

    /// Checks that the pack still has it, after those that are `taken`.
    pub(super) fn check(self, pack: Pack, taken: &[Self]) -> Result<(), GiveError> {
        match self {
            Self::Card(card) if pack.count(card) == 0 => return Err(GiveError::NotInPack(card)),
            Self::Card(card) if is_used_up(card.into(), pack, taken) => {
                return Err(GiveError::Twice(card));
            }
            Self::Card(_) | Self::Face(_) => {}
        }
        match self.cards().iter().find_map(Card::face) {
            Some(face) if is_used_up(CardSet::of_face(face), pack, taken) => {
                Err(GiveError::TooFew(face))
            }
            _ => Ok(()),
        }
    }

    /// The cards that it may be.
    pub(super) fn cards(self) -> CardSet {
        match self {
            Self::Card(card) => card.into(),
            Self::Face(face) => CardSet::of_face(face),
        }
    }
}

/// Whether every copy of these cards is `taken`.
pub(super) fn is_used_up(cards: CardSet, pack: Pack, taken: &[Given]) -> bool {
    let used = taken.iter().filter(|given| given.cards().is_subset(cards)).count();
    used == cards.iter().map(|card| pack.count(card)).sum()
}

/// Why [`DealPlan::give`](super::DealPlan::give) or
/// [`ShortPack::leave_out`](super::ShortPack::leave_out) was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GiveError {
    /// This hand gets no cards.
    #[error("that hand is not dealt")]
    NotDealt(Holder),
    /// The pack does not have the card.
    #[error("{0} is not in this pack")]
    NotInPack(Card),
    /// The card is given more often than the pack has it.
    #[error("{0} is given twice")]
    Twice(Card),
    /// The hand has room for only this many cards.
    #[error("the hand has only {1} cards")]
    TooMany(Holder, usize),
    /// The face is given more often than the pack has it, which may be never.
    #[error("the pack has too few of {0}")]
    TooFew(Face),
}
