//! Check, search, fill: backtracking at the cell with the fewest digits.

use super::{Deadline, Outcome, Verdict};
use crate::grid::{Cell, DigitSet, Grid};

pub(super) fn solve(grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    let mut search = Backtrack { grid: *grid, limit, solution: None, count: 0, guesses: 0 };
    let complete = !Cell::all().all(|cell| search.check(cell)) || search.fill(deadline);
    let verdict = match (search.count, complete) {
        (2.., _) => Verdict::Multiple,
        (1, true) => Verdict::Unique,
        (0, true) => Verdict::None,
        (_, false) => Verdict::Timeout,
    };
    Outcome { verdict, solution: search.solution, count: search.count, complete, guesses: search.guesses }
}

struct Backtrack {
    grid: Grid,
    limit: u64,
    solution: Option<Grid>,
    count: u64,
    guesses: u64,
}

impl Backtrack {
    /// The cell is blank, or its digit appears nowhere else in its row, column and box.
    fn check(&self, cell: Cell) -> bool {
        self.grid.get(cell).is_none_or(|digit| self.search(cell).contains(digit))
    }

    /// The digits that the cell's row, column and box still allow.
    fn search(&self, cell: Cell) -> DigitSet {
        !self.grid.digits_in(cell.peers())
    }

    /// Tries every way to fill the blanks. False if the limit or the deadline stopped it.
    fn fill(&mut self, deadline: &Deadline) -> bool {
        if deadline.has_passed() {
            return false;
        }
        let blanks = (!self.grid.filled()).iter().map(|cell| (cell, self.search(cell)));
        let Some((cell, digits)) = blanks.min_by_key(|(_, digits)| digits.len()) else {
            self.solution.get_or_insert(self.grid);
            self.count += 1;
            return self.count < self.limit;
        };
        for digit in digits {
            self.guesses += 1;
            self.grid.set(cell, Some(digit));
            if !self.fill(deadline) {
                return false;
            }
        }
        self.grid.set(cell, None);
        true
    }
}
