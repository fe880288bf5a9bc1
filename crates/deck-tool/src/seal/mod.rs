//! Seals, with the commands `seal` and `verify`.

pub mod boards;
pub mod check;
pub mod create;
pub mod error;
pub mod flags;
pub mod hex;
pub mod new_files;
pub mod record;
pub mod refusals;
pub mod sealed_terms;
pub mod text_digest;
pub mod trial;
pub mod unused_text;
pub mod value;
pub mod verify;
pub mod words;
