//! Our own file format: JSON with a format name and a version.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Puzzle, ReadError, Record};
use crate::puzzle::Stored;
use crate::text::message;

pub(super) const FORMAT_NAME: &str = "sudoku-calc";
pub(super) const VERSION: u64 = 1;

/// The fields of a file with one puzzle. A collection has `puzzles` in place of the last six.
pub(super) const FIELDS: [&str; 8] = ["format", "version", "name", "clues", "entries", "marks", "pencil", "solution"];

/// A file with one puzzle.
#[derive(Serialize)]
struct Single<'a> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    puzzle: &'a Puzzle,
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
    Err(ReadError::fatal(crate::format::ReadErrorKind::Unsupported, None, cause))
}

/// The puzzle that an object starting on `line` holds.
pub(super) fn record(fields: Map<String, Value>, line: u64) -> Result<Record, ReadError> {
    let stored = Stored::deserialize(Value::Object(fields)).map_err(|_| message!("format-json-fields"));
    match stored.and_then(Stored::into_puzzle) {
        Ok(puzzle) => Ok(Record::new(puzzle, line)),
        Err(cause) => Err(ReadError::damaged(line, message!("format-json-damaged", line = line, cause = cause))),
    }
}
