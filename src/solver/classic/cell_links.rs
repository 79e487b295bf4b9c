//! Dancing links over cells, the variation of the article 另類DLX算法解sudoku游戲.
//!
//! The mesh has 243 columns: each cell in row order, in column order and in box order. Only the first 81 hang in
//! the header list, since covering them covers the rest. The mesh so knows which cells are blank, and a table
//! beside it knows which digits they may take.

use std::ops::ControlFlow::{self, Continue};
use std::sync::LazyLock;

use super::mesh::Mesh;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::solver::tally::Tally;
use crate::solver::{Deadline, Outcome};

static MESH: LazyLock<Mesh> = LazyLock::new(|| Mesh::new(243, 81, |cell, _| columns(cell)));

fn columns(cell: Cell) -> [usize; 3] {
    let in_box = cell.spot_in_box();
    [cell.index(), 81 + 9 * cell.column() + cell.row(), 162 + 9 * cell.box_index() + in_box]
}

pub fn solve(grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    if grid.has_conflict() {
        return Outcome::CONFLICT;
    }
    let table = [Entry { digits: DigitSet::ALL, number: 9 }; 81];
    let mut solver = CellLinks { mesh: MESH.clone(), table, values: *grid, tally: Tally::new(limit, deadline) };
    for (cell, digit) in grid.digits() {
        solver.remove(cell);
        solver.subtract(cell, digit);
    }
    let flow = solver.search();
    solver.tally.outcome(flow)
}

/// The digits that a cell has left, and how many they are.
#[derive(Clone, Copy)]
struct Entry {
    digits: DigitSet,
    number: u8,
}

struct CellLinks<'a> {
    mesh: Mesh,
    table: [Entry; 81],
    values: Grid,
    tally: Tally<'a>,
}

impl CellLinks<'_> {
    /// Tries each digit of the cell with the fewest. Breaks at the limit or the deadline.
    fn search(&mut self) -> ControlFlow<()> {
        self.tally.in_time()?;
        let Some(cell) = self.mesh.open_columns().min_by_key(|&column| self.table[column].number).map(Cell::at) else {
            return self.tally.record(|| self.values);
        };
        for digit in self.table[cell.index()].digits {
            self.tally.add_guesses(1);
            self.values.set(cell, Some(digit));
            self.remove(cell);
            let losers = self.subtract(cell, digit);
            self.search()?;
            self.add(losers, digit);
            self.resume(cell);
        }
        Continue(())
    }

    /// Takes the cell's three columns out of the mesh.
    fn remove(&mut self, cell: Cell) {
        columns(cell).into_iter().for_each(|column| self.mesh.remove(column));
    }

    /// Undoes `remove`.
    fn resume(&mut self, cell: Cell) {
        columns(cell).into_iter().rev().for_each(|column| self.mesh.resume(column));
    }

    /// Takes `digit` from the other cells of the cell's row, column and box, and notes which lost it.
    fn subtract(&mut self, cell: Cell, digit: Digit) -> CellSet {
        let mut losers = CellSet::EMPTY;
        for peer in cell.peers() {
            let entry = &mut self.table[peer.index()];
            if entry.digits.contains(digit) {
                entry.digits.remove(digit);
                entry.number -= 1;
                losers.insert(peer);
            }
        }
        losers
    }

    /// Undoes `subtract`.
    fn add(&mut self, losers: CellSet, digit: Digit) {
        for cell in losers {
            let entry = &mut self.table[cell.index()];
            entry.digits.insert(digit);
            entry.number += 1;
        }
    }
}
