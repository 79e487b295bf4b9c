//! A value of JSON, of an array literal or of XML, with its line and with its fields in their order.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// An XML element is an object of its attributes and children, unless it has nothing but text.
#[derive(Clone)]
pub(super) struct Node {
    pub(super) line: u64,
    pub(super) content: Content,
}

#[derive(Clone)]
pub(super) enum Content {
    Scalar(Value),
    List(Vec<Node>),
    Object(Vec<Field>),
}

/// A key and its value. A key may stand more than once. That of an attribute starts with `@`.
pub(super) type Field = (String, Node);

/// The key of text that stands beside attributes or children.
pub(super) const TEXT_KEY: &str = "#text";

/// Why no value could be parsed.
pub(super) enum ParseError {
    /// The text ends before the value does.
    Incomplete,
    /// With the line.
    Malformed(u64),
    TooDeep(u64),
}

/// The first value under `key`, whatever its case.
pub(super) fn find<'a>(fields: &'a [Field], key: &str) -> Option<&'a Node> {
    fields.iter().find(|(own, _)| own.trim_start_matches('@').eq_ignore_ascii_case(key)).map(|(_, node)| node)
}

impl Node {
    pub(super) fn scalar(value: impl Into<Value>, line: u64) -> Self {
        Self { line, content: Content::Scalar(value.into()) }
    }

    /// An object, or a list if no member has a key.
    pub(super) fn of_members(members: Vec<Field>, line: u64) -> Self {
        let is_list = members.iter().all(|(key, _)| key.is_empty());
        let list = |members: Vec<Field>| Content::List(members.into_iter().map(|(_, node)| node).collect());
        Self { line, content: if is_list { list(members) } else { Content::Object(members) } }
    }

    pub(super) fn as_str(&self) -> Option<&str> {
        if let Content::Scalar(value) = &self.content { value.as_str() } else { None }
    }

    /// A string without its quotes, or any other scalar as JSON writes it.
    pub(super) fn word(&self) -> Option<Cow<'_, str>> {
        let Content::Scalar(value) = &self.content else { return None };
        Some(value.as_str().map_or_else(|| value.to_string().into(), Cow::Borrowed))
    }

    /// The elements of a list. Anything else has none.
    pub(super) fn elements(&self) -> &[Self] {
        if let Content::List(elements) = &self.content { elements } else { &[] }
    }

    /// The fields of an object. Anything else has none.
    pub(super) fn fields(&self) -> &[Field] {
        if let Content::Object(fields) = &self.content { fields } else { &[] }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        find(self.fields(), key)
    }

    pub(super) fn get_str(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    /// Whether it is anything but false, zero, null or empty.
    pub(super) fn is_set(&self) -> bool {
        self.word().map_or_else(|| !self.elements().is_empty() || !self.fields().is_empty(), |word| is_set(&word))
    }

    /// The scalars in it, however deep.
    pub(super) fn leaves(&self) -> Vec<&Self> {
        match &self.content {
            Content::Scalar(_) => vec![self],
            Content::List(elements) => elements.iter().flat_map(Self::leaves).collect(),
            Content::Object(fields) => fields.iter().flat_map(|(_, node)| node.leaves()).collect(),
        }
    }

    pub(super) fn deserialize<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_value(self.to_value())
    }

    fn to_value(&self) -> Value {
        match &self.content {
            Content::Scalar(value) => value.clone(),
            Content::List(elements) => elements.iter().map(Self::to_value).collect(),
            Content::Object(fields) => fields.iter().map(|(key, node)| (key.clone(), node.to_value())).collect(),
        }
    }
}

/// Whether a field's text is anything but a way to say no.
pub(super) fn is_set(text: &str) -> bool {
    !["", "0", "false", "no", "null", "none", "[]", "{}"].iter().any(|no| text.trim().eq_ignore_ascii_case(no))
}
