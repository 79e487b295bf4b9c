//! Nested data: JSON, array literals in source code, and XML. All three feed one [`tree::Tree`].

mod literal;
mod open_sudoku;
mod shapes;
mod tree;
mod xml;

pub(super) use literal::Literal;
pub(super) use xml::Xml;
