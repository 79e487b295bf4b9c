//! The elements and text of XML and HTML, as events. An element with nothing but text is a string.

use super::harvest::Harvest;
use super::tree::Event;
use crate::format::error::ReadError;
use crate::format::found::Found;
use crate::format::input::line_ends;
use crate::format::node::TEXT_KEY;

pub(super) struct Markup {
    harvest: Harvest,
    pub(super) found: Vec<Found>,
    pub(super) line: u64,
    /// The last element to start, while it has had nothing but text.
    plain_element: Option<String>,
    /// The text since the last tag.
    pub(super) text: String,
}

impl Markup {
    pub(super) fn new() -> Self {
        Self { harvest: Harvest::new(1), found: Vec::new(), line: 1, plain_element: None, text: String::new() }
    }

    pub(super) fn is_inside_element(&self) -> bool {
        self.harvest.depth() > 0 || self.plain_element.is_some()
    }

    pub(super) fn start(&mut self, name: &str) -> Result<(), ReadError> {
        self.end_text()?;
        self.plain_element = Some(name.to_ascii_lowercase());
        Ok(())
    }

    pub(super) fn attribute(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        self.end_text()?;
        self.add(format!("@{}", name.to_ascii_lowercase()), Event::Scalar(value.into()), self.line)
    }

    pub(super) fn end(&mut self) -> Result<(), ReadError> {
        match self.plain_element.take() {
            Some(name) => self.add_text(name),
            None => self.end_text().and_then(|()| self.harvest.take(Event::Close, self.line, &mut self.found)),
        }
    }

    /// Makes the innermost element an object, and the text since the last tag a field of it.
    fn end_text(&mut self) -> Result<(), ReadError> {
        if let Some(name) = self.plain_element.take() {
            self.add(name, Event::OpenObject, self.line)?;
        }
        if !self.text.trim().is_empty() {
            self.add_text(TEXT_KEY.to_owned())?;
        }
        self.text.clear();
        Ok(())
    }

    fn add_text(&mut self, key: String) -> Result<(), ReadError> {
        let text = std::mem::take(&mut self.text);
        let line = self.line.saturating_sub(line_ends(text.trim_start().as_bytes())).max(1);
        self.add(key, Event::Scalar(text.into()), line)
    }

    fn add(&mut self, key: String, value: Event, line: u64) -> Result<(), ReadError> {
        [Event::Key(key), value].into_iter().try_for_each(|event| self.harvest.take(event, line, &mut self.found))
    }

    /// Finds the last games, and then tells why the document ended early, if it did.
    pub(super) fn finish(&mut self, outcome: Result<(), ReadError>) {
        match outcome.and_then(|()| self.end_text()) {
            Ok(()) => self.harvest.finish(&mut self.found),
            Err(error) => {
                self.harvest.salvage(|_| true, &mut self.found);
                self.found.push(error.into());
            }
        }
    }
}
