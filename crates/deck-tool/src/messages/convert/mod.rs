//! `convert`, and questions about the deals of files: what there is to say, in any language.

mod chinese;
mod english;

use std::path::Path;

use super::language::in_help_language;
use crate::boards::losses::Losses;

#[derive(Clone, Copy)]
pub enum ConvertMessage<'a> {
    Fitted {
        found: u64,
        read: u64,
    },
    NoneFit(u64),
    RepeatedBoard(u64),
    NotHeld(&'a Losses),
    MadeFalse(&'a Losses),
    /// An input would be replaced by a file without these, or by one that is not read back.
    WouldLose(&'a Path, Option<&'a Losses>),
}

pub struct ConvertHelp {
    pub convert: &'static str,
    pub convert_examples: &'static str,
    pub files: &'static str,
    pub count: &'static str,
    pub script: &'static str,
}

pub fn help() -> &'static ConvertHelp {
    in_help_language(&ConvertHelp::ENGLISH, &ConvertHelp::CHINESE)
}
