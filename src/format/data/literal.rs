//! Array literals as people paste them from source code, as events.
//!
//! No library reads them all: C's `{{1, 2}}`, Rust's `vec![…]`, NumPy's `[1 2]`, tuples, and quotes that a
//! word processor curled.

use super::tree::{Event, Parsed, Tree};
use crate::format::node::Node;
use crate::format::unicode::{fold, folded};

#[derive(Default)]
pub(super) struct Literal {
    /// The brackets that are open, the innermost last.
    open: Vec<Bracket>,
    last: LastToken,
}

struct Bracket {
    closing: char,
    /// Whether it starts as an object of JSON does, so that a member without a key is damage.
    needs_keys: bool,
}

/// What came last, space and comments aside.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LastToken {
    #[default]
    Opening,
    Comma,
    Key,
    Value,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c.is_control() || ";:=|&\\+/\u{feff}".contains(c)
}

fn ends_word(c: char) -> bool {
    is_separator(c) && c != '+' || ",[]{}()\"'#".contains(c)
}

fn first_of(text: &str) -> Option<char> {
    text.chars().next().map(fold)
}

/// The length of the characters that `text` starts with and that are `wanted`. `None` if they may go on.
fn length_of(text: &str, wanted: impl Fn(char) -> bool) -> Option<usize> {
    text.find(|c| !wanted(fold(c)))
}

impl Literal {
    pub(super) fn parse(&mut self, text: &str) -> Parsed {
        self.parse_whole_token(text).unwrap_or(Parsed::Incomplete)
    }

    fn parse_whole_token(&mut self, text: &str) -> Option<Parsed> {
        let first = text.chars().next()?;
        let skip = |length: usize| Some(Parsed::Took(length, None));
        let (length, event) = match (fold(first), text.as_bytes()) {
            (_, [b'/' | b'+']) => return None,
            (_, [b'/', b'*', ..]) => return skip(text[2..].find("*/")? + 4),
            (_, [b'/', b'/', ..] | [b'#', ..]) => return skip(text.find(['\n', '\r'])?),
            (c, _) if c.is_whitespace() => return skip(length_of(text, char::is_whitespace).unwrap_or(text.len())),
            (',', _) => {
                // In JavaScript, nothing before a comma is a blank.
                let is_hole = std::mem::replace(&mut self.last, LastToken::Comma) != LastToken::Value;
                return Some(Parsed::Took(first.len_utf8(), is_hole.then(|| Event::Scalar(().into()))));
            }
            (c @ (']' | '}' | ')'), _) => {
                self.last = LastToken::Value;
                let matches = self.open.pop().is_some_and(|bracket| bracket.closing == c);
                return Some(if matches {
                    Parsed::Took(first.len_utf8(), Some(Event::Close))
                } else {
                    Parsed::Malformed
                });
            }
            ('{', _) => (first.len_utf8(), Event::OpenObject),
            ('[' | '(', _) => (first.len_utf8(), Event::OpenList),
            (c, bytes) if is_separator(c) && !matches!(bytes, [b'+', b'1'..=b'9', ..]) || c == '#' => {
                return skip(first.len_utf8());
            }
            _ => match word_or_string(text)? {
                Parsed::Took(length, Some(event)) => (length, event),
                other => return Some(other),
            },
        };
        let is_key = matches!(event, Event::Key(_));
        if let Some(bracket) = self.open.last_mut() {
            bracket.needs_keys |= is_key && self.last == LastToken::Opening && first == '"' && bracket.closing == '}';
            if bracket.needs_keys && is_key == (self.last == LastToken::Key) {
                return Some(Parsed::Malformed);
            }
        }
        self.last = if is_key { LastToken::Key } else { LastToken::Value };
        if let Some((_, closing)) = [('[', ']'), ('{', '}'), ('(', ')')].into_iter().find(|pair| pair.0 == fold(first))
        {
            self.open.push(Bracket { closing, needs_keys: false });
            self.last = LastToken::Opening;
        }
        Some(Parsed::Took(length, Some(event)))
    }
}

/// A key, a scalar, or the name before a bracket, as in `array([1, 2])` and `new int[]{1, 2}`.
fn word_or_string(text: &str) -> Option<Parsed> {
    let mut length = length_of(text, |c| !ends_word(c))?;
    let word = folded(&text[..length]);
    let is_name = word.starts_with(char::is_alphabetic);
    let string = match first_of(&text[length..])? {
        // A string may have a prefix, as in `b"…"`.
        '"' | '\'' if word.is_empty() || is_name && word.len() <= 2 => {
            let Some((string, end)) = string(&text[length..])? else { return Some(Parsed::Malformed) };
            length += end;
            Some(string)
        }
        '[' | '{' | '(' if is_name => {
            let rest = text[length..].trim_start_matches("[]");
            return (rest.len() > 1).then(|| Parsed::Took(text.len() - rest.len(), None));
        }
        ' ' if word == "new" => return Some(Parsed::Took(length, None)),
        '"' | '{' => return Some(Parsed::Malformed),
        _ => None,
    };
    let rest = &text[length..];
    let mark = &rest[length_of(rest, |c| c == ' ' || c == '\t')?..];
    let mark_length = length_of(mark, |c| matches!(c, ':' | '=' | '>'))?;
    let with_mark = text.len() - mark.len() + mark_length;
    Some(match string {
        // With a quote too many or too few, every later string would be read inside out.
        Some(_) if first_of(rest)?.is_alphanumeric() => Parsed::Malformed,
        None if mark.starts_with("::") => Parsed::Took(with_mark, None),
        _ if matches!(first_of(mark)?, ':' | '=') => {
            Parsed::Took(with_mark, Some(Event::Key(string.unwrap_or_else(|| word.into_owned()))))
        }
        Some(string) => Parsed::Took(length, Some(Event::Scalar(string.into()))),
        None if word == "undefined" => Parsed::Took(length, Some(Event::Scalar(().into()))),
        None if ["True", "False"].contains(&&*word) => {
            Parsed::Took(length, Some(Event::Scalar((word == "True").into())))
        }
        None => Parsed::Took(length, Some(Event::of_word(&word))),
    })
}

/// The string that `text` starts with, and its length. The inner `None` is for one that its line does not close.
fn string(text: &str) -> Option<Option<(String, usize)>> {
    if let Some(inside) = text.strip_prefix("\"\"\"") {
        return inside.find("\"\"\"").map(|length| Some((inside[..length].to_owned(), length + 6)));
    }
    let (mut chars, mut is_escaped) = (text.char_indices(), false);
    let (_, quote) = chars.next()?;
    let (end, length) = loop {
        match chars.next()? {
            // A lone apostrophe may be part of a word.
            (at, '\n' | '\r') => break if fold(quote) == '\'' { (at, at) } else { return Some(None) },
            // A curled quote ends only a string that one has started.
            (at, c) if fold(c) == fold(quote) && !is_escaped && (c.is_ascii() || !quote.is_ascii()) => {
                break (at, at + c.len_utf8());
            }
            (_, c) => is_escaped = c == '\\' && !is_escaped,
        }
    };
    let content = &text[quote.len_utf8()..end];
    let as_json = || {
        if quote == '\'' {
            content.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"")
        } else {
            content.into()
        }
    };
    let unescaped = content.contains('\\').then(|| serde_json::from_str(&format!("\"{}\"", as_json())).ok());
    Some(Some((unescaped.flatten().unwrap_or_else(|| content.to_owned()), length)))
}

/// The list or object that `text` starts with.
pub(in crate::format) fn node_of(mut text: &str) -> Option<Node> {
    let (mut literal, mut tree) = (Literal::default(), Tree::new(1));
    while tree.open[0].members.is_empty() {
        let Parsed::Took(length, event) = literal.parse(text) else { return None };
        event.map(|event| tree.take(event, 1)).transpose().ok()?;
        text = &text[length..];
    }
    tree.open[0].members.pop()
}
