//! A value of JSON, of an array literal or of XML, with its key, its line and its members in their order.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// The key of text that stands beside attributes or children.
pub(super) const TEXT_KEY: &str = "#text";

/// An XML element is an object of its attributes and children, unless it has nothing but text.
pub(super) struct Node {
    /// Empty in a list. A key may stand more than once, and that of an attribute starts with `@`.
    pub(super) key: String,
    pub(super) line: u64,
    pub(super) content: Content,
}

pub(super) enum Content {
    Scalar(Value),
    List(Vec<Node>),
    Object(Vec<Node>),
}

impl Node {
    /// The key without an attribute's sign.
    pub(super) fn name(&self) -> &str {
        self.key.strip_prefix('@').unwrap_or(&self.key)
    }

    pub(super) fn as_str(&self) -> Option<&str> {
        if let Content::Scalar(value) = &self.content { value.as_str() } else { None }
    }

    /// A string without its quotes, or any other scalar as JSON writes it.
    pub(super) fn word(&self) -> Option<Cow<'_, str>> {
        let Content::Scalar(value) = &self.content else { return None };
        Some(value.as_str().map_or_else(|| value.to_string().into(), Cow::Borrowed))
    }

    pub(super) fn is_scalar(&self) -> bool {
        matches!(self.content, Content::Scalar(_))
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self.content, Content::List(_))
    }

    /// The elements of a list, or the fields of an object.
    pub(super) fn members(&self) -> &[Self] {
        if let Content::List(members) | Content::Object(members) = &self.content { members } else { &[] }
    }

    /// The first field under `key`, whatever its case.
    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        let Content::Object(fields) = &self.content else { return None };
        fields.iter().find(|field| field.name().eq_ignore_ascii_case(key))
    }

    pub(super) fn get_str(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    /// Whether it is anything but false, zero, null or empty.
    pub(super) fn is_set(&self) -> bool {
        self.word().map_or_else(|| !self.members().is_empty(), |word| is_set(&word))
    }

    /// The scalars in it, however deep.
    pub(super) fn leaves(&self) -> Vec<&Self> {
        if self.is_scalar() { vec![self] } else { self.members().iter().flat_map(Self::leaves).collect() }
    }

    /// About how much memory it takes, in nodes.
    pub(super) fn weight(&self) -> usize {
        let text = self.key.len() + self.as_str().map_or(0, str::len);
        1 + text / size_of::<Self>() + self.members().iter().map(Self::weight).sum::<usize>()
    }

    pub(super) fn deserialize<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_value(self.to_value())
    }

    fn to_value(&self) -> Value {
        match &self.content {
            Content::Scalar(value) => value.clone(),
            Content::List(elements) => elements.iter().map(Self::to_value).collect(),
            Content::Object(fields) => fields.iter().map(|field| (field.key.clone(), field.to_value())).collect(),
        }
    }
}

/// Whether a field's text is anything but a way to say no.
pub(super) fn is_set(text: &str) -> bool {
    !["", "0", "false", "no", "null", "none", "[]", "{}"].iter().any(|no| text.trim().eq_ignore_ascii_case(no))
}
