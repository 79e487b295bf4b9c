//! A puzzle as a list of its clues, each a row, a column and a digit: `116 169 …`, or `1 1 6` on a line of its own.

use crate::format::token::cells_at;
use crate::grid::{Digit, FEWEST_PROPER_CLUES, Grid};

/// The grid of these clues, if each is three digits, no two share a cell, and they keep the rules.
pub(super) fn grid<'a>(clues: impl Iterator<Item = &'a str>) -> Option<Grid> {
    let triple = |clue: &str| {
        let digits: Vec<usize> = clue.chars().filter_map(|c| Some(c.to_digit(10)? as usize)).take(4).collect();
        let [row, column, digit] = digits.try_into().ok().filter(|_| !clue.contains(['.', '-']))?;
        Some(([row, column], Digit::new(digit as u8)?))
    };
    let (places, digits): (Vec<[usize; 2]>, Vec<Digit>) = clues.take(82).map(triple).collect::<Option<_>>()?;
    let cells = cells_at(&places).filter(|cells| cells.len() >= FEWEST_PROPER_CLUES)?;
    let grid = cells.into_iter().zip(digits).fold(Grid::EMPTY, |grid, (cell, digit)| grid.with(cell, Some(digit)));
    Some(grid).filter(|grid| !grid.has_conflict())
}

/// The grid of a line of such clues. 27 of them may as well be a full grid in groups of three.
pub(super) fn in_line(line: &str) -> Option<Grid> {
    let clues =
        line.split(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-').filter(|clue| !clue.is_empty());
    let is_solved_grid = || clues.clone().collect::<String>().parse().is_ok_and(|full: Grid| full.solves(&full));
    grid(clues.clone()).filter(|_| !is_solved_grid())
}
