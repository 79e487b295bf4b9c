//! GNOME Sudoku's `savefile` and `finished/*.save`: JSON that lists the cells with something in them.

use serde::Deserialize;

use super::game::{self, Game};
use crate::format::node::Node;
use crate::puzzle::Puzzle;

#[derive(Deserialize)]
struct Save {
    cells: Vec<SavedCell>,
}

#[derive(Deserialize)]
struct SavedCell {
    /// The row and the column.
    position: [usize; 2],
    value: u8,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

pub(super) fn read_save(_: &str, node: &Node) -> Option<Vec<Game>> {
    let cells = node.get("cells")?.elements();
    let is_ours = node.get("difficulty_category").is_some() || cells.iter().any(|cell| cell.get("earmarks").is_some());
    is_ours.then(|| vec![game::typed(node).and_then(game_of)])
}

fn game_of(save: Save) -> Game {
    let mut puzzle = Puzzle::default();
    for SavedCell { position: [row, column], value, fixed, earmarks } in save.cells {
        let cell = game::cell(row, column)?;
        game::place(&mut puzzle, cell, value, fixed)?;
        puzzle.marks[cell] = earmarks.into_iter().map(game::digit).collect::<Result<_, _>>()?;
    }
    Ok(puzzle)
}
