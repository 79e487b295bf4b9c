//! f-puzzles' JSON, and its links, in which that is packed with lz-string.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::game::{self, Game, Refusal};
use super::link::Link;
use crate::format::node::Node;
use crate::format::rule::{Rule, are_boxes};
use crate::grid::{Cell, Grid};
use crate::puzzle::Puzzle;

/// What lz-string makes of `{"`.
const PACKED_JSON: &str = "N4Ig";

/// The keys that add no rule. Any other that is true or holds something does.
const HARMLESS: [&str; 10] = [
    "size",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "metadata",
    "id",
    "successMessage",
];

#[derive(Deserialize)]
struct Save {
    grid: Vec<Vec<SavedCell>>,
    title: Option<String>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SavedCell {
    value: Value,
    given: Option<bool>,
    center_pencil_marks: Option<Vec<Value>>,
    corner_pencil_marks: Option<Vec<Value>>,
    /// The only candidates that the setter allows.
    given_pencil_marks: Option<Vec<Value>>,
    region: Option<usize>,
}

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    if link.text.starts_with(PACKED_JSON) {
        return Some(read_packed(link, &link.text));
    }
    link.after("f-puzzles.com/")?;
    let only_id = || link.parameter("id=").map(|_| Err(Refusal::OnlyId));
    link.after("load=").map(|packed| read_packed(link, packed)).or_else(only_id)
}

/// Reads the JSON that is packed in the `tail` of a link.
pub(super) fn read_packed(link: &Link<'_>, tail: &str) -> Game {
    game_of(serde_json::from_str(&link.unpack_lz_string(tail)?)?)
}

pub(super) fn read_save(_: &str, node: &Node) -> Option<Vec<Game>> {
    let mut cells = node.get("size").and(node.get("grid"))?.elements().iter().flat_map(Node::elements);
    // Other programs have objects for cells too, with other fields.
    let is_ours = |cell: &Node| {
        let is_empty = cell.word().is_none() && cell.fields().is_empty() && cell.elements().is_empty();
        is_empty || ["given", "region", "centerPencilMarks"].iter().any(|key| cell.get(key).is_some())
    };
    cells.any(is_ours).then(|| vec![game::typed(node).and_then(game_of)])
}

fn game_of(save: Save) -> Game {
    let cells = game::nine_by_nine(&save.grid)?;
    let mut puzzle = Puzzle { name: save.title.unwrap_or_default(), ..Puzzle::default() };
    for &(cell, saved) in &cells {
        game::place(&mut puzzle, cell, game::number(&saved.value)?, saved.given == Some(true))?;
        for mark in [&saved.center_pencil_marks, &saved.corner_pencil_marks].into_iter().flatten().flatten() {
            puzzle.marks[cell].insert(game::digit(game::number(mark)?)?);
        }
    }
    // Some tools write the clues without saying that they are given.
    if puzzle.clues == Grid::EMPTY && save.others.iter().all(|(key, value)| !adds_rule(key, value)) {
        puzzle.clues = std::mem::take(&mut puzzle.entries);
    }
    let region = |&(cell, saved): &(Cell, &SavedCell)| saved.region.unwrap_or(cell.box_index());
    let jigsaw = (!are_boxes(&cells.iter().map(region).collect::<Vec<_>>())).then_some(Rule::Jigsaw);
    let has_given_marks =
        cells.iter().any(|(_, saved)| saved.given_pencil_marks.as_ref().is_some_and(|marks| !marks.is_empty()));
    let given_marks = has_given_marks.then(|| Rule::called("givenPencilMarks"));
    let others = save.others.iter().filter(|(key, value)| adds_rule(key, value)).map(|(key, _)| Rule::called(key));
    game::with_rules(Ok(puzzle), jigsaw.into_iter().chain(others).chain(given_marks))
}

fn adds_rule(key: &str, value: &Value) -> bool {
    match value {
        _ if HARMLESS.contains(&key) => false,
        // SudokuPad keeps titles and messages in cages without cells.
        Value::Array(cages) if key == "cage" => {
            cages.iter().any(|cage| cage["cells"].as_array().is_some_and(|cells| !cells.is_empty()))
        }
        Value::Array(list) => !list.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        other => *other == true,
    }
}
