//! Reading one value in brackets, of any length, as its text arrives.

use super::harvest::Harvest;
use super::json::Json;
use super::literal::Literal;
use super::tree::{Event, Parsed};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::found::Found;
use crate::format::input::line_ends;
use crate::format::limits;
use crate::format::node::Node;
use crate::text::message;

pub(in crate::format) struct ValueReader {
    syntax: Syntax,
    harvest: Harvest,
    has_ended: bool,
}

enum Syntax {
    Json(Json),
    Literal(Literal),
}

impl ValueReader {
    pub(in crate::format) fn new(is_json: bool, line: u64) -> Self {
        let syntax = if is_json { Syntax::Json(Json::default()) } else { Syntax::Literal(Literal::default()) };
        Self { syntax, harvest: Harvest::new(line), has_ended: false }
    }

    pub(in crate::format) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Reads what it can of `text`, which starts on `line` and may be the last of the input. Tells how many bytes that is.
    pub(in crate::format) fn read(
        &mut self,
        (text, mut line): (&str, u64),
        is_last: bool,
        found: &mut Vec<Found>,
    ) -> Result<usize, ReadError> {
        let mut done = 0;
        let error = loop {
            let rest = &text[done..];
            let parsed = match &mut self.syntax {
                Syntax::Json(json) => json.parse(rest),
                Syntax::Literal(literal) => literal.parse(rest),
            };
            let (length, event) = match parsed {
                Parsed::Took(length, event) => (length, event),
                Parsed::Incomplete if done > 0 || !is_last && rest.len() <= limits::LINE => return Ok(done),
                Parsed::Incomplete if !is_last => break ReadError::line_too_long(line),
                Parsed::Incomplete => {
                    let line = self.harvest.line();
                    break ReadError::fatal(
                        ReadErrorKind::Damaged,
                        Some(line),
                        message!("format-unclosed", line = line),
                    );
                }
                Parsed::Malformed => {
                    let space = rest.len() - rest.trim_start_matches([' ', '\t', '\n', '\r', ',']).len();
                    break ReadError::malformed(line + line_ends(&rest.as_bytes()[..space]));
                }
            };
            (done, line) = (done + length, line + line_ends(&rest.as_bytes()[..length]));
            self.has_ended = matches!(event, Some(Event::Close)) && self.harvest.depth() == 1;
            if let Some(Err(error)) = event.map(|event| self.harvest.take(event, line, found)) {
                break error;
            }
            if self.has_ended {
                self.harvest.finish(found);
                return Ok(done);
            }
        };
        self.harvest.salvage(Node::is_list, found);
        Err(error)
    }
}
