//! Reading conditions and scripts into a graph.
//!
//! `statements` reads a script, `parser` the expressions in it, and `names` what a word stands for.
//! Each of the `measures` reads its `arguments`, and is then written out as `formulas`. `doubts` looks
//! at how each `phrase` was written. All that has been read is kept in a `context`.

mod arguments;
mod context;
mod cursor;
mod doubts;
mod formulas;
mod literals;
mod measures;
mod names;
mod parser;
mod phrase;
mod spelling;
mod statements;
mod vocabulary;

pub(crate) use context::Context;
pub(crate) use parser::{MAX_BYTES, MAX_DEPTH, read_condition, read_question};
pub(crate) use statements::read_script;
