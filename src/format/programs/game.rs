//! What the readers of all programs share: filling in a game, and saying why there is none.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::format::error::{ReadError, ReadErrorKind, Unusable};
use crate::format::limits;
use crate::format::node::Node;
use crate::format::record::{Item, Record};
use crate::format::variant::{self, Variant};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Size};
use crate::puzzle::Puzzle;
use crate::text::{excerpt, message};

/// A game, or why there is none.
pub(in crate::format) type Game = Result<Puzzle, Refusal>;

pub(in crate::format) enum Refusal {
    Damaged,
    /// The length of the grid's side.
    OtherSize(usize),
    /// With the game without them, if that could be read.
    Rules(Unusable, Option<Box<Puzzle>>),
    /// What stands for the digits.
    OtherSymbols(String),
    OnlyId,
    TooLarge,
}

impl From<serde_json::Error> for Refusal {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

/// Gives a game further `rules`, or refuses it if they cannot be used.
pub(super) fn with_rules(game: Game, rules: impl IntoIterator<Item = Variant>) -> Game {
    let mut puzzle = match game {
        // It is refused again below, but with all of its rules.
        Err(Refusal::Rules(Unusable::Impossible(_), Some(puzzle))) => *puzzle,
        game => game?,
    };
    match variant::add(&mut puzzle, rules) {
        Ok(()) => Ok(puzzle),
        Err(why) => Err(Refusal::Rules(why, Some(Box::new(puzzle)))),
    }
}

/// Refuses a game that has a rule that cannot hold.
pub(super) fn unless_faulty(puzzle: Puzzle) -> Game {
    match puzzle.rules.fault().map(|fault| fault.message.clone()) {
        Some(cause) => Err(Refusal::Rules(Unusable::Impossible(cause), Some(Box::new(puzzle)))),
        None => Ok(puzzle),
    }
}

/// The refusal of a kind of puzzle of which nothing is read.
pub(super) fn unknown_kind(name: &str) -> Refusal {
    Refusal::Rules(Unusable::OnlyNamed(vec![variant::other_name(name)]), None)
}

pub(super) fn size(side: usize) -> Result<Size, Refusal> {
    Size::new(side).ok_or(if side == 0 { Refusal::Damaged } else { Refusal::OtherSize(side) })
}

/// The game of `program` that starts on `line`, as the reader yields it.
pub(super) fn item(game: Game, program: &'static str, line: u64) -> Item {
    let (kind, message) = match game {
        Ok(puzzle) => return Ok(record(puzzle, line)),
        Err(Refusal::OtherSize(size)) => return Err(ReadError::other_size(line, size)),
        Err(Refusal::Rules(why, puzzle)) => {
            return Err(ReadError::unusable(line, why, puzzle.map(|puzzle| record(*puzzle, line).puzzle)));
        }
        Err(Refusal::Damaged) => {
            (ReadErrorKind::Damaged, message!("format-program-damaged", line = line, program = program))
        }
        Err(Refusal::OtherSymbols(symbols)) => {
            let symbols = excerpt(&symbols);
            (ReadErrorKind::Unsupported, message!("format-other-symbols", line = line, symbols = symbols))
        }
        Err(Refusal::OnlyId) => (ReadErrorKind::OnlyId, message!("format-only-id", line = line, program = program)),
        Err(Refusal::TooLarge) => {
            (ReadErrorKind::TooLarge, message!("format-link-too-large", line = line, program = program))
        }
    };
    Err(ReadError::record(kind, line, message))
}

/// Programs keep things that they do not show: the player's digit under a clue, and marks under a digit.
fn record(mut puzzle: Puzzle, line: u64) -> Record {
    puzzle.entries = puzzle.entries.restricted_to(puzzle.clues.blanks());
    for cell in puzzle.digits().filled() {
        puzzle.marks_mut()[cell] = DigitSet::EMPTY;
    }
    puzzle.rules_text = puzzle.rules_text.trim().chars().take(limits::RULES_TEXT).collect();
    puzzle.answer = puzzle.answer.filter(|_| puzzle.has_unread_rules());
    let name = std::mem::take(&mut puzzle.name);
    Record::new(puzzle, line).named(&name)
}

pub(super) fn typed<T: DeserializeOwned>(node: &Node) -> Result<T, Refusal> {
    Ok(node.deserialize()?)
}

/// The size of a square of rows.
pub(super) fn size_of_rows<T>(rows: &[Vec<T>]) -> Result<Size, Refusal> {
    if rows.iter().all(|row| row.len() == rows.len()) { size(rows.len()) } else { Err(Refusal::Damaged) }
}

/// A small number, which may be written as a string. Nothing at all is 0.
pub(super) fn number(value: &Value) -> Result<u8, Refusal> {
    let number = match value {
        Value::Null => Some(0.0),
        Value::String(text) if text.is_empty() => Some(0.0),
        Value::String(text) => {
            text.parse().ok().or_else(|| Size::LARGEST.digit_from_char(text.parse().ok()?).map(|d| d.get().into()))
        }
        other => other.as_f64(),
    };
    number.filter(|&number| f64::from(number as u8) == number).map(|number| number as u8).ok_or(Refusal::Damaged)
}

/// The grid of a value for each cell. The value 0 is a blank.
pub(super) fn grid_of_values(size: Size, values: &[u8]) -> Result<Grid, Refusal> {
    let mut puzzle = Puzzle::from(Grid::empty(size));
    size.cells().zip(values).try_for_each(|(cell, &value)| place(&mut puzzle, cell, value, true))?;
    if values.len() == size.area() { Ok(puzzle.clues) } else { Err(Refusal::Damaged) }
}

/// Sets a clue or the player's digit. The value 0 is a blank.
pub(super) fn place(puzzle: &mut Puzzle, cell: Cell, value: u8, is_clue: bool) -> Result<(), Refusal> {
    let grid = if is_clue { &mut puzzle.clues } else { &mut puzzle.entries };
    grid.set(cell, if value == 0 { None } else { Some(digit_in(grid.size(), value)?) });
    Ok(())
}

pub(super) fn digit(value: u8) -> Result<Digit, Refusal> {
    digit_in(Size::CLASSIC, value)
}

pub(super) fn digit_in(size: Size, value: u8) -> Result<Digit, Refusal> {
    size.digit(value).ok_or(Refusal::Damaged)
}

/// The digits in a list of numbers.
pub(super) fn digits_in(size: Size, list: &Value) -> Result<DigitSet, Refusal> {
    elements(list).iter().map(|value| digit_in(size, number(value)?)).collect()
}

/// The elements of a list. Anything else has none.
pub(super) fn elements(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A string, or a number as it is written. Anything else is empty.
pub(super) fn text_of(value: &Value) -> String {
    if value.is_number() { value.to_string() } else { value.as_str().unwrap_or_default().trim().to_owned() }
}

pub(super) fn cell(row: usize, column: usize) -> Result<Cell, Refusal> {
    Cell::new(row, column).ok_or(Refusal::Damaged)
}

/// Reads 81 digits with `0`, `.`, `_` or `-` for a blank.
pub(super) fn grid(text: &str) -> Result<Grid, Refusal> {
    text.trim().replace(['_', '-'], ".").parse().map_err(|_| Refusal::Damaged)
}

/// The marks of a mask in which bit 0 stands for the digit 1.
pub(super) fn marks_of_mask(mask: u16) -> Result<DigitSet, Refusal> {
    Some(DigitSet::from_bits(mask)).filter(|marks| marks.bits() == mask).ok_or(Refusal::Damaged)
}

/// Sets the marks of a program that stores strikes: every legal candidate but those.
pub(super) fn mark_all_but(puzzle: &mut Puzzle, struck: impl IntoIterator<Item = (Cell, Digit)>) {
    *puzzle.marks_mut() = Candidates::of(&puzzle.digits());
    for (cell, digit) in struck {
        puzzle.marks_mut()[cell].remove(digit);
    }
}

/// The digits on show that are no clues.
pub(super) fn shown_entries(puzzle: &Puzzle) -> Grid {
    puzzle.shown().restricted_to(puzzle.clues.blanks())
}

/// The marks on show, which are those of the blank cells.
pub(super) fn shown_marks(puzzle: &Puzzle) -> Candidates {
    let mut marks = puzzle.marks();
    for cell in puzzle.shown().filled() {
        marks[cell] = DigitSet::EMPTY;
    }
    marks
}
