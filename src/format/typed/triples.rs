//! A puzzle as a list of its clues, each a row, a column and a digit: `116 169 …` or `(1, 1, 6) (1, 6, 9) …`.

use crate::format::token::cells_at;
use crate::grid::{Digit, FEWEST_PROPER_CLUES, Grid};

/// The grid of the clues in `text`, if no two share a cell and they keep the rules.
pub(in crate::format) fn grid(text: &str) -> Option<Grid> {
    let numbers =
        || text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c)).filter(|number| !number.is_empty());
    let length = numbers().next().map(str::len).filter(|length| matches!(length, 1 | 3))?;
    let digits =
        numbers().flat_map(|number| number.chars().map(move |c| c.to_digit(10).filter(|_| number.len() == length)));
    let digits: Vec<u8> = digits.take(244).map(|digit| Some(digit? as u8)).collect::<Option<_>>()?;
    let (clues, []) = digits.as_chunks::<3>() else { return None };
    // 27 clues may as well be a full grid in groups of three.
    let is_solved = digits[..].try_into().ok().and_then(Grid::from_values).is_some_and(|full| full.solves(&full));
    let places: Vec<[usize; 2]> = clues.iter().map(|&[row, column, _]| [row.into(), column.into()]).collect();
    let mut grid = Grid::EMPTY;
    for (cell, &[.., digit]) in cells_at(&places)?.into_iter().zip(clues) {
        grid.set(cell, Some(Digit::new(digit)?));
    }
    Some(grid).filter(|grid| clues.len() >= FEWEST_PROPER_CLUES && !is_solved && !grid.has_conflict())
}
