//! The cells of a grid that is not 9×9, as words or characters. Such a grid must look like a puzzle, since its shape
//! alone may as well be that of a damaged 9×9 grid or of any table.

use super::pairing::{clashing_in_lines, has_one_solution};
use super::record::Record;
use super::token::Token;
use crate::grid::{Digit, DigitSet, Grid, Size};
use crate::puzzle::Puzzle;
use crate::text::message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Blank,
    Number(u8),
    /// Counted from 0 for A.
    Letter(u8),
}

impl Symbol {
    pub(super) fn of(word: &str) -> Option<Self> {
        match (word.as_bytes(), Token::of_word(word)) {
            (_, Token::Blank('0')) => Some(Self::Number(0)),
            (b".." | b"--" | b"__", _) | (_, Token::Empty | Token::Blank(_)) => Some(Self::Blank),
            (_, Token::Clue(digit)) => Some(Self::Number(digit.get())),
            (&[letter], _) if letter.is_ascii_alphabetic() => Some(Self::Letter(letter.to_ascii_uppercase() - b'A')),
            _ => word.strip_suffix(".0").unwrap_or(word).parse().ok().map(Self::Number),
        }
    }

    /// What it stands for where A is 10.
    pub(super) fn value(self) -> Option<usize> {
        match self {
            Self::Blank => None,
            Self::Number(number) => Some(number.into()),
            Self::Letter(index) => Some(usize::from(index) + 10),
        }
    }
}

/// Each character as a word.
pub(super) fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

/// The puzzle that a word for each cell makes. Digits above 9 may be 10 to 16 or A to G, and the digits may be 0 to F
/// or A to P.
pub(super) fn record(words: &[impl AsRef<str>], line: u64) -> Option<Record> {
    Size::with_area(words.len()).filter(|&size| size != Size::CLASSIC).and_then(|_| record_of_any_size(words, line))
}

/// The digits of such a puzzle, which may also be 9×9.
#[cfg(feature = "picture")]
pub(crate) fn grid_of_words(words: &[String]) -> Option<Grid> {
    record_of_any_size(words, 1).map(|record| record.puzzle.clues)
}

fn record_of_any_size(words: &[impl AsRef<str>], line: u64) -> Option<Record> {
    let size = Size::with_area(words.len())?;
    let symbols: Vec<Symbol> = words.iter().map(|word| Symbol::of(word.as_ref())).collect::<Option<_>>()?;
    let has = |is_wanted: fn(&Symbol) -> bool| symbols.iter().any(is_wanted);
    if has(|symbol| matches!(symbol, Symbol::Letter(_))) && has(|symbol| matches!(symbol, Symbol::Number(10..))) {
        return None;
    }
    let are_letters =
        !has(|symbol| matches!(symbol, Symbol::Number(1..))) && has(|symbol| matches!(symbol, Symbol::Letter(7..)));
    let value = |symbol: &Symbol| match *symbol {
        Symbol::Letter(index) if are_letters => Some(usize::from(index) + 1),
        other => other.value(),
    };
    let (top, zeros) = (symbols.iter().filter_map(value).max(), symbols.iter().filter(|s| value(s) == Some(0)).count());
    // A large grid without a large digit is a 9×9 one with something around it.
    if size > Size::CLASSIC && matches!(top, Some(1..=9)) {
        return None;
    }
    let counts_from_zero =
        !are_letters && (1..=size.side()).contains(&zeros) && top.is_some_and(|top| (10..size.side()).contains(&top));
    let mut grid = Grid::empty(size);
    for (cell, value) in size.cells().zip(symbols.iter().map(value)) {
        if let Some(value @ 1..) = value.map(|value| value + usize::from(counts_from_zero)) {
            grid.set(cell, Some(size.digit(value.try_into().ok()?)?));
        }
    }
    let record = looks_like_a_puzzle(&grid).then(|| Record::new(grid, line))?;
    Some(if counts_from_zero { record.assuming(message!("format-assumed-from-zero")) } else { record })
}

/// The same for a grid of candidates, in which a single digit is a clue unless a question mark follows it.
pub(super) fn record_with_marks(words: &[impl AsRef<str>], line: u64) -> Option<Record> {
    let size = Size::with_area(words.len()).filter(|&size| size != Size::CLASSIC)?;
    let mut puzzle = Puzzle::from(Grid::empty(size));
    for (cell, word) in size.cells().zip(words.iter().map(AsRef::as_ref)) {
        let group = word.strip_suffix('?').unwrap_or(word);
        let digits: Vec<Digit> = group.chars().map(|c| size.digit_from_char(c)).collect::<Option<_>>()?;
        match digits[..] {
            [digit] if group == word => puzzle.clues.set(cell, Some(digit)),
            _ if digits.is_sorted_by(|a, b| a < b) => puzzle.marks_mut()[cell] = DigitSet::from_iter(digits),
            _ => return None,
        }
    }
    let record = looks_like_a_puzzle(&puzzle.clues).then(|| Record::new(puzzle, line))?;
    Some(record.assuming(message!("format-assumed-single-candidates")))
}

/// Whether the digits are no mask, and clash no more than a slip or two explain.
fn looks_like_a_puzzle(grid: &Grid) -> bool {
    let (filled, clashing) = (grid.filled(), clashing_in_lines(grid).len());
    let is_mask = filled.len() > 1 && grid.digits().all(|(_, digit)| digit.get() == 1);
    let most_clashing = if grid.blanks().is_empty() { 0 } else { (filled.len() / 10).max(3).min(filled.len() / 2) };
    !is_mask && clashing <= most_clashing
}

/// The puzzle of cells on one line, where nothing shows that none are lost.
///
/// Fewer than 81 must keep the rules. If they could be either end of a 9×9 puzzle, they must have one solution too.
pub(super) fn record_in_line(words: &[impl AsRef<str>], line: u64) -> Option<Record> {
    let record = record(words, line)?;
    let grid = record.puzzle.clues;
    let fits_classic_from = |start: usize| {
        let mut values = [0; 81];
        grid.digits().for_each(|(cell, digit)| values[start + grid.size().position(cell)] = digit.get());
        Grid::from_values(values).is_some_and(|classic| !classic.has_conflict())
    };
    let may_be_cut = || [0, 81 - words.len()].into_iter().any(fits_classic_from);
    (grid.size() > Size::CLASSIC || !grid.has_conflict() && (!may_be_cut() || has_one_solution(&grid)))
        .then_some(record)
}
