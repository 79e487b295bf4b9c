//! What SadMan's and SudoCue's `.sdk` files have beside their rows: a header, and sections in square brackets.

use crate::format::token;
use crate::grid::Cell;
use crate::puzzle::Puzzle;

/// What the next rows mean.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::format) enum Section {
    #[default]
    None,
    Puzzle,
    /// The clues together with the player's digits.
    State,
    /// Pencil marks, of which so many rows have been read.
    Marks(usize),
    /// They only look like a grid.
    Colours,
}

impl Section {
    pub(in crate::format) fn opened_by(line: &str) -> Option<Self> {
        match line.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::Marks(0)),
            "colours" | "colors" => Some(Self::Colours),
            _ => None,
        }
    }

    /// Tells whether `line` is a row of pencil marks, and then puts them in `puzzle`.
    pub(in crate::format) fn take_marks(&mut self, line: &str, puzzle: Option<&mut Puzzle>) -> bool {
        let (Self::Marks(row @ ..9), Some(puzzle), true) = (*self, puzzle, line.contains(',')) else { return false };
        for (cell, group) in (0..9).filter_map(|column| Cell::new(row, column)).zip(line.split(',')) {
            puzzle.marks[cell] = token::marks(group.trim()).unwrap_or_default();
        }
        *self = Self::Marks(row + 1);
        true
    }
}

/// The letter of a header line, and its text. `#Daily` and `#DAILY` are comments, but `#DSunday` is a header.
fn header(line: &str) -> Option<(char, &str)> {
    let mut chars = line.strip_prefix('#')?.chars();
    let (letter, text) = (chars.next().filter(char::is_ascii_uppercase)?, chars.as_str());
    let word = text.split(' ').next().unwrap_or_default();
    let goes_on = word.starts_with(char::is_lowercase)
        || word.starts_with(char::is_uppercase) && !word.contains(char::is_lowercase) && word.len() > 1;
    (!goes_on).then_some((letter, text))
}

/// The description, if `line` is the header line that has it.
pub(in crate::format) fn description(line: &str) -> Option<&str> {
    header(line).and_then(|(letter, text)| (letter == 'D').then_some(text))
}

/// Whether `line` is a header line. After a description, any comment that starts with a capital is.
pub(in crate::format) fn is_header(line: &str, follows_description: bool) -> bool {
    header(line).is_some() || follows_description && matches!(line.as_bytes(), [b'#', b'A'..=b'Z', ..])
}
