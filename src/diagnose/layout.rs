//! What the shapes of a variant tell without any solving: whether they touch, are symmetric, or fill the grid.

use crate::grid::{Cell, CellSet, Size, Union};
use crate::rules::{Cage, Rule};

/// The steps to the cells that share an edge with a cell, in rows down and columns right.
pub(super) const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
/// The ways to turn and mirror a grid are numbered below this. The first leaves it as it is.
pub(super) const TURNS: u8 = 8;

/// Where `cell` is after the grid has been turned or mirrored in this way.
pub(super) fn turned(size: Size, cell: Cell, turn: u8) -> Option<Cell> {
    let (row, column) = if turn & 4 == 0 { (cell.row(), cell.column()) } else { (cell.column(), cell.row()) };
    let mirrored =
        |index: usize, bit: u8| if turn & bit == 0 { Some(index) } else { size.side().checked_sub(index + 1) };
    size.cell(mirrored(row, 1)?, mirrored(column, 2)?)
}

/// Whether some turn or mirror maps each of the `shapes` onto one of them.
pub(super) fn is_symmetric(size: Size, shapes: &[CellSet]) -> bool {
    let image = |shape: CellSet, turn: u8| shape.by_index().filter_map(|cell| turned(size, cell, turn)).collect();
    (1..TURNS).any(|turn| shapes.iter().all(|&shape| shapes.contains(&image(shape, turn))))
}

/// What the sums lack of the grid's total, if each cell is in exactly one cage with a sum, as in a killer.
pub(super) fn shortfall<'a>(size: Size, rules: impl IntoIterator<Item = &'a Rule>) -> Option<isize> {
    let cages = Vec::from_iter(rules.into_iter().filter_map(Rule::as_cage).filter(|cage| cage.sum.is_some()));
    let total = |of: fn(&Cage) -> usize| cages.iter().map(|cage| of(cage)).sum::<usize>();
    let is_killer = total(|cage| cage.cells.len()) == size.area()
        && cages.iter().map(|cage| cage.cells).union() == size.all_cells();
    is_killer.then(|| (size.side() * size.house_sum()) as isize - total(|cage| cage.sum.unwrap_or(0).into()) as isize)
}
