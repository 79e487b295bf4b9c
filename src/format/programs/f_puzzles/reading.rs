//! From the JSON to a game.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{drawings, keys, writing};
use crate::format::node::Node;
use crate::format::pairing::is_full;
use crate::format::programs::game::{self, Game, Refusal, elements, text_of};
use crate::format::programs::link::Link;
use crate::format::programs::setting::{self, message_in};
use crate::format::programs::sketch::{self, Shape};
use crate::format::variant::Variant;
use crate::grid::{CellSet, Grid, Size};
use crate::puzzle::Puzzle;
use crate::rules::{GivenCandidates, Point, Regions};

/// What lz-string makes of `{"`.
const PACKED_JSON: &str = "N4Ig";

/// The keys that add no rule. Any other that is true or holds something does.
const HARMLESS: [&str; 12] = [
    "size",
    "grid",
    "title",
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

/// What becomes of a digit that is not given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format::programs) enum OtherDigits {
    /// f-puzzles shows it as the player's.
    Shown,
    /// SudokuPad keeps it for checking the answer.
    Hidden,
}

pub(in crate::format::programs) fn read_link(link: &Link<'_>) -> Option<Game> {
    if link.text.starts_with(PACKED_JSON) {
        return Some(read_packed(link, &link.text, OtherDigits::Shown));
    }
    link.after("f-puzzles.com/")?;
    let only_id = || link.parameter("id=").map(|_| Err(Refusal::OnlyId));
    link.after("load=").map(|packed| read_packed(link, packed, OtherDigits::Shown)).or_else(only_id)
}

/// Reads the JSON that is packed in the `tail` of a link.
pub(in crate::format::programs) fn read_packed(link: &Link<'_>, tail: &str, other_digits: OtherDigits) -> Game {
    game_of(&serde_json::from_str(&link.unpack_lz_string(tail)?)?, other_digits)
}

pub(in crate::format::programs) fn read_save(node: &Node) -> Option<Vec<Game>> {
    let mut cells = node.get("size").and(node.get("grid"))?.members().iter().flat_map(Node::members);
    // Other programs have objects for cells too, with other fields.
    let is_ours = |cell: &Node| {
        let is_empty = !cell.is_scalar() && !cell.is_list() && !cell.is_set();
        is_empty
            || ["given", "region", "centerPencilMarks", "givenPencilMarks"].iter().any(|key| cell.get(key).is_some())
    };
    cells.any(is_ours).then(|| vec![game::typed(node).and_then(|save| game_of(&save, OtherDigits::Shown))])
}

fn game_of(save: &Value, other_digits: OtherDigits) -> Game {
    let rows = Vec::<Vec<Value>>::deserialize(&save["grid"])?;
    let (size, cells) = (game::size_of_rows(&rows)?, rows.concat());
    let mut puzzle = Puzzle::from(Grid::empty(size));
    let mut rules = Vec::from_iter(regions(size, &cells));
    for (cell, saved) in size.cells().zip(&cells) {
        game::place(&mut puzzle, cell, game::number(&saved["value"])?, saved["given"] == true)?;
        puzzle.marks_mut()[cell] = game::digits_in(size, &saved["centerPencilMarks"])?;
        puzzle.set_corners(cell, game::digits_in(size, &saved["cornerPencilMarks"])?);
        let digits = game::digits_in(size, &saved["givenPencilMarks"])?;
        rules.extend((!digits.is_empty()).then(|| GivenCandidates { cell, digits }.into()));
        let colour = sketch::pale_ink(&saved["c"]).or_else(|| sketch::pale_ink(&saved["cArray"][0]));
        puzzle.drawings.extend(colour.map(|ink| Shape::tile(Point::centre(cell), ink)));
    }

    let text_under = |key: &str, own_key: &str| {
        let values =
            ["cage", "killercage"].iter().flat_map(|key| elements(&save[key])).map(|cage| text_of(&cage["value"]));
        let in_cages = values.filter_map(|value| Some(message_in(&value).filter(|pair| pair.0 == key)?.1.to_owned()));
        let texts = [&save[own_key], &save["metadata"][key]].into_iter().map(text_of).chain(in_cages);
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
    };
    (puzzle.name, puzzle.rules_text) = (text_under("title", "title"), text_under("rules", "ruleset"));
    let answer = match elements(&save["solution"]) {
        [] => setting::words_of_answer(&text_under("solution", "solution")),
        words => words.iter().map(text_of).collect(),
    };
    setting::keep_answer(&mut puzzle, &answer);

    let switches = save["metadata"].as_object().into_iter().flatten().filter(|(_, value)| **value == true);
    let mut read_keys = Vec::new();
    for (key, value) in save.as_object().into_iter().flatten().chain(switches) {
        let is_set =
            *value == true || !elements(value).is_empty() || value.as_object().is_some_and(|all| !all.is_empty());
        if is_set && !HARMLESS.contains(&key.as_str()) && !drawings::KEYS.contains(&key.as_str()) {
            rules.extend(keys::read(key, value, save, &mut puzzle));
            read_keys.extend((!puzzle.unread_rules.contains(key)).then_some(key.as_str()));
        }
    }
    drawings::read(save, &read_keys, &mut puzzle);

    let is_answer = other_digits == OtherDigits::Hidden && is_full(&puzzle.digits());
    // Some tools write the clues without saying that they are given.
    if puzzle.clues.is_empty() && rules.is_empty() && puzzle.drawings.is_empty() && !is_answer {
        puzzle.clues = puzzle.entries;
    }
    if other_digits == OtherDigits::Hidden {
        puzzle.answer = puzzle.answer.or(Some(puzzle.digits()).filter(|_| is_answer));
        puzzle.entries = Grid::empty(size);
    }
    let mut puzzle = setting::finish(puzzle, rules)?;
    // What we wrote ourselves says no more than the data.
    if !puzzle.rules_text.is_empty() && puzzle.rules_text == writing::sentences(puzzle.rules.draft()) {
        puzzle.rules_text.clear();
    }
    Ok(puzzle)
}

/// A cell's region is missing for the usual box, and null for none. A prime size has rows for its usual boxes.
fn regions(size: Size, cells: &[Value]) -> Option<Variant> {
    cells.iter().find_map(|saved| saved.get("region"))?;
    let boxes = Regions::usual(size).cells(size);
    let mut regions = BTreeMap::<String, CellSet>::new();
    for (cell, saved) in size.cells().zip(cells) {
        let usual = || boxes.iter().position(|cells| cells.contains(cell)).unwrap_or(cell.row()).to_string();
        regions.entry(saved.get("region").map_or_else(usual, text_of)).or_default().insert(cell);
    }
    regions.remove("");
    let regions: Vec<CellSet> = regions.into_values().collect();
    let are_rows = regions.iter().all(|region| region.first().is_some_and(|cell| *region == size.row(cell.row())));
    let are_boxes = regions.len() == boxes.len() && regions.iter().all(|region| boxes.contains(region));
    (!are_boxes).then_some(Variant::Regions(if are_rows { Regions::None } else { Regions::Jigsaw(regions) }))
}
