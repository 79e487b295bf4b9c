//! The boards of sudokuJS: 81 objects, each with its `val` and perhaps its `candidates`.

use serde::Deserialize;
use serde_json::Value;

use super::game::{self, Game, Refusal};
use crate::format::node::Node;
use crate::grid::{Cell, Digit};
use crate::puzzle::Puzzle;

#[derive(Deserialize)]
struct SavedCell {
    #[serde(default)]
    val: Value,
    /// A candidate that was removed leaves a null.
    candidates: Option<Vec<Option<u8>>>,
}

pub(super) fn read_save(_: &str, node: &Node) -> Option<Vec<Game>> {
    let cells = node.elements();
    let is_cell = |cell: &&Node| cell.get("val").and_then(Node::word).is_some_and(|value| value.len() <= "null".len());
    (cells.iter().filter(is_cell).count() > 60).then(|| vec![game::typed(node).and_then(game_of)])
}

fn game_of(cells: Vec<SavedCell>) -> Game {
    let values: Vec<u8> = cells.iter().map(|cell| game::number(&cell.val)).collect::<Result<_, Refusal>>()?;
    let mut puzzle = Puzzle::from(game::grid_of_values(&values)?);
    for (cell, saved) in Cell::all().zip(cells) {
        puzzle.marks[cell] = saved.candidates.into_iter().flatten().flatten().filter_map(Digit::new).collect();
    }
    Ok(puzzle)
}
