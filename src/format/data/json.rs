//! JSON, as events.

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::tree::{Event, Parsed};

#[derive(Default)]
pub(super) struct Json(LowLevelJsonParser);

impl Json {
    pub(super) fn parse(&mut self, text: &str) -> Parsed {
        let result = self.0.parse_next(text.as_bytes(), false);
        let event = match result.event {
            None if result.consumed_bytes == 0 => return Parsed::Incomplete,
            None => None,
            // People and scripts leave a comma after the last element. The parser goes on with the bracket.
            Some(Err(error)) if error.message().starts_with("Trailing comma") => None,
            Some(Err(_)) => return Parsed::Malformed,
            Some(Ok(event)) => Some(match event {
                JsonEvent::String(text) => Event::Scalar(text.into()),
                JsonEvent::Number(number) => Event::of_word(&number),
                JsonEvent::Boolean(value) => Event::Scalar(value.into()),
                JsonEvent::Null => Event::Scalar(().into()),
                JsonEvent::StartArray => Event::OpenList,
                JsonEvent::StartObject => Event::OpenObject,
                JsonEvent::EndArray | JsonEvent::EndObject => Event::Close,
                JsonEvent::ObjectKey(key) => Event::Key(key.into()),
            }),
        };
        Parsed::Took(result.consumed_bytes, event)
    }
}

/// Whether the list or object that `text` starts with is JSON. `None` if it is so far, and has not ended.
pub(in crate::format) fn starts(mut text: &str) -> Option<bool> {
    let (mut json, mut depth) = (Json::default(), 0_usize);
    loop {
        match json.parse(text) {
            Parsed::Incomplete => return None,
            Parsed::Malformed => return Some(false),
            Parsed::Took(_, Some(Event::Close)) if depth == 1 => return Some(true),
            Parsed::Took(length, event) => {
                depth += usize::from(matches!(event, Some(Event::OpenList | Event::OpenObject)));
                depth -= usize::from(matches!(event, Some(Event::Close)));
                text = &text[length..];
            }
        }
    }
}
