//! A diagnosis in two stages: the quick facts, then the search for repairs.

use super::clash::{self, Clash};
use super::diagnosis::{Diagnosis, Interruption};
use super::note;
use super::search::{self, FEWEST_CLUES};
use super::suggestion::{self, Suggestion};
use super::trial::Stopped;
use crate::grid::Grid;
use crate::solver::{Deadline, Engine, Verdict};

/// Finds out what is wrong with `grid`, taking it for a puzzle that may have been mistyped.
///
/// The work is limited by counting, so a complete diagnosis is the same on every run and every machine.
pub fn diagnose(grid: &Grid, deadline: &Deadline) -> Diagnosis {
    Examination::new(grid, deadline).find_typos(deadline)
}

/// The quick part of a diagnosis: the verdict, and the clash or the note. Show it while the search for repairs runs.
///
/// ```
/// use sudoku_calc::diagnose::Examination;
/// use sudoku_calc::solver::Deadline;
///
/// let typed = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..77".parse()?;
/// let examination = Examination::new(&typed, &Deadline::default());
/// assert!(examination.diagnosis().clash.is_some());
/// assert!(!examination.find_typos(&Deadline::default()).suggestions.is_empty());
/// # Ok::<(), sudoku_calc::grid::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Examination {
    grid: Grid,
    /// Every clash that was found. A repair must break them all.
    clashes: Vec<Clash>,
    diagnosis: Diagnosis,
}

impl Examination {
    /// Examines `grid`.
    pub fn new(grid: &Grid, deadline: &Deadline) -> Self {
        let verdict = Engine::default().solve(grid, 2, deadline).verdict;
        let clashes = match verdict {
            Verdict::Timeout | Verdict::Solvable => Err(Stopped),
            Verdict::Unique | Verdict::Multiple => Ok(Vec::new()),
            Verdict::Conflict => Ok(clash::duplicates(grid)),
            Verdict::None => clash::search(grid, deadline),
        };
        let interruption = clashes.is_err().then(|| Interruption::of(deadline));
        let clashes = clashes.unwrap_or_default();
        let is_unique = verdict == Verdict::Unique;
        let diagnosis = Diagnosis {
            verdict,
            suggestions: Vec::new(),
            clash: clashes.first().cloned(),
            note: is_unique.then(|| note::almost_symmetric(grid.filled())).flatten(),
            complete: interruption.is_none() && (is_unique || grid.filled().len() < FEWEST_CLUES),
            interruption,
        };
        Self { grid: *grid, clashes, diagnosis }
    }

    /// What is known so far. It has no suggestions, and is complete only if there are none to look for.
    pub fn diagnosis(&self) -> &Diagnosis {
        &self.diagnosis
    }

    /// The whole diagnosis, with the slips in copying that would explain the grid.
    pub fn find_typos(&self, deadline: &Deadline) -> Diagnosis {
        self.completed(deadline, || search::repairs(&self.grid, &self.clashes, deadline).map(suggestion::by_place))
    }

    fn completed(&self, deadline: &Deadline, search: impl FnOnce() -> Result<Vec<Suggestion>, Stopped>) -> Diagnosis {
        let so_far = self.diagnosis.clone();
        if so_far.complete || so_far.interruption.is_some() {
            return so_far;
        }
        match search() {
            Ok(suggestions) => Diagnosis { suggestions, complete: true, ..so_far },
            Err(Stopped) => Diagnosis { interruption: Some(Interruption::of(deadline)), ..so_far },
        }
    }
}
