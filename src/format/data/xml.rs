//! XML, with `quick-xml`.

use std::io::Cursor;

use quick_xml::escape::{resolve_predefined_entity, unescape_with};
use quick_xml::events::{BytesStart, Event};

use super::markup::Markup;
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::found::Found;
use crate::format::input::line_ends;
use crate::text::message;

/// Whether a text starts XML or HTML, and not a remark, or a link or a long packed string in angle brackets.
pub(in crate::format) fn starts(text: &str) -> bool {
    let Some(rest) = text.lines().next().and_then(|line| line.strip_prefix('<')) else { return false };
    let name = rest.split(['>', ' ', '\t', '\r']).next().unwrap_or_default();
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !name.trim_end_matches('/').contains('/')
        && name.len() < 40;
    rest.starts_with(['?', '!'])
        || is_name && (rest[name.len()..].starts_with('>') || rest.contains('=') || rest.trim() == name)
}

pub(in crate::format) fn read(text: String) -> impl Iterator<Item = Found> {
    let mut parser = quick_xml::Reader::from_reader(Cursor::new(text));
    parser.config_mut().allow_dangling_amp = true;
    let (mut markup, mut buffer, mut has_ended) = (Markup::new(), Vec::new(), false);
    let next_batch = move || {
        while !has_ended && markup.found.is_empty() {
            buffer.clear();
            let start = parser.get_ref().position() as usize;
            let (outcome, is_end) = match parser.read_event_into(&mut buffer) {
                Ok(Event::Eof) if !markup.is_inside_element() => (Ok(()), true),
                Ok(Event::Eof) | Err(_) => (Err(malformed(markup.line)), true),
                Ok(event) => (take(&event, &mut markup), false),
            };
            let cursor = parser.get_ref();
            markup.line += line_ends(&cursor.get_ref().as_bytes()[start..cursor.position() as usize]);
            has_ended = is_end || outcome.is_err();
            if has_ended {
                markup.finish(outcome);
            }
        }
        Some(std::mem::take(&mut markup.found)).filter(|found| !found.is_empty())
    };
    std::iter::from_fn(next_batch).flatten()
}

fn take(event: &Event<'_>, markup: &mut Markup) -> Result<(), ReadError> {
    match event {
        Event::Empty(tag) if tag.name().into_inner() == "br" => markup.text.push('\n'),
        Event::Start(tag) => start(tag, markup)?,
        Event::Empty(tag) => start(tag, markup).and_then(|()| markup.end())?,
        Event::End(_) => markup.end()?,
        Event::Text(text) => markup.text.push_str(text),
        Event::CData(text) => markup.text.push_str(text),
        Event::GeneralRef(name) => markup.text.push_str(&unescaped(&format!("&{};", &**name))),
        _ => {}
    }
    Ok(())
}

fn start(tag: &BytesStart<'_>, markup: &mut Markup) -> Result<(), ReadError> {
    // A tag that has lost its end swallows the next one.
    if tag.contains('<') || tag.name().into_inner().contains(['=', '"']) {
        return Err(malformed(markup.line));
    }
    markup.start(tag.name().into_inner())?;
    tag.attributes().with_checks(false).try_for_each(|attribute| {
        let attribute = attribute.map_err(|_| malformed(markup.line))?;
        markup.attribute(attribute.key.into_inner(), &unescaped(&attribute.value))
    })
}

fn malformed(line: u64) -> ReadError {
    ReadError::fatal(ReadErrorKind::Damaged, Some(line), message!("format-xml-malformed", line = line))
}

/// An entity that the document defines for itself becomes a space. In a grid it is a blank.
fn unescaped(text: &str) -> String {
    unescape_with(text, |name| resolve_predefined_entity(name).or(Some(" ")))
        .map_or_else(|_| text.to_owned(), String::from)
}
