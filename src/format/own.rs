//! Our own file format: JSON with a format name and a version.

use serde::Serialize;

use super::error::{ReadError, ReadErrorKind};
use super::node::{self, Field, Node};
use super::record::{Item, Record};
use crate::puzzle::{Puzzle, Stored};
use crate::text::message;

pub(super) const FORMAT_NAME: &str = "sudoku-calc";
pub(super) const VERSION: u64 = 1;

/// The fields of a file with one puzzle. A collection has [`COLLECTION`] in place of all but the first two.
const FIELDS: [&str; 10] =
    ["format", "version", "name", "clues", "entries", "marks", "pencil", "colours", "hints", "solution"];
pub(super) const COLLECTION: &str = "puzzles";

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

pub(super) fn is_own(fields: &[Field]) -> bool {
    node::find(fields, "format").and_then(Node::as_str) == Some(FORMAT_NAME)
}

/// Whether an object has only the fields of one puzzle.
pub(super) fn has_only_known_fields(node: &Node) -> bool {
    node.fields().iter().all(|(key, _)| FIELDS.contains(&key.as_str()))
}

/// The puzzles of one of our files.
pub(super) fn read(file: &Node) -> Vec<Item> {
    if let Err(error) = check_version(file.get("version")) {
        return vec![Err(error)];
    }
    match file.get(COLLECTION).filter(|list| list.word().is_none() && list.fields().is_empty()) {
        Some(list) => list.elements().iter().map(record).collect(),
        None => vec![record(file)],
    }
}

/// Refuses a file whose `version` field is missing or newer than this program.
pub(super) fn check_version(version: Option<&Node>) -> Result<(), ReadError> {
    let (kind, cause) = match version.and_then(|version| version.word()?.parse::<f64>().ok()) {
        Some(number) if number == VERSION as f64 => return Ok(()),
        Some(number) if number > VERSION as f64 => {
            (ReadErrorKind::Unsupported, message!("format-json-newer", found = number.to_string(), known = VERSION))
        }
        _ => (ReadErrorKind::Damaged, message!("format-json-no-version")),
    };
    Err(ReadError::fatal(kind, None, cause))
}

/// The puzzle that an object holds.
pub(super) fn record(object: &Node) -> Item {
    let stored = object.deserialize::<Stored>().map_err(|_| message!("format-json-fields"));
    let line = object.line;
    match stored.and_then(Stored::into_puzzle) {
        Ok(puzzle) => Ok(Record::new(puzzle, line)),
        Err(cause) => Err(ReadError::damaged(line, message!("format-json-damaged", line = line, cause = cause))),
    }
}
