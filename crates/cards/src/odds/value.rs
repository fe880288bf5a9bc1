//! A question, and what its values stand for.

use std::ops::RangeInclusive;

/// What the values of a question stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ValueKind {
    /// True or false, as 1 or 0. Its mean is a chance.
    Truth,
    /// A whole number.
    Number,
    /// A category of poker, from 1 for a high card to 9 for a straight flush.
    Poker,
    /// The lengths of the four suits as digits, the longest first, such as 4432 or 10111.
    Pattern,
    /// A player's share of the pot in poker. Its value is how many players share the pot with this
    /// one counted, or 0 if this one loses. It has a mean, from 0 to 1, and no histogram.
    Equity,
    /// Two numbers, from a `frequency` in two dimensions.
    Pair,
}

impl ValueKind {
    /// The kind of a value that is either of this kind or of the other.
    pub(super) fn shared_with(self, other: Self) -> Self {
        if self == other { self } else { Self::Number }
    }
}

/// Something that is asked about each deal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// Its text, or its label in a script.
    pub text: String,
    /// What its values stand for.
    pub kind: ValueKind,
    /// For each dimension of a script's `frequency`, the values that it wants listed one by one.
    pub bounds: Vec<RangeInclusive<i64>>,
}

impl Question {
    /// How many values of a query it takes.
    pub(super) fn dimensions(&self) -> usize {
        if self.kind == ValueKind::Pair { 2 } else { 1 }
    }
}
