//! Our own file format: JSON with a format name and a version.

use serde::Serialize;

use super::error::{ReadError, ReadErrorKind};
use super::node::Node;
use super::record::{Item, Record};
use crate::puzzle::{Puzzle, Stored};
use crate::rules::Draft;
use crate::text::{Message, message, one_line};

pub(super) const FORMAT_NAME: &str = "sudoku-calc";
/// The version of classics, and that of everything else. The first release would solve anything as a classic.
pub(super) const CLASSIC_VERSION: u64 = 1;
pub(super) const VERSION: u64 = 2;

/// The fields of a puzzle. All but the first four and the last are found in nobody else's files beside `clues`.
const FIELDS: [&str; 18] = [
    "format",
    "version",
    "name",
    "clues",
    "entries",
    "marks",
    "pencil",
    "corner_marks",
    "marked",
    "seconds",
    "colours",
    "hints",
    "solution",
    "rules_text",
    "unread_rules",
    "drawings",
    "answer",
    "rules",
];

/// A file with one puzzle.
#[derive(Serialize)]
struct Single<'a> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    puzzle: &'a Puzzle,
}

/// The lowest version that a puzzle can be saved in.
pub(super) fn version_for(puzzle: &Puzzle) -> u64 {
    let is_classic = puzzle.rules.is_classic() && puzzle.drawings.is_empty() && puzzle.unread_rules.is_empty();
    if is_classic && !puzzle.proves_to_lack_a_rule() { CLASSIC_VERSION } else { VERSION }
}

/// The whole text of a file with one puzzle.
pub(super) fn single(puzzle: &Puzzle) -> String {
    // Only a map whose keys are no strings can fail to serialize, and there is none.
    serde_json::to_string_pretty(&Single { format: FORMAT_NAME, version: version_for(puzzle), puzzle })
        .unwrap_or_default()
        + "\n"
}

/// The same on one line, without a newline.
pub(crate) fn single_line(puzzle: &Puzzle) -> String {
    serde_json::to_string(&Single { format: FORMAT_NAME, version: version_for(puzzle), puzzle }).unwrap_or_default()
}

/// The puzzles of `file`, if it is one of ours.
pub(super) fn read(file: &Node) -> Option<Vec<Item>> {
    if file.get_str("format") != Some(FORMAT_NAME) {
        // In a collection whose keys were reordered, the format's name may be yet to come.
        let is_known = |field: &Node| FIELDS.contains(&field.key.as_str());
        let has_work = || FIELDS[4..14].iter().any(|key| file.get(key).is_some());
        let is_ours = file.get_str("clues").is_some() && file.members().iter().all(is_known) && has_work();
        return is_ours.then(|| record(file)).filter(Result::is_ok).map(|item| vec![item]);
    }
    let refusal = |kind: ReadErrorKind, cause: Message| Err(ReadError::fatal(kind, None, cause));
    let no_version = || refusal(ReadErrorKind::Damaged, message!("format-json-no-version"));
    let is_known = |number: f64| (CLASSIC_VERSION..=VERSION).any(|version| version as f64 == number);
    let list = file.get("puzzles").filter(|list| list.is_list());
    let records = list.into_iter().flat_map(Node::members).map(record);
    Some(match file.get("version").map(|version| version.word()?.parse::<f64>().ok()) {
        Some(Some(number)) if number > VERSION as f64 => {
            let cause = message!("format-json-newer", found = number.to_string(), known = VERSION);
            vec![refusal(ReadErrorKind::Unsupported, cause)]
        }
        Some(Some(number)) if is_known(number) && list.is_some() => records.collect(),
        Some(Some(number)) if is_known(number) => vec![record(file)],
        Some(_) => vec![no_version()],
        // The version of a long collection may stand at its end, which has not been read yet.
        None => records.chain([no_version()]).collect(),
    })
}

/// The puzzle that an object holds.
fn record(object: &Node) -> Item {
    let stored =
        object.deserialize::<Stored>().map_err(|_| match object.get("rules").map(Node::deserialize::<Draft>) {
            Some(Err(error)) => message!("format-json-rules", cause = one_line(&error.to_string(), 100)),
            _ => message!("format-json-fields"),
        });
    let line = object.line;
    match stored.and_then(Stored::into_puzzle) {
        Ok(puzzle) => Ok(Record::new(puzzle, line)),
        Err(cause) => Err(ReadError::damaged(line, message!("format-json-damaged", line = line, cause = cause))),
    }
}
