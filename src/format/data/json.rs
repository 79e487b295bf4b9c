//! JSON to nodes, with `serde_json`.

use std::cell::Cell;
use std::{fmt, io};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::format::limits;
use crate::format::node::{Content, Node, ParseError};

/// A number from here on may be a puzzle without quotes, whose digits a float would lose.
const TOO_LONG_FOR_A_FLOAT: f64 = 1e19;

/// The list or object that `bytes` start with on `line`, inside `depth` others, and its length.
pub(super) fn parse(bytes: &[u8], line: u64, depth: usize) -> Result<(Node, usize), ParseError> {
    let line = Cell::new(line);
    let mut input = LineCounter { rest: bytes, last: 0, line: &line };
    let seed = NodeSeed { line: &line, depth };
    match seed.deserialize(&mut serde_json::Deserializer::from_reader(&mut input)) {
        Ok(node) => Ok((node, bytes.len() - input.rest.len())),
        Err(error) if error.is_eof() => Err(ParseError::Incomplete),
        Err(_) => Err(ParseError::Malformed(line.get())),
    }
}

/// Hands out a byte at a time, and keeps `line` at the line of the last one.
struct LineCounter<'a> {
    rest: &'a [u8],
    last: u8,
    line: &'a Cell<u64>,
}

impl io::Read for LineCounter<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some((&byte, rest)), Some(place)) = (self.rest.split_first(), buffer.first_mut()) else { return Ok(0) };
        if self.last == b'\n' || self.last == b'\r' && byte != b'\n' {
            self.line.set(self.line.get() + 1);
        }
        (*place, self.last, self.rest) = (byte, byte, rest);
        Ok(1)
    }
}

#[derive(Clone, Copy)]
struct NodeSeed<'a> {
    line: &'a Cell<u64>,
    depth: usize,
}

impl NodeSeed<'_> {
    fn scalar<E>(self, value: impl Into<Value>) -> Result<Node, E> {
        Ok(Node::scalar(value, self.line.get()))
    }

    fn inner<E: de::Error>(self) -> Result<Self, E> {
        if self.depth < limits::NESTING {
            Ok(Self { depth: self.depth + 1, ..self })
        } else {
            Err(E::custom("too deep"))
        }
    }
}

impl<'de> DeserializeSeed<'de> for NodeSeed<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NodeSeed<'_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        self.scalar(())
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        self.scalar(value)
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        self.scalar(value)
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        self.scalar(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Node, E> {
        if value.abs() < TOO_LONG_FOR_A_FLOAT { self.scalar(value) } else { Err(E::custom("too long")) }
    }

    fn visit_str<E>(self, value: &str) -> Result<Node, E> {
        self.scalar(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let (line, inner, mut elements) = (self.line.get(), self.inner()?, Vec::new());
        while let Some(element) = list.next_element_seed(inner)? {
            elements.push(element);
        }
        Ok(Node { line, content: Content::List(elements) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let (line, inner, mut fields) = (self.line.get(), self.inner()?, Vec::new());
        while let Some(key) = object.next_key()? {
            fields.push((key, object.next_value_seed(inner)?));
        }
        Ok(Node { line, content: Content::Object(fields) })
    }
}
