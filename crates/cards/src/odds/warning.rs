//! Parts of a text that are in the language, but may not do what their writer expects.

/// A doubt about a text, and where in it that is. It changes no result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Which of the texts that have been read it is about, from 0.
    pub text: usize,
    /// How many characters of that text come before the place.
    pub at: usize,
    /// What is in doubt.
    pub kind: WarningKind,
}

/// What a [`Warning`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// A comparison is of a truth and not of a number, as in `15 <= hcp <= 17`, or a range is empty.
    /// This is what was probably meant.
    ProbablyMeant(String),
    /// A measure of bridge is used on a pack with jokers, so the odds are not those of bridge.
    JokersInBridge,
    /// `kind`, `flush` or `run` is about a hand without the community, though the plan has one.
    WithoutCommunity,
    /// A script has a second `action`. All of them count here, and in `dealer` only the last.
    SecondAction,
    /// A script has this print action, which is not known and is left out.
    UnknownPrint(String),
}
