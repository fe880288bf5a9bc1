//! Reading conditions and scripts into a graph.
//!
//! `statements` reads a script, and `parser` the expressions in it. Each of the `measures` reads its
//! `arguments`, and is then written out as `formulas`. All that has been read is kept in a `context`.

mod arguments;
mod context;
mod cursor;
mod formulas;
mod literals;
mod measures;
mod parser;
mod spelling;
mod statements;
mod vocabulary;

pub(crate) use context::Context;
pub(crate) use parser::{MAX_BYTES, MAX_DEPTH, read_expression};
pub(crate) use statements::read_script;
