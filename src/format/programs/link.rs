//! Finding the links and packed strings among the words of a line.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::game::Refusal;
use crate::format::limits;
use crate::grid::Grid;

/// No link or packed string is shorter: `sudoku.coach/s/1` has 16 characters.
const SHORTEST: usize = 16;

/// A word that may be a link or a packed string.
pub(super) struct Link<'a> {
    /// The word as it stands in the line.
    pub(super) written: &'a str,
    /// The word with its escapes undone.
    pub(super) text: Cow<'a, str>,
    /// The rest of the line, for links that have commas or spaces in them.
    pub(super) rest: &'a str,
}

impl<'a> Link<'a> {
    /// The words of `line` that are long enough and have a letter.
    pub(super) fn all_in(line: &'a str) -> impl Iterator<Item = Self> {
        // Most lines are a puzzle and a short remark, and need no closer look.
        let is_plain = line.as_bytes().first_chunk().is_some_and(|start| Grid::from_line(start).is_some());
        let is_whole = is_plain && line.as_bytes().get(81).is_none_or(|&byte| !belongs(byte));
        let mut rest = if is_whole { &line[81..] } else { line };
        let words = std::iter::from_fn(move || {
            let start = rest.bytes().position(belongs)?;
            let length = rest[start..].bytes().position(|byte| !belongs(byte)).unwrap_or(rest.len() - start);
            // Another link may follow with only a semicolon between them.
            let bytes = &rest.as_bytes()[start..start + length];
            let next_link = memchr::memchr_iter(b';', bytes).find(|&at| bytes[at + 1..].starts_with(b"http"));
            let length = next_link.map_or(length, |at| at + 1);
            let word;
            (word, rest) = rest[start..].split_at(length);
            Some((word, rest))
        });
        // Solo's IDs are shorter where the grid is small, or a killer has no clues.
        let is_long = |word: &str, rest: &str| {
            let is_id = word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(':');
            word.len() >= SHORTEST || is_id && (word.len() > 10 || rest.starts_with(','))
        };
        let words =
            words.filter(move |(word, rest)| is_long(word, rest) && word.bytes().any(|b| b.is_ascii_alphabetic()));
        words.map(|(written, rest)| {
            // The punctuation of the sentence around it, or Markdown's stars.
            let word = written.trim_end_matches(['.', ';', '!', '?', '*']).trim_start_matches(['*', ':', ';', '=']);
            Self { written, text: unescaped(word), rest }
        })
    }

    /// What follows `marker`, where that starts a word. Its case does not matter.
    pub(super) fn after(&self, marker: &str) -> Option<&str> {
        let (bytes, first) = (self.text.as_bytes(), *marker.as_bytes().first()?);
        let is_here = |&at: &usize| {
            let is_marker =
                bytes.get(at..at + marker.len()).is_some_and(|part| part.eq_ignore_ascii_case(marker.as_bytes()));
            is_marker && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric())
        };
        let at = memchr::memchr2_iter(first.to_ascii_lowercase(), first.to_ascii_uppercase(), bytes).find(is_here)?;
        self.text.get(at + marker.len()..)
    }

    /// The value of one part of the query, such as `bd=`.
    pub(super) fn parameter(&self, name: &str) -> Option<&str> {
        self.after(name)?.split(['&', '#']).next()
    }

    /// The text that lz-string packed into base 64 at the start of `tail`, which is the end of this word.
    pub(super) fn unpack_lz_string(&self, tail: &str) -> Result<String, Refusal> {
        // A plus sign may have become a space. What follows the end of the packed text does no harm.
        let rest = unescaped(&self.rest[..self.rest.floor_char_boundary(limits::LZ_STRING)]);
        let symbols = tail.chars().chain(rest.chars()).map_while(|c| match c {
            ' ' => Some('+'),
            '-' => Some('/'),
            _ => (c.is_ascii_alphanumeric() || c == '+' || c == '/').then_some(c),
        });
        // The library wants a character to spare, which is lost with the padding.
        let packed: String = symbols.take(limits::LZ_STRING).chain(['=']).collect();
        match lz_str::decompress_from_base64(&packed) {
            Some(units) if units.len() <= limits::UNPACKED_LINK => Ok(String::from_utf16_lossy(&units)),
            None if packed.len() <= limits::LZ_STRING => Err(Refusal::Damaged),
            _ => Err(Refusal::TooLarge),
        }
    }
}

fn belongs(byte: u8) -> bool {
    byte.is_ascii_graphic()
        && !matches!(byte, b'"' | b'\'' | b'`' | b'<' | b'>' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b',' | b'|')
}

pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// The letters and digits that `text` starts with.
pub(super) fn leading_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}
