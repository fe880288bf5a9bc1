//! What can be wrong with a condition.

use crate::{Holder, NotationError, ShuffleNumber};

/// A fault, and where in the text it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {}: {fault}", at + 1)]
#[non_exhaustive]
pub struct ConditionError {
    /// How many characters of the text come before the fault.
    pub at: usize,
    /// What is wrong.
    pub fault: ConditionFault,
}

/// What is wrong with the text of a condition or a script.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConditionFault {
    /// It has more than [`Compiler::MAX_BYTES`](crate::Compiler::MAX_BYTES).
    #[error("the text is too long")]
    TooLong,
    /// It is nested past [`Compiler::MAX_DEPTH`](crate::Compiler::MAX_DEPTH).
    #[error("this is nested too deeply")]
    TooDeep,
    /// Written out for every player, it has over a million parts.
    #[error("this has too many parts")]
    TooComplex,
    /// This sign or word is missing.
    #[error("expected {0}")]
    Expected(&'static str),
    /// A number, a name or a bracket is missing.
    #[error("expected a value")]
    ExpectedValue,
    /// A whole number is missing, or is too large or too small here.
    #[error("expected a whole number from {0} to {1}")]
    ExpectedNumber(i64, i64),
    /// A seat, a player's number, `stock` or `hand` is missing.
    #[error("expected a hand")]
    ExpectedHand,
    /// A suit is missing.
    #[error("expected a suit")]
    ExpectedSuit,
    /// A shape such as `4333` or `5xxx` is missing.
    #[error("expected a shape")]
    ExpectedShape,
    /// More follows a whole expression.
    #[error("expected an operator or the end")]
    ExpectedEnd,
    /// `=` stands where `==` was probably meant.
    #[error("= defines a name, and == compares")]
    SingleEquals,
    /// The first name is unknown; the second is the nearest that is known.
    #[error("{0:?} is not known")]
    UnknownName(String, Option<String>),
    /// This name is defined already.
    #[error("{0:?} is defined twice")]
    Redefined(String),
    /// This function of `dealer` is not offered.
    #[error("{0} is not supported")]
    Unsupported(&'static str),
    /// The plan deals no cards to this hand.
    #[error("that hand is not dealt")]
    NotDealt(Holder),
    /// A shape has the first number of cards, and the hand the second.
    #[error("the shape has {0} cards, and the hand {1}")]
    ShapeSize(usize, usize),
    /// A card is misspelt.
    #[error(transparent)]
    Card(NotationError),
}

/// A deal for which a divisor was 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("division by zero")]
#[non_exhaustive]
pub struct DivisionByZero {
    /// Which of the texts that the compiler has read has the division, from 0.
    pub text: usize,
    /// How many characters of that text come before it.
    pub at: usize,
    /// The deal, unless every hand was being counted.
    pub deal: Option<ShuffleNumber>,
}

impl DivisionByZero {
    /// A division's place as one number that is not 0, so that it can be a value in a graph.
    pub(super) const fn encode(text: usize, at: usize) -> i64 {
        ((text + 1) as u64 * (1 << 32) + at as u64).cast_signed()
    }

    pub(super) const fn decode(place: i64, deal: Option<ShuffleNumber>) -> Self {
        let place = place.cast_unsigned();
        Self { text: (place >> 32) as usize - 1, at: place as u32 as usize, deal }
    }
}
