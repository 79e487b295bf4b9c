//! Nested data: JSON, array literals in source code, and XML. Each is parsed to nodes, which are searched for games.

mod html;
mod json;
mod search;
mod shapes;
mod stream;
mod variants;
mod xml;

pub(super) use stream::{Step, ValueReader};
pub(super) use xml::{XmlReader, starts_xml};
