//! Streaming JSON, so that only one deal is in memory.
//!
//! ```text
//! file = values, one after another
//! value = deal | [deal, ...]
//! ```

use std::{fmt, io::BufRead};

use cards::PackCount;
use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};
use serde_json::error::Category;

use super::{
    shapes,
    source::{Dialect, JsonBytes, Progress},
    tree::{Node, NodeSeed, Value},
};
use crate::formats::{InputError, InputFault, ReadError, Sink};

pub fn read(
    input: impl BufRead,
    dialect: Dialect,
    packs: PackCount,
    sink: &mut dyn Sink,
) -> Result<(), ReadError> {
    let progress = &Progress::default();
    let mut source = JsonBytes { input, dialect, progress, last: 0 };
    while let Some(first) = source.next_value()? {
        progress.start_deal();
        let mut list = TopList { progress, packs, sink, start: progress.line(), failure: None };
        let mut parser = serde_json::Deserializer::from_reader(&mut source);
        let parsed = match first {
            b'[' => parser.deserialize_seq(&mut list),
            b'{' => NodeSeed(progress).deserialize(&mut parser).map(Some),
            _ => return Err(InputFault::BadJson.at(progress.line()).into()),
        };
        let TopList { start, failure, .. } = list;
        match parsed {
            Ok(Some(deal)) => shapes::read_deal(&deal, packs, sink)?,
            Ok(None) => {}
            Err(error) => {
                return Err(failure.unwrap_or_else(|| explain(error, progress, start).into()));
            }
        }
    }
    Ok(())
}

fn explain(error: serde_json::Error, progress: &Progress, start: usize) -> InputError {
    match error.classify() {
        _ if progress.is_over_limit() => InputFault::LongJson.at(start),
        Category::Io => InputFault::Unreadable(error.into()).anywhere(),
        Category::Eof => InputFault::BadJson.at(start),
        Category::Syntax | Category::Data => InputFault::BadJson.at(progress.line()),
    }
}

/// A list at the top of the file. A list of deals is passed on deal by deal; any other is one deal.
struct TopList<'a> {
    progress: &'a Progress,
    packs: PackCount,
    sink: &'a mut dyn Sink,
    /// The line where the deal being read starts.
    start: usize,
    /// Our own error, which serde's errors cannot carry.
    failure: Option<ReadError>,
}

impl<'de> Visitor<'de> for &mut TopList<'_> {
    type Value = Option<Node>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Option<Node>, A::Error> {
        let mut items = Vec::new();
        let mut has_deals = false;
        while let Some(item) = list.next_element_seed(NodeSeed(self.progress))? {
            has_deals |= items.is_empty() && shapes::is_deal(&item);
            if !has_deals {
                items.push(item);
            } else if let Err(error) = shapes::read_deal(&item, self.packs, self.sink) {
                self.failure = Some(error);
                return Err(A::Error::custom("stopped"));
            } else {
                self.progress.start_deal();
                self.start = self.progress.line();
            }
        }
        Ok((!has_deals).then_some(Node { line: self.start, value: Value::List(items) }))
    }
}
