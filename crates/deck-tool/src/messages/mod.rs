//! Everything that a person reads: a folder for each topic, and in it a file for each language.
//!
//! Each table is an exhaustive `match` or a struct, so a missing translation does not compile.
//! The library's errors are `non_exhaustive` and need a wildcard; the lint below fails the checks
//! as soon as that wildcard hides a variant.

#![deny(clippy::wildcard_enum_match_arm)]

pub mod convert;
pub mod deck;
pub mod generate;
mod help;
pub mod input;
mod language;
pub mod menu;
mod numbers;
pub mod odds;
pub mod pages;
mod refusals;
pub mod seal;
pub mod terms;
mod text;
pub mod turns;

pub use help::help;
pub use language::{Message, say, say_in_help};
pub use numbers::{long_count, one_in, percent, share};
pub use text::one_line;
