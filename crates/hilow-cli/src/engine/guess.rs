//! What the player can say.

use cards::{Card, Order};
use serde::Serialize;

/// A claim about the player's own card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Guess {
    Higher,
    Lower,
}

impl Guess {
    /// The guess that is right for these cards. There are no ties.
    pub fn right_for(own: Card, dealer: Card) -> Self {
        Self::higher_if(Order::AceHigh.compare(own, dealer).is_gt())
    }

    pub const fn higher_if(condition: bool) -> Self {
        if condition { Self::Higher } else { Self::Lower }
    }
}
