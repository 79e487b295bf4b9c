//! XML and HTML to nodes, with `quick-xml`. The names of elements and attributes are put in lower case.

use quick_xml::escape::{resolve_predefined_entity, unescape_with};
use quick_xml::events::{BytesStart, Event};

use super::{html, search, variants};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::limits;
use crate::format::lines::line_ends;
use crate::format::node::{Content, Field, Node, TEXT_KEY};
use crate::format::queue::RecordQueue;
use crate::text::message;

/// With so many nodes in memory, the finished ones are searched and dropped. One game has a few hundred at most.
const MOST_WAITING: usize = 20_000;

/// The elements that are only ever searched whole.
const WHOLE: [&str; 2] = ["table", "ksudoku"];

/// Whether the first line of a text starts XML or HTML, and not a remark, or a link or a long packed string in
/// angle brackets.
pub(in crate::format) fn starts_xml(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('<') else { return false };
    let name = rest.split(['>', ' ', '\t']).next().unwrap_or_default();
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !name.trim_end_matches('/').contains('/')
        && name.len() < 40;
    rest.starts_with(['?', '!'])
        || is_name && (rest[name.len()..].starts_with('>') || rest.contains('=') || rest == name)
}

pub(in crate::format) struct XmlReader {
    text: String,
    /// How much of `text` has been read.
    offset: usize,
    tree: Tree,
}

struct Tree {
    line: u64,
    /// The open elements. The first stands for the document.
    open: Vec<Element>,
    /// The text since the last tag.
    content: String,
    nodes: usize,
    /// Known once there has been an element.
    is_html: Option<bool>,
}

#[derive(Default)]
struct Element {
    name: String,
    line: u64,
    fields: Vec<Field>,
}

impl XmlReader {
    pub(in crate::format) fn new(text: String, line: u64) -> Self {
        let open = vec![Element { line, ..Element::default() }];
        Self { text, offset: 0, tree: Tree { line, open, content: String::new(), nodes: 0, is_html: None } }
    }

    /// Reads the next tag or piece of text, and tells whether there was one.
    pub(in crate::format) fn step(&mut self, queue: &mut RecordQueue) -> Result<bool, ReadError> {
        let (rest, tree) = (&self.text[self.offset..], &mut self.tree);
        let mut parser = quick_xml::Reader::from_str(rest);
        let config = parser.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
        let length = if let Some(length) = tree.raw_text_length(rest) {
            tree.content.push_str(&rest[..length]);
            length
        } else {
            match parser.read_event() {
                Ok(Event::Eof) if tree.may_end() => {
                    tree.end_down_to(1);
                    tree.end_content();
                    tree.search(queue);
                    return Ok(false);
                }
                Ok(Event::Eof) | Err(_) => {
                    tree.search(queue);
                    return Err(malformed(tree.line));
                }
                Ok(event) => tree.take(&event)?,
            }
            // The parser does not count a byte order mark, which a joined file may have anywhere.
            let mark = if rest.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
            rest.ceil_char_boundary((parser.buffer_position() as usize + mark).max(1))
        };
        tree.line += line_ends(&rest.as_bytes()[..length]);
        self.offset += length;
        if tree.nodes > limits::CELLS {
            return Err(ReadError::document_too_large("XML", limits::DOCUMENT));
        }
        if tree.nodes > MOST_WAITING && !tree.open.iter().any(|element| WHOLE.contains(&element.name.as_str())) {
            tree.search_between_records(queue);
        }
        Ok(true)
    }
}

fn malformed(line: u64) -> ReadError {
    ReadError::fatal(ReadErrorKind::Damaged, Some(line), message!("format-xml-malformed", line = line))
}

/// The named characters of HTML, such as `&nbsp;` and `&middot;`, become spaces. In a grid they are blanks.
fn unescaped(text: &str) -> String {
    unescape_with(text, |name| resolve_predefined_entity(name).or(Some(" ")))
        .map_or_else(|_| text.to_owned(), String::from)
}

impl Tree {
    fn is_html(&self) -> bool {
        self.is_html == Some(true)
    }

    fn innermost(&self) -> &str {
        self.open.last().map_or("", |element| &element.name)
    }

    /// The length of what starts `rest` and is text in HTML, whatever it looks like: a script, or a lone `<`.
    fn raw_text_length(&self, rest: &str) -> Option<usize> {
        let length = match self.innermost() {
            _ if !self.is_html() => 0,
            name @ ("script" | "style") => {
                let is_end = |&at: &usize| {
                    rest.get(at + 2..at + 2 + name.len()).is_some_and(|end| end.eq_ignore_ascii_case(name))
                };
                rest.match_indices("</").map(|(at, _)| at).find(is_end).unwrap_or(rest.len())
            }
            _ => usize::from(
                rest.strip_prefix('<')
                    .is_some_and(|tag| !tag.starts_with(|c: char| c.is_alphabetic() || "/!?".contains(c))),
            ),
        };
        Some(length).filter(|&length| length > 0)
    }

    /// Whether the document may end here. A page may leave its last elements open, unless a grid could be cut.
    fn may_end(&self) -> bool {
        self.open.len() == 1 || self.is_html() && !self.open.iter().any(|element| element.name == "table")
    }

    fn take(&mut self, event: &Event<'_>) -> Result<(), ReadError> {
        match event {
            Event::Start(tag) => self.start(tag, false)?,
            Event::Empty(tag) => self.start(tag, true)?,
            Event::End(tag) => {
                match self.open.iter().rposition(|element| element.name.eq_ignore_ascii_case(tag.trim())) {
                    Some(depth) if depth > 0 && (self.is_html() || depth + 1 == self.open.len()) => {
                        self.end_down_to(depth)
                    }
                    _ if self.is_html() || tag.trim().eq_ignore_ascii_case("br") => {}
                    _ => return Err(malformed(self.line)),
                }
            }
            Event::Text(piece) => self.content.push_str(piece),
            Event::CData(piece) => self.content.push_str(piece),

            Event::GeneralRef(name) => self.content.push_str(&unescaped(&format!("&{};", &**name))),
            Event::DocType(name) if name.to_ascii_lowercase().starts_with("html") => self.is_html = Some(true),
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: &BytesStart<'_>, is_empty: bool) -> Result<(), ReadError> {
        let name = tag.name().into_inner().to_ascii_lowercase();
        let is_html = *self.is_html.get_or_insert_with(|| html::starts_page(&name));
        if !is_html && name.contains(['=', '"', '<']) {
            return Err(malformed(self.line));
        }
        if name == "br" {
            self.content.push('\n');
        }
        if name == "br" || is_html && html::is_styling(&name) {
            return Ok(());
        }
        while is_html && html::ends_before(self.innermost(), &name) {
            self.end_down_to(self.open.len() - 1);
        }
        if self.open.len() > limits::NESTING {
            return Err(ReadError::too_deep(self.line));
        }
        self.end_content();
        let mut fields = Vec::new();
        let mut attributes = if is_html { tag.html_attributes() } else { tag.attributes() };
        for attribute in attributes.with_checks(false) {
            let attribute = match attribute {
                Ok(attribute) => attribute,
                Err(_) if is_html => continue,
                Err(_) => return Err(malformed(self.line)),
            };
            // A tag that has lost its end swallows the next one.
            if !is_html && (attribute.value.contains('<') || attribute.key.into_inner().contains('<')) {
                return Err(malformed(self.line));
            }
            let value = unescaped(&attribute.value);
            fields.push((
                format!("@{}", attribute.key.into_inner().to_ascii_lowercase()),
                Node::scalar(value, self.line),
            ));
        }
        self.nodes += fields.len() + 1;
        let is_empty = is_empty || is_html && html::has_no_content(&name);
        self.open.push(Element { name, line: self.line, fields });
        if is_empty {
            self.end_down_to(self.open.len() - 1);
        }
        Ok(())
    }

    fn take_content(&mut self) -> Node {
        let content = std::mem::take(&mut self.content);
        let line = self.line.saturating_sub(line_ends(content.trim_start().as_bytes())).max(1);
        Node::scalar(content, line)
    }

    /// Makes the text since the last tag a field of the innermost element.
    fn end_content(&mut self) {
        let text = Some(self.take_content()).filter(|text| text.as_str().is_some_and(|text| !text.trim().is_empty()));
        if let Some(element) = self.open.last_mut() {
            element.fields.extend(text.map(|text| (TEXT_KEY.to_owned(), text)));
        }
    }

    /// Ends elements until `depth` are open.
    fn end_down_to(&mut self, depth: usize) {
        while self.open.len() > depth {
            let text = self.open.last().is_some_and(|element| element.fields.is_empty()).then(|| self.take_content());
            self.end_content();
            let Some(Element { name, line, fields }) = self.open.pop() else { return };
            let node = text.unwrap_or_else(|| Node { line, content: Content::Object(with_rows_listed(fields)) });
            if let Some(parent) = self.open.last_mut() {
                parent.fields.push((name, node));
            }
        }
    }

    /// Searches what is finished, unless the innermost element is a record that has only just begun.
    fn search_between_records(&mut self, queue: &mut RecordQueue) {
        let children = self.open.last().map_or(0, |element| element.fields.len());
        let has_whole_record =
            |element: &Element| element.fields.last().is_some_and(|(name, _)| *name == element.fields[children / 2].0);
        if children >= 100 && self.open.last().is_some_and(has_whole_record) {
            self.search(queue);
        }
    }

    /// Yields the games in the finished children of the open elements, and drops those children.
    fn search(&mut self, queue: &mut RecordQueue) {
        let mut rules = Vec::new();
        for element in &mut self.open {
            let fields = std::mem::take(&mut element.fields);
            // What names a rule stays, for the children that are yet to come.
            element.fields.extend(
                fields.iter().find(|field| !variants::rules_in(std::slice::from_ref(field)).is_empty()).cloned(),
            );
            let node = Node { line: element.line, content: Content::Object(fields) };
            for item in search::in_node("", &node, queue) {
                queue.add_unless_solution(variants::refuse_if_any(item, &rules));
            }
            rules.extend(variants::rules_in(&element.fields));
        }
        self.nodes = 0;
    }
}

/// Puts the `<row>` elements of a grid into one list, each as its text or as the list of its cells.
fn with_rows_listed(mut fields: Vec<Field>) -> Vec<Field> {
    let as_row = |row: &Node| {
        let children: Vec<&Field> = row.fields().iter().filter(|(key, _)| !key.starts_with('@')).collect();
        let is_cell = |(key, cell): &&Field| *key == children[0].0 && cell.as_str().is_some();
        match children.as_slice() {
            [] => row.as_str().map(|_| row.clone()),
            [(key, text)] if key == TEXT_KEY => Some(text.clone()),
            cells if cells.len() > 1 && cells.iter().all(is_cell) => Some(Node {
                line: row.line,
                content: Content::List(cells.iter().map(|(_, cell)| cell.clone()).collect()),
            }),
            _ => None,
        }
    };
    let rows: Option<Vec<Node>> = fields.iter().filter(|(key, _)| key == "row").map(|(_, row)| as_row(row)).collect();
    if let Some((rows, first)) = rows.zip(fields.iter().position(|(key, _)| key == "row")) {
        fields.retain(|(key, _)| key != "row");
        fields.insert(first, ("row".to_owned(), Node { line: rows[0].line, content: Content::List(rows) }));
    }
    fields
}
