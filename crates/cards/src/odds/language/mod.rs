//! Reading conditions and scripts.

pub(super) mod cursor;
pub(super) mod measures;
pub(super) mod parser;
pub(super) mod statements;
