//! Check, search, fill: the `backtrack` and `reading-order` engines.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Size};
use crate::solver::tally::Tally;
use crate::solver::{Deadline, Outcome};

/// Which blank cell to fill next.
#[derive(Clone, Copy)]
pub enum Order {
    /// The first of those with the fewest digits left.
    FewestDigits,
    /// The first.
    Reading,
}

/// One step of the search that [`watch`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// The search tries this digit in this blank cell.
    Place(Cell, Digit),
    /// The digit led nowhere, and the cell is blank again.
    TakeBack(Cell),
}

/// Runs the `backtrack` engine up to `limit` solutions and tells `on_move` of every step.
///
/// There is no deadline: `on_move` may block for as long as it likes, and stops the search by breaking, which
/// gives the outcome of a timeout. With a limit of 1 the moves end on the solved grid. A grid that is not 9×9
/// gives that outcome at once.
pub fn watch(grid: &Grid, limit: u64, on_move: impl FnMut(Move) -> ControlFlow<()>) -> Outcome {
    let never = Deadline::never();
    let tally = Tally::new(limit, &never);
    if grid.size() == Size::CLASSIC { run(grid, Order::FewestDigits, tally, on_move) } else { tally.outcome(Break(())) }
}

pub fn solve(grid: &Grid, order: Order, limit: u64, deadline: &Deadline) -> Outcome {
    run(grid, order, Tally::new(limit, deadline), |_| Continue(()))
}

fn run(grid: &Grid, order: Order, tally: Tally, on_move: impl FnMut(Move) -> ControlFlow<()>) -> Outcome {
    let mut solver =
        Backtrack { grid: Grid::EMPTY, blanks: CellSet::ALL, used: [DigitSet::EMPTY; 27], order, tally, on_move };
    grid.digits().for_each(|(cell, digit)| solver.place(cell, digit));
    if !Cell::all().all(|cell| solver.check(cell)) {
        return Outcome::CONFLICT;
    }
    let flow = solver.fill();
    solver.tally.outcome(flow)
}

struct Backtrack<'a, F> {
    grid: Grid,
    blanks: CellSet,
    /// The digits that stand in each house.
    used: [DigitSet; 27],
    order: Order,
    tally: Tally<'a>,
    on_move: F,
}

impl<F: FnMut(Move) -> ControlFlow<()>> Backtrack<'_, F> {
    /// The cell is blank, or its digit appears nowhere else in its row, column and box.
    fn check(&self, cell: Cell) -> bool {
        self.grid.get(cell).is_none_or(|digit| !self.grid.digits_in(cell.peers()).contains(digit))
    }

    /// The digits that the cell's row, column and box still allow.
    fn search(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = cell.houses().map(|house| self.used[house.index()]);
        !(row | column | block)
    }

    /// Tries every way to fill the blanks. Breaks at the limit or the deadline.
    fn fill(&mut self) -> ControlFlow<()> {
        self.tally.in_time()?;
        let next = match self.order {
            Order::FewestDigits => self.blanks.iter().min_by_key(|&cell| self.search(cell).len()),
            Order::Reading => self.blanks.first(),
        };
        let Some(cell) = next else { return self.tally.record(|| self.grid) };
        for digit in self.search(cell) {
            self.tally.add_guesses(1);
            self.place(cell, digit);
            (self.on_move)(Move::Place(cell, digit))?;
            self.fill()?;
            self.take_back(cell, digit);
            (self.on_move)(Move::TakeBack(cell))?;
        }
        Continue(())
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        self.blanks.remove(cell);
        cell.houses().iter().for_each(|house| self.used[house.index()].insert(digit));
    }

    fn take_back(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, None);
        self.blanks.insert(cell);
        cell.houses().iter().for_each(|house| self.used[house.index()].remove(digit));
    }
}
