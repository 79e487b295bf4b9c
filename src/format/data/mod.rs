//! Nested data: JSON, array literals in source code, XML and HTML.
//!
//! Each has a parser that gives events. A `tree` is built of those, and a `harvest` searches it for games as it grows.

mod cell_records;
mod harvest;
pub(super) mod html;
pub(super) mod json;
pub(super) mod literal;
mod markup;
pub(super) mod rule_fields;
mod search;
mod shapes;
mod tree;
mod value;
pub(super) mod xml;

pub(super) use value::ValueReader;
