//! f-puzzles' JSON, and its links, in which that is packed with lz-string.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::game::{self, Game, Refusal};
use super::link::Link;
use crate::format::node::Node;
use crate::format::pairing::is_full;
use crate::format::variant::{Variant, are_boxes};
use crate::grid::Grid;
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
    /// Missing for the usual box, and null for none.
    #[serde(deserialize_with = "present")]
    region: Option<Option<usize>>,
    /// The colours with which the setter shaded it.
    c: Value,
    c_array: Option<Vec<Value>>,
}

fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<usize>>, D::Error> {
    Option::deserialize(field).map(Some)
}

/// What becomes of a digit that is not given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OtherDigits {
    /// f-puzzles shows it as the player's.
    Shown,
    /// SudokuPad keeps it for checking the answer.
    Hidden,
}

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    if link.text.starts_with(PACKED_JSON) {
        return Some(read_packed(link, &link.text, OtherDigits::Shown));
    }
    link.after("f-puzzles.com/")?;
    let only_id = || link.parameter("id=").map(|_| Err(Refusal::OnlyId));
    link.after("load=").map(|packed| read_packed(link, packed, OtherDigits::Shown)).or_else(only_id)
}

/// Reads the JSON that is packed in the `tail` of a link.
pub(super) fn read_packed(link: &Link<'_>, tail: &str, other_digits: OtherDigits) -> Game {
    game_of(serde_json::from_str(&link.unpack_lz_string(tail)?)?, other_digits)
}

pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    let mut cells = node.get("size").and(node.get("grid"))?.members().iter().flat_map(Node::members);
    // Other programs have objects for cells too, with other fields.
    let is_ours = |cell: &Node| {
        let is_empty = !cell.is_scalar() && !cell.is_list() && !cell.is_set();
        is_empty || ["given", "region", "centerPencilMarks"].iter().any(|key| cell.get(key).is_some())
    };
    cells.any(is_ours).then(|| vec![game::typed(node).and_then(|save| game_of(save, OtherDigits::Shown))])
}

fn game_of(save: Save, other_digits: OtherDigits) -> Game {
    let cells = game::nine_by_nine(&save.grid)?;
    let mut puzzle = Puzzle { name: save.title.unwrap_or_default(), ..Puzzle::default() };
    for &(cell, saved) in &cells {
        game::place(&mut puzzle, cell, game::number(&saved.value)?, saved.given == Some(true))?;
        for mark in [&saved.center_pencil_marks, &saved.corner_pencil_marks].into_iter().flatten().flatten() {
            puzzle.marks[cell].insert(game::digit(game::number(mark)?)?);
        }
        puzzle.has_unread_drawing |= saved.c.is_string() || saved.c_array.iter().flatten().next().is_some();
    }
    let field = |key: &str| save.others.get(key).unwrap_or(&Value::Null);
    let cage_texts = field("cage").as_array().into_iter().flatten().filter_map(|cage| cage["value"].as_str());
    let texts = field("ruleset").as_str().into_iter().chain(field("metadata")["rules"].as_str());
    puzzle.rules_text =
        texts.chain(cage_texts.filter_map(|text| text.strip_prefix("rules:"))).collect::<Vec<_>>().join("\n");

    let regions: Vec<Option<usize>> =
        cells.iter().map(|&(cell, saved)| saved.region.unwrap_or(Some(cell.box_index()))).collect();
    let has_none = regions.iter().all(Option::is_none);
    let regions = (!are_boxes(&regions)).then_some(if has_none { Variant::NoBoxes } else { Variant::Jigsaw });
    let has_given_marks = cells.iter().any(|(_, saved)| saved.given_pencil_marks.iter().flatten().next().is_some());
    let settings = save
        .others
        .iter()
        .chain(field("metadata").as_object().into_iter().flatten().filter(|(_, value)| **value == true));
    let others = settings.filter(|(key, value)| adds_rule(key, value)).map(|(key, _)| Variant::called(key));
    let rules: Vec<Variant> =
        regions.into_iter().chain(others).chain(has_given_marks.then(|| Variant::called("givenPencilMarks"))).collect();

    let is_answer = other_digits == OtherDigits::Hidden && is_full(&puzzle.digits());
    // Some tools write the clues without saying that they are given.
    if puzzle.clues == Grid::EMPTY && rules.is_empty() && !is_answer {
        puzzle.clues = puzzle.entries;
    }
    if other_digits == OtherDigits::Hidden {
        puzzle.entries = Grid::EMPTY;
    }
    game::with_rules(Ok(puzzle), rules)
}

/// Whether the value of a cage is a title, a message or the like, which SudokuPad keeps as `key: text`.
pub(super) fn is_message(cage_value: &str) -> bool {
    let is_key = |key: &str| ["title", "author", "rules", "solution"].contains(&key) || key.starts_with("msg");
    cage_value.split_once(':').is_some_and(|(key, _)| is_key(key))
}

fn adds_rule(key: &str, value: &Value) -> bool {
    let is_drawn = |cage: &Value| cage["cells"].get(0).is_some() && !cage["value"].as_str().is_some_and(is_message);
    match value {
        _ if HARMLESS.contains(&key) => false,
        Value::Array(cages) if key == "cage" => cages.iter().any(is_drawn),
        Value::Array(list) => !list.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        other => *other == true,
    }
}
