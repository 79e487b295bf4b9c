//! Array literals as people paste them from source code, and JSON that is not quite JSON.
//!
//! No library reads them all: C's `{{1, 2}}`, Rust's `vec![…]`, NumPy's `[1 2]`, tuples, and quotes that a
//! word processor curled.

use serde_json::Value;

use crate::format::limits;
use crate::format::lines::line_ends;
use crate::format::node::{Node, ParseError};
use crate::format::unicode::fold;

/// A longer word is no name of a function or a type, and a longer number does not fit a float.
const LONGEST_WORD: usize = 18;

/// A place in UTF-8 text.
#[derive(Clone)]
pub(in crate::format) struct Literal<'a> {
    bytes: &'a [u8],
    offset: usize,
    line: u64,
}

fn closing_bracket(c: char) -> Option<char> {
    match c {
        '[' => Some(']'),
        '{' => Some('}'),
        '(' => Some(')'),
        _ => None,
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c.is_control() || ",;:=|&\\+\u{feff}".contains(c)
}

fn ends_word(c: char) -> bool {
    is_separator(c) && c != '+' || "[]{}()\"'#/".contains(c)
}

impl<'a> Literal<'a> {
    pub(in crate::format) fn new(bytes: &'a [u8], line: u64) -> Self {
        Self { bytes, offset: 0, line }
    }

    pub(in crate::format) fn offset(&self) -> usize {
        self.offset
    }

    pub(in crate::format) fn line(&self) -> u64 {
        self.line
    }

    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    /// The next character, folded to ASCII, and its length.
    fn peek(&self) -> Result<(char, usize), ParseError> {
        let rest = self.rest();
        if let Some(&byte) = rest.first().filter(|byte| byte.is_ascii()) {
            return Ok((byte.into(), 1));
        }
        let c = rest[..rest.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        c.map(|c| (fold(c), c.len_utf8())).ok_or(ParseError::Incomplete)
    }

    fn advance(&mut self, length: usize) -> &'a [u8] {
        let passed = &self.rest()[..length];
        let continues_line_end = self.bytes[..self.offset].ends_with(b"\r") && passed.starts_with(b"\n");
        self.line += line_ends(passed) - u64::from(continues_line_end);
        self.offset += length;
        passed
    }

    /// Passes the characters that are `wanted`, and gives them folded to ASCII.
    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> Result<String, ParseError> {
        let mut text = String::new();
        while let (c, length) = self.peek()?
            && wanted(c)
        {
            text.push(c);
            self.advance(length);
        }
        Ok(text)
    }

    /// Passes spaces, commas and comments, and tells how many commas there were.
    pub(in crate::format) fn skip_separators(&mut self) -> Result<usize, ParseError> {
        let mut commas = 0;
        loop {
            let (c, length) = self.peek()?;
            let length = match self.rest() {
                [b'/'] => None,
                rest @ [b'/', b'*', ..] => memchr::memmem::find(&rest[2..], b"*/").map(|end| end + 4),
                rest @ ([b'/', b'/', ..] | [b'#', ..]) => memchr::memchr2(b'\n', b'\r', rest),
                [b'+', b'1'..=b'9', ..] => return Ok(commas),
                _ if is_separator(c) || c == '/' || c == '#' => Some(length),
                _ => return Ok(commas),
            };
            commas += usize::from(c == ',');
            self.advance(length.ok_or(ParseError::Incomplete)?);
        }
    }

    /// Passes `bracket` if it is next. Any other closing bracket is an error.
    pub(in crate::format) fn close(&mut self, bracket: char) -> Result<bool, ParseError> {
        match self.peek()? {
            (c, length) if c == bracket => Ok(!self.advance(length).is_empty()),
            (']' | '}' | ')', _) => Err(ParseError::Malformed(self.line)),
            _ => Ok(false),
        }
    }

    /// Passes a key with its `:`, `=` or `=>`, if one is next.
    pub(in crate::format) fn key(&mut self) -> Result<Option<String>, ParseError> {
        let mut ahead = self.clone();
        let key = if matches!(ahead.peek()?.0, '"' | '\'') {
            ahead.string()?
        } else {
            ahead.take_while(|c| !ends_word(c))?
        };
        ahead.take_while(char::is_whitespace)?;
        let mark = ahead.take_while(|c| matches!(c, ':' | '=' | '>'))?;
        // `Vec::from(…)` is a name.
        if key.is_empty() || !mark.starts_with([':', '=']) || mark == "::" {
            return Ok(None);
        }
        ahead.skip_separators()?;
        *self = ahead;
        Ok(Some(key))
    }

    /// Passes an opening bracket inside `depth` others, if one is next, and tells the bracket that closes it.
    ///
    /// The name before it, as in `array([1, 2])` or `new int[]{1, 2}`, is passed too.
    pub(in crate::format) fn open(&mut self, depth: usize) -> Result<Option<char>, ParseError> {
        let mut ahead = self.clone();
        if ahead.peek()?.0.is_alphabetic() {
            if ahead.rest().starts_with(b"new ") {
                ahead.advance("new ".len());
            }
            ahead.take_while(|c| !ends_word(c) || c == ':')?;
            while ahead.rest().starts_with(b"[]") {
                ahead.advance(2);
                ahead.take_while(|c| c == ' ')?;
            }
        }
        let (c, length) = ahead.peek()?;
        let Some(bracket) = closing_bracket(c) else { return Ok(None) };
        if depth >= limits::NESTING {
            return Err(ParseError::TooDeep(self.line));
        }
        ahead.advance(length);
        *self = ahead;
        Ok(Some(bracket))
    }

    /// Reads the value that is next, inside `depth` brackets.
    pub(in crate::format) fn value(&mut self, depth: usize) -> Result<Node, ParseError> {
        let line = self.line;
        let Some(bracket) = self.open(depth)? else { return self.scalar().map(|value| Node::scalar(value, line)) };
        let (mut members, mut is_json_object) = (Vec::new(), false);
        loop {
            // In JavaScript, nothing between two commas is a blank.
            let holes = self.skip_separators()?.saturating_sub(usize::from(!members.is_empty()));
            members.extend((0..holes).map(|_| (String::new(), Node::scalar((), self.line))));
            if self.close(bracket)? {
                return Ok(Node::of_members(members, line));
            }
            let (is_quoted, key) = (self.peek()?.0 == '"', self.key()?);
            is_json_object |= members.is_empty() && is_quoted && key.is_some() && bracket == '}';
            if is_json_object && key.is_none() {
                return Err(ParseError::Malformed(self.line));
            }
            // A key may have nothing after it.
            if !matches!(self.peek()?.0, ']' | '}' | ')') {
                members.push((key.unwrap_or_default(), self.value(depth + 1)?));
            }
        }
    }

    fn scalar(&mut self) -> Result<Value, ParseError> {
        let word = self.take_while(|c| !ends_word(c))?;
        // A string may have a prefix, as in `b"…"`.
        if matches!(self.peek()?.0, '"' | '\'')
            && word.len() <= 2
            && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        {
            let string = self.string()?;
            // With a quote too many or too few, every later string would be read inside out.
            return if self.peek()?.0.is_alphanumeric() {
                Err(ParseError::Malformed(self.line))
            } else {
                Ok(string.into())
            };
        }
        if matches!(self.peek()?.0, '"' | '{') {
            return Err(ParseError::Malformed(self.line));
        }
        match word.to_ascii_lowercase().as_str() {
            "" => Err(ParseError::Malformed(self.line)),
            "undefined" => Ok(Value::Null),
            lower => Ok(serde_json::from_str(lower)
                .ok()
                .filter(|_| word.len() <= LONGEST_WORD && !lower.contains("e+"))
                .unwrap_or(Value::String(word))),
        }
    }

    fn string(&mut self) -> Result<String, ParseError> {
        let (quote, quote_length) = self.peek()?;
        if let Some(inside) = self.rest().strip_prefix(b"\"\"\"") {
            let length = memchr::memmem::find(inside, b"\"\"\"").ok_or(ParseError::Incomplete)?;
            return Ok(String::from_utf8_lossy(&self.advance(length + 6)[3..length + 3]).into_owned());
        }
        self.advance(quote_length);
        let (start, mut is_escaped) = (self.offset, false);
        let end = loop {
            let (end, (c, length)) = (self.offset, self.peek()?);
            match c {
                // A lone apostrophe may be part of a word.
                '\n' | '\r' if quote == '\'' => break end,
                '\n' | '\r' => return Err(ParseError::Malformed(self.line)),
                _ => self.offset += length,
            }
            // A curled quote ends only a string that one has started.
            if c == quote && !is_escaped && (length == 1 || quote_length > 1) {
                break end;
            }
            is_escaped = c == '\\' && !is_escaped;
        };
        let content = String::from_utf8_lossy(&self.bytes[start..end]);
        let unescaped = content.contains('\\').then(|| serde_json::from_str(&format!("\"{content}\"")).ok());
        Ok(unescaped.flatten().unwrap_or_else(|| content.into_owned()))
    }
}
