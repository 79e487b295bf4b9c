//! Our own file format: JSON with a format name and a version.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Puzzle, ReadError, Record, slot};
use crate::grid::{Cell, Digit, Grid};
use crate::text::{Message, message};

pub(super) const FORMAT_NAME: &str = "sudoku-calc";
pub(super) const VERSION: u64 = 1;

/// The fields of a file with one puzzle. A collection has `puzzles` in place of the last five.
pub(super) const FIELDS: [&str; 7] = ["format", "version", "name", "clues", "entries", "marks", "solution"];

/// A puzzle as it stands in the file. What is empty is left out.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    clues: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    /// From a cell such as `r1c2` to its digits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    marks: Option<BTreeMap<String, String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
}

/// A file with one puzzle.
#[derive(Serialize)]
struct Single<'a> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    puzzle: &'a Puzzle,
}

impl From<Puzzle> for Stored {
    /// Leaves out what could not be read back: an entry under a clue, a solution that does not fit.
    fn from(puzzle: Puzzle) -> Self {
        let entries = puzzle.entries.restricted_to(!puzzle.clues.filled());
        let marked = Cell::all().filter(|&cell| !puzzle.marks[cell].is_empty());
        let marks: BTreeMap<String, String> =
            marked.map(|cell| (cell.to_string(), puzzle.marks[cell].iter().map(Digit::to_char).collect())).collect();
        Self {
            name: Some(puzzle.name).filter(|name| !name.is_empty()),
            clues: puzzle.clues.to_string(),
            entries: (entries != Grid::EMPTY).then(|| entries.to_string()),
            marks: Some(marks).filter(|marks| !marks.is_empty()),
            solution: puzzle.solution.filter(|grid| grid.solves(&puzzle.clues)).map(|grid| grid.to_string()),
        }
    }
}

impl TryFrom<Stored> for Puzzle {
    type Error = Message;

    fn try_from(stored: Stored) -> Result<Self, Message> {
        let grid = |field: &str, text: &str| {
            text.trim().parse::<Grid>().map_err(|_| message!("format-json-not-a-grid", field = field))
        };
        let mut puzzle = Self::from(grid("clues", &stored.clues)?);
        puzzle.name = stored.name.unwrap_or_default();
        puzzle.entries = stored.entries.map_or(Ok(Grid::EMPTY), |text| grid("entries", &text))?;
        puzzle.solution = stored.solution.map(|text| grid("solution", &text)).transpose()?;
        for (name, group) in stored.marks.unwrap_or_default() {
            let (cell, digits) = cell_named(&name).zip(slot::marks(&group)).ok_or(message!("format-json-marks"))?;
            puzzle.marks[cell] = digits;
        }
        if let Some(cell) = (puzzle.clues.filled() & puzzle.entries.filled()).first() {
            return Err(message!("format-json-entry-on-clue", cell = cell));
        }
        if puzzle.solution.is_some_and(|solution| !solution.solves(&puzzle.clues)) {
            return Err(message!("format-json-wrong-solution"));
        }
        Ok(puzzle)
    }
}

fn cell_named(name: &str) -> Option<Cell> {
    let [b'r', row, b'c', column] = *name.as_bytes() else { return None };
    Cell::new(Digit::from_char(row.into())?.index(), Digit::from_char(column.into())?.index())
}

/// The whole text of a file with one puzzle.
pub(super) fn single(puzzle: &Puzzle) -> String {
    // Only a map whose keys are no strings can fail to serialize, and there is none.
    serde_json::to_string_pretty(&Single { format: FORMAT_NAME, version: VERSION, puzzle }).unwrap_or_default() + "\n"
}

/// The same on one line, without a newline.
pub(crate) fn single_line(puzzle: &Puzzle) -> String {
    serde_json::to_string(&Single { format: FORMAT_NAME, version: VERSION, puzzle }).unwrap_or_default()
}

/// Refuses a file whose `version` field is missing or newer than this program.
pub(super) fn check_version(version: Option<&Value>) -> Result<(), ReadError> {
    let number = version.and_then(|value| value.as_f64().or_else(|| value.as_str()?.parse().ok()));
    let cause = match number {
        Some(number) if number == VERSION as f64 => return Ok(()),
        Some(number) if number > VERSION as f64 => {
            message!("format-json-newer", found = number.to_string(), known = VERSION)
        }
        _ => message!("format-json-no-version"),
    };
    Err(ReadError::fatal(None, cause))
}

/// The puzzle that an object starting on `line` holds.
pub(super) fn record(fields: Map<String, Value>, line: u64) -> Result<Record, ReadError> {
    let stored = Stored::deserialize(Value::Object(fields)).map_err(|_| message!("format-json-fields"));
    match stored.and_then(Puzzle::try_from) {
        Ok(puzzle) => Ok(Record::new(puzzle, line)),
        Err(cause) => Err(ReadError::damaged(line, message!("format-json-damaged", line = line, cause = cause))),
    }
}
