//! XML and HTML. An element is an object of its attributes and of the children that hold only text.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::tree::Tree;
use crate::format::findings::Findings;
use crate::format::lines::Line;
use crate::format::{ReadError, limits};
use crate::text::message;

/// HTML elements that are never closed.
const VOID: [&str; 8] = ["br", "hr", "img", "input", "link", "meta", "p", "li"];

/// A document, which is gathered whole and then read an element at a time.
pub(in crate::format) struct Xml {
    text: String,
    /// How much of `text` has been read, and the line that this has reached.
    offset: usize,
    line: u64,
    tree: Tree,
    /// The names of the open elements.
    open: Vec<String>,
    /// Whether the innermost of them is in `tree`. One with nothing but text never is.
    innermost_in_tree: bool,
    content: String,
}

impl Xml {
    /// A document, if the input's first line starts one.
    pub(in crate::format) fn starting_with(line: &Line<'_>) -> Option<Self> {
        let rest = line.text.trim().strip_prefix('<')?;
        let name = rest.split(['>', ' ', '\t']).next()?;
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.contains("//");
        let is_tag = is_name && (rest[name.len()..].starts_with('>') || rest.contains('=') || rest == name);
        (rest.starts_with(['?', '!']) || is_tag).then(|| Self {
            text: String::new(),
            offset: 0,
            line: line.number,
            tree: Tree::default(),
            open: Vec::new(),
            innermost_in_tree: true,
            content: String::new(),
        })
    }

    pub(in crate::format) fn append(&mut self, line: &Line<'_>) -> Result<(), ReadError> {
        if self.text.len() + line.text.len() > limits::XML {
            let megabytes = limits::XML / limits::MEGABYTE;
            return Err(ReadError::fatal(
                crate::format::ReadErrorKind::Unsupported,
                None,
                message!("format-xml-too-large", megabytes = megabytes),
            ));
        }
        self.text.extend([&*line.text, if line.complete { "\n" } else { "" }]);
        Ok(())
    }

    /// Reads the next tag or piece of text, and tells whether there was one.
    pub(in crate::format) fn step(&mut self, findings: &mut Findings) -> Result<bool, ReadError> {
        findings.note_extra();
        let text = std::mem::take(&mut self.text);
        let rest = text.get(self.offset..).unwrap_or_default();
        let mut parser = quick_xml::Reader::from_str(rest);
        let config = parser.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
        match parser.read_event().map_err(|_| self.malformed())? {
            Event::Start(tag) if !VOID.contains(&name_of(&tag).to_ascii_lowercase().as_str()) => {
                self.start(&tag, findings)?
            }
            Event::Start(tag) | Event::Empty(tag) if name_of(&tag).eq_ignore_ascii_case("br") => {
                self.content.push('\n')
            }
            Event::Start(tag) | Event::Empty(tag) => {
                self.start(&tag, findings)?;
                self.end(findings)?;
            }
            Event::End(tag) => {
                if let Some(depth) = self.open.iter().rposition(|name| name == tag.trim()) {
                    (depth..self.open.len()).try_for_each(|_| self.end(findings))?;
                }
            }
            Event::Text(piece) => self.content.push_str(&piece),
            Event::CData(piece) => self.content.push_str(&piece),
            Event::GeneralRef(name) => self.content.push_str(&unescape(&format!("&{};", &*name)).unwrap_or(" ".into())),
            Event::Eof if self.open.is_empty() => {
                self.end_content(String::new(), findings);
                return Ok(false);
            }
            Event::Eof => return Err(self.malformed()),
            _ => {}
        }
        let length = usize::try_from(parser.buffer_position()).unwrap_or(usize::MAX).clamp(1, rest.len());
        self.line += memchr::memchr_iter(b'\n', &rest.as_bytes()[..length]).count() as u64;
        self.offset += length;
        self.text = text;
        Ok(true)
    }

    fn malformed(&self) -> ReadError {
        ReadError::fatal(
            crate::format::ReadErrorKind::Unsupported,
            Some(self.line),
            message!("format-xml-malformed", line = self.line),
        )
    }

    fn start(&mut self, tag: &BytesStart<'_>, findings: &mut Findings) -> Result<(), ReadError> {
        self.enter()?;
        self.end_content(String::new(), findings);
        self.open.push(name_of(tag).to_owned());
        self.innermost_in_tree = false;
        for attribute in tag.html_attributes().with_checks(false).flatten() {
            self.enter()?;
            let value = unescape(&attribute.value).unwrap_or_else(|_| attribute.value.clone());
            self.tree.key(attribute.key.into_inner().to_owned());
            self.tree.scalar(value.into(), self.line, findings);
        }
        Ok(())
    }

    /// Makes the innermost element an object, since it has more than text.
    fn enter(&mut self) -> Result<(), ReadError> {
        if !std::mem::replace(&mut self.innermost_in_tree, true) {
            self.tree.open(self.line)?;
        }
        Ok(())
    }

    fn end(&mut self, findings: &mut Findings) -> Result<(), ReadError> {
        let name = self.open.pop().unwrap_or_default();
        self.end_content(name, findings);
        if std::mem::replace(&mut self.innermost_in_tree, true) {
            self.tree.close(findings)?;
        }
        Ok(())
    }

    /// Hands over the text since the last tag, as the value of `key`.
    fn end_content(&mut self, key: String, findings: &mut Findings) {
        let content = std::mem::take(&mut self.content);
        if !content.trim().is_empty() {
            let line = self.line.saturating_sub(content.trim_start().matches('\n').count() as u64).max(1);
            // Rows are elements of a list, and everything else is a field.
            if !key.eq_ignore_ascii_case("row") {
                self.tree.key(key);
            }
            self.tree.scalar(content.into(), line, findings);
        }
    }
}

fn name_of<'a>(tag: &'a BytesStart<'_>) -> &'a str {
    tag.name().into_inner()
}
