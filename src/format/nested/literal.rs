//! Brackets, strings and words, as JSON and most programming languages write them.
//!
//! A JSON parser would refuse single quotes, trailing commas and comments, and hold a whole file.

use serde_json::Value;

use super::tree::Tree;
use crate::format::findings::Findings;
use crate::format::lines::Line;
use crate::format::{ReadError, limits, text, unicode};
use crate::text::message;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// One value in brackets, which may run over any number of lines.
pub(in crate::format) struct Literal {
    tree: Tree,
    first_line: u64,
    /// The last string or word, which is a key if a colon follows.
    pending: Option<(Value, u64)>,
    /// A string that is cut by the end of a piece of a long line, from its opening quote on.
    cut_string: String,
    in_comment: bool,
}

impl Literal {
    pub(in crate::format) fn new(first_line: u64) -> Self {
        Self { tree: Tree::default(), first_line, pending: None, cut_string: String::new(), in_comment: false }
    }

    /// Where in a line a bracket opens data, and not just one row, an index or a remark.
    pub(in crate::format) fn start_in(line: &str) -> Option<usize> {
        let mut from = 0;
        // Declarations have a few brackets before the data, never dozens.
        for _ in 0..32 {
            let start = from + memchr::memchr2(b'[', b'{', &line.as_bytes()[from..])?;
            let (before, inside) = (line[..start].trim(), line[start + 1..].trim_start());
            if before.starts_with('#') || before.starts_with("//") || text::has_run(before) {
                return None;
            }
            let length = closed_length(&line[start..]);
            let holds_data = match length {
                Some(length) => {
                    let inside = &line[start + 1..start + length];
                    let is_own = inside.contains("\"format\"");
                    is_own || length > 81 && inside.contains([',', '[', '{', '"', '\'', ';'])
                }
                None => {
                    let is_key = inside.split_once(':').is_some_and(|(key, _)| key.chars().all(char::is_alphanumeric));
                    let is_placed = before.is_empty()
                        || before.ends_with(['=', '(', ':', ']', '!', '"', '&'])
                        || before.ends_with("return");
                    let is_data = inside.is_empty()
                        || inside.starts_with(|c: char| c.is_ascii_digit() || "[{(\"'-/#".contains(c));
                    is_placed && (is_data || is_key) || inside.starts_with(['[', '{'])
                }
            };
            if holds_data {
                return Some(start);
            }
            from = start + length.unwrap_or(1);
        }
        None
    }

    /// Takes `text`, the rest of `line`. Once the outermost bracket closes, gives back what follows it.
    pub(in crate::format) fn take<'a>(
        &mut self,
        mut text: &'a str,
        line: &Line<'_>,
        findings: &mut Findings,
    ) -> Result<Option<&'a str>, ReadError> {
        loop {
            if self.in_comment {
                let Some((_, rest)) = text.split_once("*/") else { return Ok(None) };
                (self.in_comment, text) = (false, rest);
            }
            if !self.cut_string.is_empty() {
                let Some(rest) = self.take_string(text, line)? else { return Ok(None) };
                text = rest;
            }
            text = text.trim_start();
            let Some(c) = text.chars().next() else { return Ok(None) };
            let mut rest = &text[c.len_utf8()..];
            if matches!(c, ':' | '=' | '：') {
                if let Some((key, _)) = self.pending.take() {
                    self.tree.key(key.as_str().map_or_else(|| key.to_string(), str::to_owned));
                }
                text = rest.trim_start_matches('>');
                continue;
            }
            // The name in `array([1, 2])` or `new int[]{1, 2}` is no element.
            let is_call = OPENING.contains(&c) || c == '"' || c == '\'';
            let is_name = |value: &Value| {
                value.as_str().is_some_and(|word| word.len() < 20 && word.starts_with(char::is_alphabetic))
            };
            if let Some((value, number)) = self.pending.take().filter(|(value, _)| !(is_call && is_name(value))) {
                self.tree.scalar(value, number, findings);
            }
            match c {
                '#' | '/' if c == '#' || rest.starts_with('/') => {
                    findings.note_extra();
                    return Ok(None);
                }
                '/' if rest.starts_with('*') => {
                    findings.note_extra();
                    (self.in_comment, rest) = (true, &rest[1..]);
                }
                '"' | '\'' => self.cut_string.push(c),
                '“' | '”' | '‘' | '’' => {
                    let (string, after) = rest.split_once(['“', '”', '‘', '’']).unwrap_or((rest, ""));
                    (self.pending, rest) = (Some((string.into(), line.number)), after);
                }
                _ if OPENING.contains(&c) => self.tree.open(line.number)?,
                _ if CLOSING.contains(&c) => {
                    self.tree.close(findings)?;
                    if self.tree.is_closed() {
                        return Ok(Some(rest));
                    }
                }
                _ if ends_word(c) => {}
                _ => {
                    let (word, after) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
                    let value = if word == "null" { Value::Null } else { unicode::folded(word).into() };
                    (self.pending, rest) = (Some((value, line.number)), after);
                }
            }
            text = rest;
        }
    }

    /// Continues the string in `cut_string`, and gives back what follows it. The end of the line ends it too.
    fn take_string<'a>(&mut self, text: &'a str, line: &Line<'_>) -> Result<Option<&'a str>, ReadError> {
        let end = string_end(text, self.cut_string.as_bytes()[0]);
        self.cut_string.push_str(&text[..end.unwrap_or(text.len())]);
        if self.cut_string.len() > limits::LINE {
            return Err(ReadError::line_too_long(line.number));
        }
        if end.is_none() && !line.complete {
            return Ok(None);
        }
        let content = &self.cut_string[1..];
        let unescaped = content.contains('\\').then(|| serde_json::from_str(&format!("\"{content}\"")).ok());
        self.pending = Some((unescaped.flatten().unwrap_or_else(|| content.into()), line.number));
        self.cut_string.clear();
        Ok(end.map(|end| &text[end + 1..]))
    }

    /// The error for input that ends here.
    pub(in crate::format) fn unclosed(&self) -> ReadError {
        ReadError::fatal(
            crate::format::ReadErrorKind::Unsupported,
            Some(self.first_line),
            message!("format-unclosed", line = self.first_line),
        )
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || OPENING.contains(&c) || CLOSING.contains(&c) || ",;:=\"'#/|&\\，、：\u{feff}".contains(c)
}

/// Where the string ends that `text` is the inside of.
fn string_end(text: &str, quote: u8) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + memchr::memchr2(quote, b'\\', text.as_bytes().get(from..)?)?;
        if text.as_bytes()[at] == quote {
            return Some(at);
        }
        from = at + 2;
    }
}

/// The length of `text` up to the bracket that closes its first one.
fn closed_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0_usize, 0);
    while let Some(byte) = text.as_bytes().get(at) {
        at += 1;
        match byte {
            b'"' => at += string_end(&text[at..], b'"').map_or(text.len(), |end| end + 1),
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return Some(at),
            b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}
