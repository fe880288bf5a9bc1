//! The cards of a `--give` or a `--without`.

use cards::{Card, DealPlan, GiveError, Holder, PackCount, Rank, parse_ranks};

use super::error::TermsError;
use crate::formats::{CardCounter, InputFault};

/// Whole cards, or faces alone.
pub enum Listed {
    Cards(Vec<Card>),
    Faces(Vec<Rank>),
}

impl Listed {
    pub fn read(names: &str, may_be_faces: bool) -> Result<Self, InputFault> {
        let mut cards = Vec::new();
        // The plan knows how many copies of a card there are.
        match CardCounter::new(PackCount::MAX).read(names, &mut cards) {
            Ok(()) => Ok(Self::Cards(cards)),
            Err(fault) if may_be_faces => parse_ranks(names).map(Self::Faces).map_err(|_| fault),
            Err(fault) => Err(fault),
        }
    }

    pub const fn len(&self) -> usize {
        match self {
            Self::Cards(cards) => cards.len(),
            Self::Faces(faces) => faces.len(),
        }
    }
}

/// One `--give`.
pub struct Gift {
    pub holder: Holder,
    pub cards: Listed,
}

impl Gift {
    /// Reads `south=As,Kh`.
    pub fn read(text: &str, may_be_faces: bool) -> Result<Self, TermsError> {
        let malformed = || TermsError::BadGive(text.to_owned());
        let (holder, names) = text.split_once(['=', '＝']).ok_or_else(malformed)?;
        let holder = holder.parse().map_err(|_| malformed())?;
        let cards = Listed::read(names, may_be_faces).map_err(TermsError::GivenCards)?;
        if cards.len() == 0 { Err(malformed()) } else { Ok(Self { holder, cards }) }
    }

    pub fn add_to(&self, plan: &mut DealPlan) -> Result<(), GiveError> {
        match &self.cards {
            Listed::Cards(cards) => plan.give(self.holder, cards),
            Listed::Faces(faces) => plan.give_ranks(self.holder, faces),
        }
    }
}
