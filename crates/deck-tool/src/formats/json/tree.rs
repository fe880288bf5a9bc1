//! One JSON value in memory. Unlike `serde_json::Value` it keeps lines, and keys that are repeated.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::source::Progress;

pub struct Node {
    pub line: usize,
    pub value: Value,
}

pub enum Value {
    Text(String),
    Number(String),
    List(Vec<Node>),
    /// The keys are in lower case.
    Object(Vec<(String, Node)>),
    /// `true` or `false`.
    Boolean,
    Null,
}

impl Node {
    pub fn list(&self) -> Option<&[Self]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    pub fn entries(&self) -> &[(String, Self)] {
        if let Value::Object(entries) = &self.value { entries } else { &[] }
    }

    /// The value under the first of these keys that the object has, unless that is null.
    pub fn get(&self, keys: &[&str]) -> Option<&Self> {
        let find = |key: &&str| {
            self.entries().iter().find(|(name, node)| {
                name == key && !matches!(node.value, Value::Boolean | Value::Null)
            })
        };
        keys.iter().find_map(find).map(|(_, node)| node)
    }

    /// A string, or a number as it is written.
    pub fn scalar(&self) -> Option<&str> {
        if let Value::Text(text) | Value::Number(text) = &self.value { Some(text) } else { None }
    }
}

/// Reads a [`Node`].
#[derive(Clone, Copy)]
pub struct NodeSeed<'a>(pub &'a Progress);

impl NodeSeed<'_> {
    #[expect(clippy::unnecessary_wraps, reason = "a visitor returns a result")]
    fn node<E>(self, value: Value) -> Result<Node, E> {
        Ok(Node { line: self.0.line(), value })
    }
}

impl<'de> DeserializeSeed<'de> for NodeSeed<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NodeSeed<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        self.node(Value::Text(text.to_owned()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Node, E> {
        self.node(Value::Number(number.to_string()))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Node, E> {
        self.node(Value::Number(number.to_string()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Node, E> {
        self.node(Value::Number(number.to_string()))
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Node, E> {
        self.node(Value::Boolean)
    }

    fn visit_unit<E: Error>(self) -> Result<Node, E> {
        self.node(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let line = self.0.line();
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Node { line, value: Value::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let line = self.0.line();
        let mut entries = Vec::new();
        while let Some(key) = object.next_key::<String>()? {
            entries.push((key.trim().to_lowercase(), object.next_value_seed(self)?));
        }
        Ok(Node { line, value: Value::Object(entries) })
    }
}
