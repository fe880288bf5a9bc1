//! Texts that fit the grammar, and are refused because they would not give what they seem to ask.

/// Why a text is refused though it could be worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    /// `aces == 1 or 2`, or `spades or hearts >= 5`.
    #[error("each side of and and or needs a comparison of its own")]
    NotCompared,
    /// `flush` as a condition.
    #[error("this is never 0, so it always holds")]
    NeverZero,
    /// `not hcp > 10`, or `anyone(hcp) > 20`.
    #[error("this compares a truth with a number")]
    TruthCompared,
    /// `spades != hearts != clubs`.
    #[error("this does not compare the first value with the last")]
    ChainOfUnequals,
    /// `hcp >= 15 <= 17`.
    #[error("this compares two numbers with each other")]
    NumbersCompared,
    /// `hcp in 17..15`.
    #[error("this range runs backwards")]
    BackwardsRange,
    /// `hcp == 15-17`.
    #[error("a hyphen subtracts")]
    HyphenAsRange,
    /// `pattern == 3433`, or `pattern == 5-4`.
    #[error("a pattern has four lengths, and starts with the longest")]
    UnsortedPattern,
    /// `ties(1) / 2`.
    #[error("this division loses its fraction")]
    LostFraction,
    /// `hcp(S) > 9 and spades == 6`.
    #[error("this measure names no hand, though the text names a seat")]
    WhichSeat,
    /// `flush >= 5`, in a plan with a community.
    #[error("this may be meant with the community or without it")]
    WithCommunity,
    /// `count(2)`, where nothing else names a hand.
    #[error("a number here is a player")]
    NumberAsPlayer,
    /// `count(hand, K hearts)`.
    #[error("a list needs commas")]
    ListWithoutCommas,
    /// A script has two conditions, as when an `and` is forgotten.
    #[error("a script has one condition")]
    SecondCondition,
    /// `1NTopen`.
    #[error("a name cannot start with a digit")]
    DigitInName,
}
