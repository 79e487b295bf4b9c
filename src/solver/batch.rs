//! Many grids in one call.

use std::time::Duration;

use super::{Backend, BackendError, Cancel, Count, DEFAULT_TIMEOUT, Deadline, Engine, Outcome, fast};
use crate::grid::Grid;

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
    pub(super) backend: Backend,
    pub(super) limit: u64,
    pub(super) timeout: Duration,
    pub(super) until: Deadline,
}

impl Batch {
    /// Stops at `limit` solutions of each grid, with the default engine and timeout.
    pub fn new(limit: u64) -> Self {
        let (engine, backend) = (Engine::default(), Backend::current());
        Self { engine, backend, limit: limit.max(1), timeout: DEFAULT_TIMEOUT, until: Deadline::never() }
    }

    /// Uses this engine.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Gives each grid this long. [`Duration::MAX`] is for ever.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Stops when `cancel` is switched. The grids that are left get the verdict of a timeout.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { until: self.until.or_cancel(cancel), ..self }
    }

    /// Stops when `deadline` passes, in the same way. It replaces an earlier [`Batch::cancel`].
    pub fn until(self, deadline: &Deadline) -> Self {
        Self { until: deadline.clone(), ..self }
    }

    /// Runs the `fast` engine on this back end in place of [`Backend::current`].
    ///
    /// # Errors
    /// If this CPU lacks it.
    pub fn backend(self, backend: Backend) -> Result<Self, BackendError> {
        Ok(Self { backend: backend.checked()?, ..self })
    }

    /// The verdict and a solution of each grid.
    pub fn solve(&self, grids: &[Grid]) -> Vec<Outcome> {
        match self.engine {
            Engine::Fast => fast::solve_all(self, grids),
            engine => grids.iter().map(|grid| engine.solve(grid, self.limit, &self.deadline())).collect(),
        }
    }

    /// The verdict and number of solutions of each grid. Cheaper than [`Batch::solve`], by far where grids have
    /// several solutions.
    pub fn count(&self, grids: &[Grid]) -> Vec<Count> {
        match self.engine {
            Engine::Fast => fast::count_all(self, grids),
            _ => self.solve(grids).into_iter().map(Count::from).collect(),
        }
    }

    /// The deadline of a grid whose search starts now.
    pub(super) fn deadline(&self) -> Deadline {
        self.until.clone().or_after(self.timeout)
    }
}
