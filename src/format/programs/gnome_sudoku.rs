//! GNOME Sudoku's `savefile` and `finished/*.save`: JSON that lists the cells with something in them.
//! And the string with which it shares a puzzle.

use serde::Deserialize;

use super::game::{self, Game};
use crate::format::node::Node;
use crate::grid::FEWEST_PROPER_CLUES;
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

pub(super) fn read_save(node: &Node) -> Option<Vec<Game>> {
    let cells = node.get("cells")?.members();
    let is_ours = node.get("difficulty_category").is_some() || cells.iter().any(|cell| cell.get("earmarks").is_some());
    is_ours.then(|| vec![game::typed(node).and_then(game_of)])
}

fn game_of(save: Save) -> Game {
    let mut puzzle = Puzzle::default();
    for SavedCell { position: [row, column], value, fixed, earmarks } in save.cells {
        let cell = game::cell(row, column)?;
        game::place(&mut puzzle, cell, value, fixed)?;
        puzzle.marks_mut()[cell] = earmarks.into_iter().map(game::digit).collect::<Result<_, _>>()?;
    }
    Ok(puzzle)
}

/// After `#`, each character is two numbers below 9. The first five count the clues of each digit, and the others
/// are their rows and columns.
pub(in crate::format) fn read_line(line: &str) -> Option<Game> {
    let packed = line
        .split_whitespace()
        .find_map(|word| word.strip_prefix('#').filter(|rest| rest.len() >= 5 + FEWEST_PROPER_CLUES))?;
    let pairs =
        packed.bytes().map(|byte| byte.checked_sub(b'!').map(|both| [usize::from(both % 9), usize::from(both / 9)]));
    let pairs: Vec<[usize; 2]> = pairs.collect::<Option<_>>()?;
    let (counts, places) = pairs.split_at(5);
    let values: Vec<u8> = (1..).zip(counts.as_flattened()).flat_map(|(value, &count)| vec![value; count]).collect();
    let mut puzzle = Puzzle::default();
    for (&value, &[row, column]) in values.iter().zip(places) {
        game::place(&mut puzzle, game::cell(row, column).ok()?, value, true).ok()?;
    }
    (values.len() == places.len() && puzzle.clues.filled().len() == places.len()).then_some(Ok(puzzle))
}
