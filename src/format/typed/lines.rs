//! Lines that hold no cells: comments, rules, headers, and those in which nested data starts.

use super::cells::is_frame;
use super::list::has_run;
use crate::format::csv::DELIMITERS;
use crate::format::token;

/// Whether a line is commented out. `#12` before a whole puzzle is only its number, and `# 5 | 3` a frame.
pub(super) fn is_comment(trimmed: &str) -> bool {
    let Some(rest) = trimmed.strip_prefix('#') else { return trimmed.starts_with("//") };
    let number = rest.split([' ', '\t', ':', ',']).next().unwrap_or_default();
    let is_numbered = number.len() < 10 && number.parse::<u32>().is_ok() && has_run(rest);
    let is_framed = rest.ends_with('#')
        && !rest.contains(|c: char| c.is_alphabetic() && !token::is_cell(c))
        && rest.matches('#').count() >= 3;
    let is_spreadsheet_error = rest.starts_with(|c: char| c.is_ascii_uppercase())
        && rest.matches(DELIMITERS).count() >= 8
        && !rest.contains(' ');
    !is_numbered && !is_framed && !is_spreadsheet_error
}

/// Whether a line is only frame, but for one slip.
pub(super) fn is_rule(trimmed: &str) -> bool {
    let strays = trimmed.chars().filter(|c| !c.is_ascii_punctuation() && !c.is_whitespace()).take(2).count();
    strays == 0 || strays == 1 && trimmed.matches(['-', '=']).count() >= 8
}

/// Whether a line is frame even though it could be read as dashes for blanks.
pub(super) fn is_surely_rule(trimmed: &str) -> bool {
    // A row with a digit has at most eight blanks.
    let is_no_row = || trimmed.matches('-').count() >= 9 || !trimmed.contains(|c: char| c.is_ascii_digit());
    trimmed.contains('+') && trimmed.contains("---") && is_no_row() && is_rule(trimmed)
}

/// Whether a line is the letters or names above the nine columns, a code fence, or the `sep=;` that tells
/// Excel the delimiter.
pub(super) fn is_header(trimmed: &str) -> bool {
    let words: Vec<&str> = trimmed.split(is_frame).filter(|word| !word.is_empty()).take(12).collect();
    trimmed.trim_start_matches('"').strip_prefix("sep=").is_some_and(|rest| !rest.contains(char::is_alphanumeric))
        || trimmed.starts_with("```")
        || (9..=10).contains(&words.len())
            && words.iter().all(|word| word.len() == 1 || word.ends_with(char::is_numeric))
}

/// Where in a line a bracket opens data, and not just one row, an index or a remark.
pub(in crate::format) fn start_of_data(line: &str) -> Option<usize> {
    let mut from = 0;
    // Declarations have a few brackets before the data, never dozens.
    for _ in 0..32 {
        let start = from + memchr::memchr2(b'[', b'{', &line.as_bytes()[from..])?;
        let (before, inside) = (line[..start].trim(), line[start + 1..].trim_start());
        if before.starts_with('#') || before.starts_with("//") || has_run(before) {
            return None;
        }
        let length = closed_length(&line[start..]);
        let holds_data = match length {
            Some(length) => {
                let inside = &line[start + 1..start + length];
                let is_object = before.is_empty() && line[start..].starts_with("{\"") || inside.contains("\"format\"");
                let is_nested = (before.is_empty() || before.ends_with('='))
                    && length > 30
                    && inside.trim_start().starts_with(['[', '"']);
                is_object || is_nested || length > 81 && inside.contains([',', '[', '{', '"', '\'', ';'])
            }
            None => {
                let is_key = inside.split_once(':').is_some_and(|(key, _)| key.chars().all(char::is_alphanumeric));
                let is_placed = before.is_empty()
                    || before.ends_with(['=', '(', ':', ']', '!', '"', '&'])
                    || before.ends_with("return");
                let is_data =
                    inside.is_empty() || inside.starts_with(|c: char| c.is_ascii_digit() || "[{(\"'-/#".contains(c));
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
