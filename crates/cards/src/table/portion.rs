//! How much of a stock is dealt.

use crate::numbers::{CardCount, PlayerCount};

/// How many cards to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Portion {
    /// All of them; the first players may get one more than the last.
    All,
    /// This many to each player.
    Each(CardCount),
}

/// More cards were asked for than there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{wanted} cards are needed, but there are {available}")]
#[non_exhaustive]
pub struct Shortage {
    /// How many cards were asked for, in all.
    pub wanted: usize,
    /// How many there are.
    pub available: usize,
}

impl Shortage {
    /// Passes `wanted` through if there are that many.
    pub(crate) const fn check(wanted: usize, available: usize) -> Result<usize, Self> {
        if wanted <= available { Ok(wanted) } else { Err(Self { wanted, available }) }
    }
}

impl Portion {
    /// How many of the `available` cards go to the players, in all.
    pub(crate) const fn total(
        self,
        players: PlayerCount,
        available: usize,
    ) -> Result<usize, Shortage> {
        match self {
            Self::All => Ok(available),
            Self::Each(each) => {
                Shortage::check(each.get().saturating_mul(players.get()), available)
            }
        }
    }
}

impl From<Option<CardCount>> for Portion {
    fn from(each: Option<CardCount>) -> Self {
        each.map_or(Self::All, Self::Each)
    }
}
