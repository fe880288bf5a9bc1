//! The error for a word that is none of a few names.

/// A name that stands for no [`Order`](crate::Order), [`Game`](crate::Game) or the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct UnknownName {
    pub(crate) expected: &'static str,
}
