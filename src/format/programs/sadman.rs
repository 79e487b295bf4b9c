//! What SadMan's and SudoCue's `.sdk` files have beside their rows: a header, and sections in square brackets.

use crate::format::found::{Found, Role};
use crate::format::record::Record;
use crate::format::token;
use crate::grid::Cell;
use crate::puzzle::Puzzle;

#[derive(Default)]
pub(in crate::format) struct Sections {
    /// What the next grid is, and how many of its rows have been taken here.
    open: Option<(Role, usize)>,
    has_begun: bool,
}

fn role_under(heading: &str) -> Option<Role> {
    match heading.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
        "puzzle" => Some(Role::Clues),
        "state" => Some(Role::Progress),
        "pencilmarks" => Some(Role::Notes),
        "colours" | "colors" => Some(Role::Aside),
        _ => None,
    }
}

impl Sections {
    pub(in crate::format) fn is_heading(line: &str) -> bool {
        role_under(line).is_some()
    }

    pub(in crate::format) fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// What a grid that has just been read is, if it stood under a heading.
    pub(in crate::format) fn role_of_grid(&mut self) -> Option<Role> {
        self.open.take().map(|(role, _)| role)
    }

    /// Tells whether `text` is a heading, or a row of pencil marks or of colours.
    pub(in crate::format) fn take(&mut self, text: &str, line: u64, found: &mut Vec<Found>) -> bool {
        if let Some(role) = role_under(text) {
            *self = Self { open: Some((role, 0)), has_begun: true };
            return true;
        }
        match self.open {
            Some((Role::Notes, row)) if text.contains(',') => {
                let mut notes = Puzzle::default();
                for (cell, group) in (0..9).filter_map(|column| Cell::new(row, column)).zip(text.split(',')) {
                    notes.marks_mut()[cell] = token::marks(group.trim()).unwrap_or_default();
                }
                found.push(Found::Grid(Role::Notes.of(Ok(Record::new(notes, line)))));
            }
            Some((Role::Aside, _)) if text.len() < 40 => {}
            _ => return false,
        }
        self.open = self.open.map(|(role, row)| (role, row + 1)).filter(|&(_, row)| row < 9);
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
