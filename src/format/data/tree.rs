//! Nodes, built from the events of a parser.

use serde_json::Value;

use crate::format::error::ReadError;
use crate::format::limits;
use crate::format::node::{Content, Node};

/// A longer number does not fit a float, and may be a puzzle without quotes.
const LONGEST_NUMBER: usize = 18;

pub(super) enum Event {
    /// The key of the next value.
    Key(String),
    Scalar(Value),
    OpenList,
    OpenObject,
    Close,
}

impl Event {
    /// A number, `true`, `false` or `null`, or else the word as a string.
    pub(super) fn of_word(word: &str) -> Self {
        let is_short = word.len() <= LONGEST_NUMBER && !word.contains("e+") && !word.contains("E+");
        let value = is_short.then(|| serde_json::from_str(word).ok()).flatten();
        Self::Scalar(value.unwrap_or_else(|| word.into()))
    }
}

/// What a parser makes of the start of a text.
pub(super) enum Parsed {
    /// So many bytes, which may be only space.
    Took(usize, Option<Event>),
    /// The text ends inside what it starts with.
    Incomplete,
    Malformed,
}

/// A list or an object that has not ended yet.
pub(super) struct Open {
    pub(super) key: String,
    pub(super) line: u64,
    pub(super) is_object: bool,
    pub(super) members: Vec<Node>,
    /// What [`Tree::added`] was when it began.
    pub(super) added_before: usize,
}

impl Open {
    fn into_node(self) -> Node {
        let content = if self.is_object { Content::Object(self.members) } else { Content::List(self.members) };
        Node { key: self.key, line: self.line, content }
    }
}

pub(super) struct Tree {
    /// The outermost first, which stands for the document and is never closed.
    pub(super) open: Vec<Open>,
    key: Option<String>,
    /// The weight of all nodes so far.
    pub(super) added: usize,
}

impl Tree {
    pub(super) fn new(line: u64) -> Self {
        let document = Open { key: String::new(), line, is_object: true, members: Vec::new(), added_before: 0 };
        Self { open: vec![document], key: None, added: 0 }
    }

    /// How many lists and objects are open.
    pub(super) fn depth(&self) -> usize {
        self.open.len() - 1
    }

    pub(super) fn take(&mut self, event: Event, line: u64) -> Result<(), ReadError> {
        match event {
            Event::Key(key) => self.key = Some(key),
            Event::Scalar(value) => {
                let node = Node { key: self.next_key(), line, content: Content::Scalar(value) };
                self.added += node.weight();
                self.add(node);
            }
            Event::OpenList | Event::OpenObject if self.depth() == limits::NESTING => {
                return Err(ReadError::too_deep(line));
            }
            Event::OpenList | Event::OpenObject => {
                let (key, is_object) = (self.next_key(), matches!(event, Event::OpenObject));
                self.open.push(Open { key, line, is_object, members: Vec::new(), added_before: self.added });
                self.added += 1;
            }
            Event::Close => {
                self.key = None;
                self.close();
            }
        }
        Ok(())
    }

    /// In source code it is the keys that make an object, whatever the brackets.
    fn next_key(&mut self) -> String {
        if let [_, .., open] = self.open.as_mut_slice() {
            open.is_object = self.key.is_some() || open.is_object && !open.members.is_empty();
        }
        self.key.take().unwrap_or_default()
    }

    fn add(&mut self, node: Node) {
        let depth = self.depth();
        self.open[depth].members.push(node);
    }

    fn close(&mut self) {
        let depth = self.depth();
        if let Some(open) = self.open.pop_if(|_| depth > 0) {
            self.add(open.into_node());
        }
    }

    /// Shows `look` what is open at `depth`, as if the input ended here.
    pub(super) fn view<T>(&mut self, depth: usize, look: impl FnOnce(&Node) -> T) -> T {
        let starts: Vec<usize> = self.open[depth..].iter().map(|open| open.added_before).collect();
        while self.depth() > depth {
            self.close();
        }
        let whole = self.open.remove(depth).into_node();
        let (seen, mut next) = (look(&whole), Some(whole));
        for (at, &added_before) in starts.iter().enumerate() {
            let Some(Node { key, line, content }) = next else { break };
            let is_object = matches!(content, Content::Object(_));
            let (Content::List(mut members) | Content::Object(mut members)) = content else { break };
            next = members.pop_if(|_| at + 1 < starts.len());
            self.open.push(Open { key, line, is_object, members, added_before });
        }
        seen
    }
}
