//! Sentences for people, kept as data until the language is known.
//!
//! The wording lives in `assets/locales`, one Fluent file for each language and area.

mod catalog;
#[cfg(feature = "print")]
pub(crate) mod fonts;
mod language;
mod message;
#[cfg(test)]
mod tests;

pub use language::Language;
pub use message::Message;
pub(crate) use message::{Value, excerpt, message, one_line};
