//! Streaming JSON, so that only one deal is in memory.
//!
//! ```text
//! file = values, one after another
//! value = deal | [deal, ...]
//! ```

use std::{io::BufRead, rc::Rc};

use cards::PackCount;
use serde::de::DeserializeSeed;
use serde_json::error::Category;

use super::{
    shapes,
    source::{Dialect, JsonBytes},
    tree::{Node, NodeSeed, Value},
};
use crate::formats::{FormatReader, Found, InputError, InputFault};

pub struct Reader<R> {
    source: JsonBytes<R>,
    packs: PackCount,
    /// The line of the bracket, while a list of deals is open.
    list_of_deals: Option<usize>,
    found: Found,
}

impl<R: BufRead> FormatReader for Reader<R> {
    fn advance(&mut self) -> Result<bool, InputError> {
        self.source.progress.start_deal();
        let deal = if let Some(start) = self.list_of_deals {
            let deal = self.next_item(start)?;
            self.list_of_deals = self.list_of_deals.filter(|_| deal.is_some());
            deal
        } else {
            Some(match self.source.next_value()? {
                None => return Ok(false),
                Some(b'[') => self.start_list()?,
                Some(b'{') => self.value()?,
                Some(_) => return Err(InputFault::BadJson.at(self.source.progress.line())),
            })
        };
        deal.map_or(Ok(()), |deal| shapes::read_deal(&deal, self.packs, &mut self.found))?;
        Ok(true)
    }

    fn found(&mut self) -> &mut Found {
        &mut self.found
    }
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R, dialect: Dialect, packs: PackCount) -> Self {
        let source = JsonBytes { input, dialect, progress: Rc::default(), last: 0 };
        Self { source, packs, list_of_deals: None, found: Found::default() }
    }

    /// Gives the first deal of a list of deals. Any other list is one deal.
    fn start_list(&mut self) -> Result<Node, InputError> {
        let line = self.source.progress.line();
        self.source.skip_byte()?;
        let mut items = Vec::new();
        if self.source.peek()? != Some(b']') {
            let first = self.value()?;
            if shapes::is_deal(&first) {
                self.list_of_deals = Some(line);
                return Ok(first);
            }
            items.push(first);
        }
        while let Some(item) = self.next_item(line)? {
            items.push(item);
        }
        Ok(Node { line, value: Value::List(items) })
    }

    /// The item after the next comma, or nothing at the end of the list that starts on this line.
    fn next_item(&mut self, start: usize) -> Result<Option<Node>, InputError> {
        match self.source.peek()? {
            Some(b',') => self.source.skip_byte().and_then(|()| self.value()).map(Some),
            Some(b']') => self.source.skip_byte().map(|()| None),
            Some(_) => Err(InputFault::BadJson.at(self.source.progress.line())),
            None => Err(InputFault::BadJson.at(start)),
        }
    }

    fn value(&mut self) -> Result<Node, InputError> {
        self.source.peek()?;
        let progress = Rc::clone(&self.source.progress);
        let start = progress.line();
        let mut parser = serde_json::Deserializer::from_reader(&mut self.source);
        match NodeSeed(&progress).deserialize(&mut parser) {
            // A number is no card, and its end is found only by reading past it.
            Ok(Node { value: Value::Number(_), .. }) => Err(InputFault::JsonWithoutHands.at(start)),
            Ok(node) => Ok(node),
            Err(_) if progress.is_over_limit() => Err(InputFault::LongJson.at(start)),
            Err(error) => Err(match error.classify() {
                Category::Io => InputFault::Unreadable(error.into()).anywhere(),
                Category::Eof => InputFault::BadJson.at(start),
                // Only its words tell this error of `serde_json` from the others.
                _ if error.to_string().starts_with("invalid unicode") => {
                    InputFault::Undecodable.at(progress.line())
                }
                Category::Syntax | Category::Data => InputFault::BadJson.at(progress.line()),
            }),
        }
    }
}
