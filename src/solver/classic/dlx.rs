//! Knuth's Algorithm X with dancing links.
//!
//! A solution is a set of rows (a cell and a digit) that covers each of 324 columns once: 81 say that a cell has a
//! digit, and 243 that a house has a given digit.

use std::ops::ControlFlow::{self, Continue};
use std::sync::LazyLock;

use super::mesh::Mesh;
use crate::grid::{Cell, Digit, Grid};
use crate::solver::tally::Tally;
use crate::solver::{Deadline, Outcome};

static MESH: LazyLock<Mesh> = LazyLock::new(|| Mesh::new(324, 324, columns));

fn columns(cell: Cell, digit: Digit) -> [usize; 4] {
    let [row, column, block] = cell.houses().map(|house| 81 + 9 * house.index() + digit.index());
    [cell.index(), row, column, block]
}

pub fn solve(grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    if grid.has_conflict() {
        return Outcome::CONFLICT;
    }
    let mut solver = Dlx { mesh: MESH.clone(), grid: *grid, tally: Tally::new(limit, deadline) };
    grid.digits().flat_map(|(cell, digit)| columns(cell, digit)).for_each(|column| solver.mesh.remove(column));
    let flow = solver.search();
    solver.tally.outcome(flow)
}

struct Dlx<'a> {
    mesh: Mesh,
    grid: Grid,
    tally: Tally<'a>,
}

impl Dlx<'_> {
    /// Tries each row of the shortest column. Breaks at the limit or the deadline.
    fn search(&mut self) -> ControlFlow<()> {
        self.tally.in_time()?;
        let Some(column) = self.mesh.open_columns().min_by_key(|&column| self.mesh.size(column)) else {
            return self.tally.record(|| self.grid);
        };
        self.mesh.remove(column);
        let mut row = self.mesh.down(column);
        while row != column {
            let (cell, digit) = self.mesh.choice(row);
            self.tally.add_guesses(1);
            self.grid.set(cell, Some(digit));
            self.mesh.remove_others(row);
            self.search()?;
            self.mesh.resume_others(row);
            row = self.mesh.down(row);
        }
        self.mesh.resume(column);
        Continue(())
    }
}
