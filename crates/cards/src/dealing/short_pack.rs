//! A pack that lacks some of its cards.

use super::given::{GiveError, Given};
use crate::card::{Card, Pack, Rank};

/// A pack with some cards left out, such as those that have been seen already.
///
/// ```
/// use cards::{DealPlan, Pack, Portion, ShortPack};
///
/// let mut pack = ShortPack::from(Pack::NO_JOKERS);
/// pack.leave_out(&["2c".parse()?])?;
/// let plan = DealPlan::from_short_pack(pack, "3".parse()?, Portion::All)?;
/// assert_eq!(plan.hand_sizes(), [17, 17, 17]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShortPack {
    pub(super) whole: Pack,
    pub(super) left_out: Vec<Given>,
}

impl From<Pack> for ShortPack {
    fn from(whole: Pack) -> Self {
        Self { whole, left_out: Vec::new() }
    }
}

impl ShortPack {
    /// Leaves out one copy of each of these cards.
    ///
    /// # Errors
    ///
    /// The pack has no such card left. Nothing is left out then.
    pub fn leave_out(&mut self, cards: &[Card]) -> Result<(), GiveError> {
        self.leave_out_all(cards.iter().copied().map(Given::Card))
    }

    /// Leaves out one card of each of these faces, of no known suit. A
    /// [`Condition`](crate::Condition) then refuses whatever depends on the suits of those faces,
    /// unless none of their cards is left.
    ///
    /// # Errors
    ///
    /// Those of [`ShortPack::leave_out`].
    pub fn leave_out_ranks(&mut self, ranks: &[Rank]) -> Result<(), GiveError> {
        self.leave_out_all(ranks.iter().copied().map(Given::of_rank))
    }

    fn leave_out_all(&mut self, all: impl Iterator<Item = Given>) -> Result<(), GiveError> {
        let mut left_out = self.left_out.clone();
        for one in all {
            one.check(self.whole, &left_out)?;
            left_out.push(one);
        }
        self.left_out = left_out;
        Ok(())
    }

    /// How many cards are left.
    pub const fn size(&self) -> usize {
        self.whole.size() - self.left_out.len()
    }
}
