//! Many grids in one call.

use std::borrow::Cow;
use std::time::Duration;

use super::fast::{self, BatchSettings};
use super::{Backend, BackendError, Cancel, Count, DEFAULT_TIMEOUT, Deadline, Engine, Outcome, solve_under};
use crate::grid::{ClassicGrid, Grid};
use crate::rules::Rules;

/// Solves or counts many grids on the calling thread, with results in the order of the grids.
///
/// The `fast` engine works on many grids at once, so give it a few hundred or more a call. Verdicts, counts and
/// solutions are those of [`Engine::solve`].
///
/// ```
/// use sudoku_calc::grid::Grid;
/// use sudoku_calc::solver::{Batch, Verdict};
///
/// let counts = Batch::new(2).count(&[Grid::EMPTY; 3]);
/// assert!(counts.iter().all(|count| count.verdict == Verdict::Multiple));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Batch {
    engine: Engine,
    settings: BatchSettings,
}

impl Batch {
    /// Stops at `limit` solutions of each grid, with the default engine and timeout.
    pub fn new(limit: u64) -> Self {
        let (backend, until) = (Backend::current(), Deadline::never());
        let settings = BatchSettings { backend, limit: limit.max(1), timeout: DEFAULT_TIMEOUT, until };
        Self { engine: Engine::default(), settings }
    }

    /// Uses this engine.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Gives each grid this long. [`Duration::MAX`] is for ever.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { settings: BatchSettings { timeout, ..self.settings }, ..self }
    }

    /// Stops when `cancel` is switched. The grids that are left get the verdict of a timeout.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { settings: BatchSettings { until: self.settings.until.or_cancel(cancel), ..self.settings }, ..self }
    }

    /// Stops when `deadline` passes, in the same way. It replaces an earlier [`Batch::cancel`].
    pub fn until(self, deadline: &Deadline) -> Self {
        Self { settings: BatchSettings { until: deadline.clone(), ..self.settings }, ..self }
    }

    /// Runs the `fast` engine on this back end in place of [`Backend::current`].
    ///
    /// # Errors
    /// If this CPU lacks it.
    pub fn backend(self, backend: Backend) -> Result<Self, BackendError> {
        Ok(Self { settings: BatchSettings { backend: backend.checked()?, ..self.settings }, ..self })
    }

    /// The verdict and a solution of each grid.
    pub fn solve<G: BatchGrid>(&self, grids: &[G]) -> Vec<Outcome<G>> {
        match self.for_the_lanes(grids) {
            Some(grids) => {
                fast::solve_all(&self.settings, &grids).into_iter().map(|found| found.map(G::from)).collect()
            }
            None => grids.iter().map(|&grid| self.solve_alone(grid).map(G::from_solution)).collect(),
        }
    }

    /// The verdict and number of solutions of each grid. Cheaper than [`Batch::solve`], by far where grids have
    /// several solutions.
    pub fn count<G: BatchGrid>(&self, grids: &[G]) -> Vec<Count> {
        match self.for_the_lanes(grids) {
            Some(grids) => fast::count_all(&self.settings, &grids),
            None => grids.iter().map(|&grid| self.solve_alone(grid).into()).collect(),
        }
    }

    /// The verdict and a solution of one grid under any rules, with the batch's limit and timeout.
    pub fn solve_under(&self, rules: &Rules, grid: &Grid) -> Outcome {
        solve_under(rules, grid, self.settings.limit, &self.settings.deadline())
    }

    fn for_the_lanes<'a, G: BatchGrid>(&self, grids: &'a [G]) -> Option<Cow<'a, [ClassicGrid]>> {
        if self.engine == Engine::Fast { G::as_classics(grids) } else { None }
    }

    fn solve_alone(&self, grid: impl BatchGrid) -> Outcome {
        self.engine.solve(&grid.into(), self.settings.limit, &self.settings.deadline())
    }
}

/// What a [`Batch`] takes: a [`Grid`], or a [`ClassicGrid`], which is quicker since nothing has to be copied.
pub trait BatchGrid: Copy + From<ClassicGrid> + Into<Grid> {
    /// The grids in 81 bytes each, if all are 9×9.
    fn as_classics(grids: &[Self]) -> Option<Cow<'_, [ClassicGrid]>>;

    /// The solution of a grid of this type.
    fn from_solution(solution: Grid) -> Self;
}

impl BatchGrid for Grid {
    fn as_classics(grids: &[Self]) -> Option<Cow<'_, [ClassicGrid]>> {
        let mut classics = Vec::with_capacity(grids.len());
        for grid in grids {
            classics.push(grid.classic()?);
        }
        Some(classics.into())
    }

    fn from_solution(solution: Grid) -> Self {
        solution
    }
}

impl BatchGrid for ClassicGrid {
    fn as_classics(grids: &[Self]) -> Option<Cow<'_, [ClassicGrid]>> {
        Some(grids.into())
    }

    fn from_solution(solution: Grid) -> Self {
        solution.classic().unwrap_or_default()
    }
}
