//! Seals, with the commands `seal` and `verify`.

mod boards;
mod check;
pub mod create;
pub mod error;
pub mod flags;
pub mod hex;
mod new_files;
pub mod record;
mod refusals;
mod sealed_terms;
mod text_digest;
mod trial;
mod unused_text;
mod value;
pub mod verify;
pub mod words;
