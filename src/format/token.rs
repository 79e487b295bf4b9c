//! What stands in one cell's place, and how 81 of those make a puzzle.

use super::error::ReadError;
use super::record::{Item, Record};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::puzzle::Puzzle;
use crate::text::message;

/// What stands in one cell's place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Nothing: a blank, or else padding around a table.
    Empty,
    /// A blank, with the character that marks it.
    Blank(char),
    Clue(Digit),
    /// The player's own digit.
    Entry(Digit),
    Marks(DigitSet),
    /// A label, or a mistake.
    Other(Box<str>),
}

/// Stands in [`Token::Blank`] for `null`, `-1` and their like.
const NULL: char = 'n';

/// Whether `c` is a digit or marks a blank.
pub(super) const fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '-' | '_' | '*' | 'x' | 'X' | '?')
}

impl Token {
    pub(super) fn of_char(c: char) -> Self {
        match Digit::from_char(c) {
            Some(digit) => Self::Clue(digit),
            None if c == ' ' => Self::Empty,
            None if is_cell(c) => Self::Blank(c),
            None => Self::Other(c.to_string().into()),
        }
    }

    /// Reads a word that stands for a single cell.
    pub(super) fn of_word(word: &str) -> Self {
        let word = word.trim();
        let other = || Self::Other(word.into());
        let is_null =
            || ["-1", "-1.0", "null", "none", "nil", "nan", "na"].iter().any(|w| word.eq_ignore_ascii_case(w));
        match *word.as_bytes() {
            [] => Self::Empty,
            [only] => Self::of_char(only.into()),
            [b'u' | b'+', digit] => Digit::from_char(digit.into()).map_or_else(other, Self::Entry),
            // A mask may be written in words.
            _ if word.eq_ignore_ascii_case("true") => Self::of_char('1'),
            _ if word.eq_ignore_ascii_case("false") => Self::of_char('0'),
            _ if is_null() => Self::Blank(NULL),
            [b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] => whole_number(word).map_or_else(other, Self::of_char),
            _ => {
                let group = Some(word.strip_suffix('?').unwrap_or(word)).filter(|group| group.bytes().is_sorted());
                group.and_then(marks).map_or_else(other, Self::Marks)
            }
        }
    }

    /// Reads cells that stand side by side, one character each. `+5` is the player's digit.
    pub(super) fn of_run(run: &str) -> impl Iterator<Item = Self> {
        let mut chars = run.chars().peekable();
        std::iter::from_fn(move || {
            let c = chars.next()?;
            let entry = chars.next_if(|next| c == '+' && matches!(next, '1'..='9')).and_then(Digit::from_char);
            Some(entry.map_or_else(|| Self::of_char(c), Self::Entry))
        })
    }

    /// The number that stands here, 0 included.
    pub(super) fn number(&self) -> Option<usize> {
        match self {
            Self::Blank('0') => Some(0),
            Self::Clue(digit) => Some(digit.get().into()),
            Self::Marks(digits) => Some(digits.iter().fold(0, |number, digit| 10 * number + usize::from(digit.get()))),
            Self::Other(word) => word.parse::<u32>().ok().map(|number| number as usize),
            _ => None,
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        matches!(self, Self::Empty | Self::Blank(_))
    }

    pub(super) fn is_other(&self) -> bool {
        matches!(self, Self::Other(_))
    }
}

/// The digit that a word such as `5.`, `5,0` or `5.000e+00` stands for.
fn whole_number(word: &str) -> Option<char> {
    let (fraction, power) = word[1..].split_once(['e', 'E']).unwrap_or((&word[1..], "+0"));
    let are_zeros = |text: &str, marks: [char; 2]| {
        text.strip_prefix(marks).is_some_and(|zeros| zeros.bytes().all(|byte| byte == b'0'))
    };
    let is_whole = (fraction.is_empty() || are_zeros(fraction, ['.', ','])) && are_zeros(power, ['+', '-']);
    word.chars().next().filter(|_| is_whole)
}

/// The digits of a group of candidates, in which none stands twice.
pub(super) fn marks(group: &str) -> Option<DigitSet> {
    let digits: DigitSet = group.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (digits.len() == group.len()).then_some(digits)
}

/// Makes a puzzle of 81 tokens in reading order, each with the line that it stands on.
pub(super) fn assemble<'a>(tokens: impl Iterator<Item = (&'a Token, u64)>) -> Item {
    let mut puzzle = Puzzle::default();
    let (mut start, mut first_group) = (None, None);
    let (mut groups, mut blanks, mut zeros, mut nulls) = (0, 0, 0, 0);
    for (cell, (token, line)) in Cell::all().zip(tokens) {
        start.get_or_insert(line);
        match token {
            Token::Clue(digit) => puzzle.clues.set(cell, Some(*digit)),
            Token::Entry(digit) => puzzle.entries.set(cell, Some(*digit)),
            Token::Marks(digits) => {
                puzzle.marks_mut()[cell] = *digits;
                groups += 1;
                first_group.get_or_insert((*digits, line));
            }
            Token::Blank('?') => {}
            Token::Blank('0') => zeros += 1,
            Token::Blank(NULL) => nulls += 1,
            Token::Empty | Token::Blank(_) => blanks += 1,
            Token::Other(text) => return Err(ReadError::not_a_cell(line, text)),
        }
    }
    let mut record = Record::new(puzzle, start.unwrap_or(1));
    if zeros > 0 && nulls > zeros && !record.puzzle.clues.values().contains(&9) {
        return Err(ReadError::damaged(record.line, message!("format-counts-from-zero", line = record.line)));
    }
    if let Some((digits, line)) = first_group {
        // Among many blanks, a few groups are slips of the finger and no candidates.
        if groups < blanks + zeros + nulls {
            return Err(ReadError::not_a_cell(line, &digits.iter().map(Digit::to_char).collect::<String>()));
        }
        record.assumption = Some(message!("format-assumed-single-candidates"));
    }
    Ok(record)
}

/// The cells in these rows and columns, if they are all different and it is plain whether they count from 0 or 1.
pub(super) fn cells_at(places: &[[usize; 2]]) -> Option<Vec<Cell>> {
    let has = |number: usize| places.as_flattened().contains(&number);
    let first = (has(0) != has(9)).then_some(usize::from(has(9)))?;
    let cells: Vec<Cell> =
        places.iter().map(|[row, column]| Cell::new(row - first, column - first)).collect::<Option<_>>()?;
    (cells.iter().copied().collect::<CellSet>().len() == cells.len()).then_some(cells)
}
