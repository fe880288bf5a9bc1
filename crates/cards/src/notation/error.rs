//! What can be wrong with a written card.

/// Some text that could not be read as cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{token:?}: {kind}")]
#[non_exhaustive]
pub struct NotationError {
    /// The token as it was written.
    pub token: String,
    /// What is wrong with it.
    pub kind: Misspelling,
}

/// What is wrong with a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misspelling {
    /// A joker that could be either: `joker`, `BJ`, 🃟.
    #[error("it could be either joker")]
    WhichJoker,
    /// One of Unicode's knights, which are in no pack here.
    #[error("there are no knights")]
    Knight,
    /// A face that does not exist: `11h`, `1s`.
    #[error("there is no such face")]
    NoSuchFace,
    /// A suit that does not exist: `Qx`.
    #[error("there is no such suit")]
    NoSuchSuit,
    /// A face alone: `Q`.
    #[error("it has no suit")]
    NoSuit,
    /// A suit alone: `♠`.
    #[error("it has no face")]
    NoFace,
    /// Anything else that is no card.
    #[error("it is no card")]
    NotACard,
    /// More than one card, where one was expected.
    #[error("it is more than one card")]
    SeveralCards,
    /// A number that is no [`Position`](crate::Position), such as 0.
    #[error("there is no such position")]
    NoSuchPosition,
}

impl Misspelling {
    pub(crate) fn of(self, token: &str) -> NotationError {
        NotationError { token: token.to_owned(), kind: self }
    }
}
