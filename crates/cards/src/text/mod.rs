//! What every reader of typed text needs.

mod folding;
mod unknown_name;

pub use folding::{fold, fold_char};
pub use unknown_name::UnknownName;
