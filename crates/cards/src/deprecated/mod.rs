//! What earlier releases offered and a newer form has replaced. Each item is a thin wrapper that
//! keeps old programs working, and nothing else in the workspace uses it.

mod conditions;
mod deck;

pub use conditions::*;
pub use deck::*;
