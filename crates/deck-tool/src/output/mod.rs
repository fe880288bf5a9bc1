//! Choosing the writer for a format: one of `formats` for programs, or of `tables` for people.

mod deals;
mod odds;
mod saved_deck;

pub use deals::DealWriter;
pub use odds::{odds_as_csv, odds_as_json};
pub use saved_deck::{check_format, render_report};
