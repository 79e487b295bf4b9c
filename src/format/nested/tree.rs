//! Lists and objects as they open and close. Each is boiled down to its puzzles at once, so that a
//! collection of any length passes through.

use serde_json::{Map, Value};

use super::shapes::{self, Cells};
use crate::format::findings::{Findings, is_full, is_solution};
use crate::format::text::names_solution;
use crate::format::{Layout, ReadError, Record, json, limits};
use crate::grid::Grid;
use crate::text::message;

/// No list with more elements is a grid, so no more are kept.
const MOST_ELEMENTS: usize = 1000;
/// An object with more grids is a collection, and not one puzzle in several states.
const MOST_GRIDS: usize = 8;

const CLUE_KEYS: [&str; 9] = ["puzzle", "clue", "given", "initial", "original", "start", "quiz", "question", "mission"];
const OTHER_KEYS: [&str; 10] =
    ["notes", "marks", "candidates", "colors", "colours", "history", "undo", "steps", "cages", "regions"];
const NAME_KEYS: [&str; 4] = ["name", "title", "comment", "description"];

#[derive(Default)]
pub(super) struct Tree {
    open: Vec<Node>,
    /// Whether a partly filled grid has been found.
    has_puzzle: bool,
}

/// A list or an object; it is an object once it has had a key.
#[derive(Default)]
struct Node {
    line: u64,
    /// The key of the value that is being read.
    key: Option<String>,
    fields: Map<String, Value>,
    /// The grids among an object's values, with their keys.
    grids: Vec<(String, Result<Record, ReadError>)>,
    words: Vec<(String, u64)>,
    rows: Vec<Cells>,
}

fn is_one_of(key: &str, words: &[&str]) -> bool {
    let key = key.to_ascii_lowercase();
    words.iter().any(|word| key.contains(word))
}

/// Whether a key is one under which lists only look like grids.
fn is_for_other_data(key: &str) -> bool {
    is_one_of(key, &OTHER_KEYS) && !is_one_of(key, &["benchmarks", "bookmarks"])
}

impl Tree {
    pub(super) fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    pub(super) fn open(&mut self, line: u64) -> Result<(), ReadError> {
        if self.open.len() == limits::NESTING {
            return Err(ReadError::too_deep(line));
        }
        self.open.push(Node { line, ..Node::default() });
        Ok(())
    }

    pub(super) fn key(&mut self, key: String) {
        if let Some(node) = self.open.last_mut() {
            node.key = Some(key);
        }
    }

    /// Whether this is one of our own files, as far as has been read.
    fn is_own(&self) -> bool {
        self.open.first().is_some_and(Node::is_own)
    }

    pub(super) fn scalar(&mut self, value: Value, line: u64, findings: &mut Findings) {
        let string = value.as_str().unwrap_or("null");
        let records = if self.is_own() { Vec::new() } else { shapes::in_string(string, line) };
        let is_grid = !records.is_empty();
        for record in records {
            self.take_grid(record, findings);
        }
        let Some(node) = self.open.last_mut() else { return };
        match node.key.take() {
            Some(key) if node.fields.len() < MOST_ELEMENTS => drop(node.fields.insert(key, value)),
            None if node.words.len() < MOST_ELEMENTS && !is_grid => node.words.push((string.to_owned(), line)),
            _ => {}
        }
    }

    pub(super) fn close(&mut self, findings: &mut Findings) -> Result<(), ReadError> {
        let is_own = self.is_own();
        let Some(mut node) = self.open.pop() else { return Ok(()) };
        if is_own {
            return self.close_own(node, findings);
        }
        findings.note_extra();
        if !node.fields.is_empty() || !node.grids.is_empty() {
            self.close_object(&mut node, findings);
            // It may be the pencil marks of one of our files whose keys were sorted.
            if let Some((parent, key)) =
                self.open.last_mut().and_then(|parent| parent.key.take().map(|key| (parent, key)))
                && key == "marks"
            {
                parent.fields.insert(key, Value::Object(node.fields));
            }
            return Ok(());
        }
        let found = if node.words.is_empty() || node.rows.len() > 3 {
            Ok(shapes::in_rows(&node.rows))
        } else {
            shapes::in_words(&node.words)
        };
        let row = match found {
            Ok(Some(record)) => {
                self.take_grid(record, findings);
                None
            }
            // Brackets around a single row, as in `array([1, 2])`, change nothing.
            Ok(None) if node.rows.len() == 1 => node.rows.pop(),
            Ok(None) => None,
            Err(cells) => Some(cells),
        };
        if let Some(parent) = self.open.last_mut()
            && parent.key.take().is_none()
            && parent.rows.len() < MOST_ELEMENTS
        {
            parent.rows.extend(row.filter(|row| row.tokens.len() <= 25));
        }
        Ok(())
    }

    fn close_own(&mut self, node: Node, findings: &mut Findings) -> Result<(), ReadError> {
        let in_collection = self.open.first().is_some_and(|root| root.key.as_deref() == Some("puzzles"));
        match self.open.as_mut_slice() {
            [] => {
                json::check_version(node.fields.get("version"))?;
                findings.note_extra_if(node.fields.keys().any(|key| !json::FIELDS.contains(&key.as_str())));
                findings.note_layout(Layout::Json);
                if !node.fields.contains_key("puzzles") {
                    findings.add(json::record(node.fields, node.line));
                }
            }
            [root, _] if in_collection => {
                if let Some(version) = root.fields.get("version") {
                    json::check_version(Some(version))?;
                }
                findings.add(json::record(node.fields, node.line));
            }
            [.., parent] => {
                if let Some(key) = parent.key.take().filter(|_| parent.fields.len() < MOST_ELEMENTS) {
                    let value =
                        if node.words.is_empty() { Value::Object(node.fields) } else { Value::Array(Vec::new()) };
                    parent.fields.insert(key, value);
                }
            }
        }
        Ok(())
    }

    /// Takes a grid that is the value being read.
    fn take_grid(&mut self, record: Result<Record, ReadError>, findings: &mut Findings) {
        let mut keys = self.open.iter().filter_map(|node| node.key.as_deref());
        if keys.clone().any(is_for_other_data) {
            return findings.skip_grid();
        }
        let is_listed_solution = self.has_puzzle && keys.any(names_solution);
        match self.open.last_mut() {
            Some(Node { key: Some(key), grids, .. }) => {
                findings.skip_grid();
                grids.push((key.clone(), record));
                if grids.len() > MOST_GRIDS {
                    let (key, record) = grids.remove(0);
                    self.add(record.map(|record| record.titled(&key)), findings);
                }
            }
            _ if is_listed_solution => findings.skip_grid(),
            _ => self.add(record, findings),
        }
    }

    fn add(&mut self, record: Result<Record, ReadError>, findings: &mut Findings) {
        self.has_puzzle |= record.as_ref().is_ok_and(|record| !is_full(&record.puzzle.clues));
        findings.add_unless_solution(record);
    }

    /// Sorts an object's grids into puzzles, their solutions, and the player's progress.
    fn close_object(&mut self, node: &mut Node, findings: &mut Findings) {
        let mut grids = std::mem::take(&mut node.grids);
        // A puzzle too short to look like one must not leave its solution to stand in for it.
        let lost = node.fields.iter().find(|(key, _)| ["puzzle", "quizzes", "clues"].contains(&key.as_str()));
        if let Some((key, Value::String(text))) = lost.filter(|(key, _)| grids.iter().all(|(other, _)| other != *key))
            && grids.iter().all(|(key, _)| names_solution(key))
            && (!grids.is_empty() || key == "puzzle" && text.len() > 9 && !text.contains(char::is_alphabetic))
        {
            grids.push((key.clone(), Err(ReadError::not_81_cells(node.line, text.chars().count()))));
        }
        if grids.iter().any(|(key, _)| !names_solution(key)) {
            grids.retain(|(key, _)| !names_solution(key));
        }
        let all: Vec<Grid> = grids.iter().flat_map(|(_, record)| record).map(|record| record.puzzle.clues).collect();
        // Ones and zeros beside a grid tell which of its cells are fixed, or the opposite.
        let is_flags = |grid: &Grid| grid.values().iter().all(|&value| value <= 1);
        let has_flags = all.iter().any(|grid| is_flags(grid) && grid.filled().len() > 9) && !all.iter().all(is_flags);
        grids.retain(|(_, record)| {
            let is_spare =
                |grid: &Grid| has_flags && is_flags(grid) || all.iter().any(|other| is_solution(grid, other));
            !record.as_ref().is_ok_and(|record| is_spare(&record.puzzle.clues))
        });
        if let [(_, Err(_)), (_, Ok(other))] | [(_, Ok(other)), (_, Err(_))] = grids.as_slice()
            && is_full(&other.puzzle.clues)
        {
            grids.retain(|(_, record)| record.is_err());
        }
        merge_progress(&mut grids);

        let name = NAME_KEYS.iter().find_map(|key| node.fields.get(*key)?.as_str());
        let is_collection = grids.len() > 1;
        for (key, mut record) in grids {
            if let Ok(record) = &mut record
                && has_flags
            {
                record.assumption = Some(message!("format-assumed-other-grids"));
            }
            let name = if is_collection { &key } else { name.unwrap_or_default() };
            self.add(record.map(|record| record.titled(name)), findings);
        }
    }
}

impl Node {
    fn is_own(&self) -> bool {
        self.fields.get("format").is_some_and(|name| name == json::FORMAT_NAME)
    }
}

/// Makes one puzzle of the clues and a second grid that is named for the player's progress on them.
fn merge_progress(grids: &mut Vec<(String, Result<Record, ReadError>)>) {
    const PROGRESS_KEYS: [&str; 8] = ["current", "state", "progress", "user", "player", "entries", "board", "grid"];
    let [(first_key, Ok(first)), (second_key, Ok(second))] = grids.as_mut_slice() else { return };
    let is_progress = |key: &str, clue_key: &str| {
        is_one_of(key, &PROGRESS_KEYS)
            && !is_one_of(key, &CLUE_KEYS)
            && !key.ends_with(char::is_numeric)
            && (is_one_of(clue_key, &CLUE_KEYS) || is_one_of(key, &PROGRESS_KEYS[..6]))
    };
    let (puzzle, progress, spare) = match (is_progress(second_key, first_key), is_progress(first_key, second_key)) {
        (true, false) => (&mut first.puzzle, &second.puzzle, 1),
        (false, true) => (&mut second.puzzle, &first.puzzle, 0),
        _ => return,
    };
    puzzle.entries = progress.clues.restricted_to(!puzzle.clues.filled());
    drop(grids.remove(spare));
}
