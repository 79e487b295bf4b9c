//! Folding the look-alikes of a grid's characters to ASCII.

use std::borrow::Cow;

use unicode_general_category::{GeneralCategory, get_general_category};

/// The ASCII digit with the value of `c`, if `c` is a decimal digit of any script.
pub(crate) fn ascii_digit(c: char) -> Option<char> {
    let is_digit = |code: &u32| char::from_u32(*code).map(get_general_category) == Some(GeneralCategory::DecimalNumber);
    // Unicode encodes decimal digits only in runs of ten from zero up. Some runs follow one another directly.
    let place_in_run = (0..=u32::from(c)).rev().take_while(is_digit).count().checked_sub(1)?;
    char::from_digit(place_in_run as u32 % 10, 10)
}

/// The ASCII character that `c` stands for in a grid, or else `c`.
pub(super) fn fold(c: char) -> char {
    match c {
        '\t' | '\n' | '\r' | ' '..='~' => c,
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '‧' | '。' | '□' | '☐' | '◻' | '○' | '◦' => '.',
        '‐'..='―' | '−' => '-',
        '×' | '✕' => 'x',
        '〇' => '0',
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' | '∣' => '|',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        _ if c.is_whitespace() => ' ',
        _ => ascii_digit(c).unwrap_or(c),
    }
}

/// `text` with full-width forms, box drawing, odd spaces and the like in ASCII, and invisible marks gone.
pub(super) fn folded(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |plain, byte| plain & matches!(byte, b'\t' | b' '..=b'~')) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.trim_end_matches('\0').chars();
    while let Some(c) = chars.next() {
        match c {
            // A terminal's colour code, which ends in a letter.
            '\u{1b}' if chars.as_str().starts_with('[') => _ = chars.find(char::is_ascii_alphabetic),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
            // Word processors make this of three dots.
            '…' => plain.push_str("..."),
            _ => plain.push(fold(c)),
        }
    }
    Cow::Owned(plain)
}
