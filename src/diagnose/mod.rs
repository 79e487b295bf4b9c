//! Why a grid has no solution or several, and which slip in copying it is the likely cause.
//!
//! ```
//! use sudoku_calc::diagnose::diagnose;
//! use sudoku_calc::solver::Deadline;
//!
//! let typed = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..77".parse()?;
//! let diagnosis = diagnose(&typed, &Deadline::default());
//! let likeliest = &diagnosis.suggestions[0].repairs[0];
//! assert_eq!(likeliest.message.to_string(), "Check row 9, column 9: should the 7 be a 9?");
//! # Ok::<(), sudoku_calc::grid::ParseGridError>(())
//! ```

mod cause;
mod clash;
mod draft;
mod edits;
mod note;
mod possible;
mod prior;
mod search;
mod slip;
mod suggestion;
mod trial;

pub use cause::Cause;
pub use clash::Clash;
pub use note::Note;
pub use possible::{Possibilities, possibilities};
pub use slip::Kind;
pub use suggestion::{Repair, Suggestion};

use crate::grid::Grid;
use crate::solver::{Deadline, Engine, Verdict};
use trial::Stopped;

/// A grid with fewer clues is no mistyped puzzle but someone trying digits, and gets no suggestions.
pub const FEWEST_CLUES: usize = 16;

/// What is wrong with a grid, and where to look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions the grid has.
    pub verdict: Verdict,
    /// Places to check against the source, likeliest first. There are none if the grid has one solution.
    pub suggestions: Vec<Suggestion>,
    /// For a grid with a duplicate or no solution, clues that cannot hold together.
    pub clash: Option<Clash>,
    /// For a grid with one solution, a reason to look again all the same.
    pub note: Option<Note>,
    /// False if the deadline stopped the work. What is filled in is still true, but the rest is missing.
    pub complete: bool,
}

/// Finds out what is wrong with `grid`.
///
/// The work is limited by counting, so a complete diagnosis is the same on every run and every machine.
pub fn diagnose(grid: &Grid, deadline: &Deadline) -> Diagnosis {
    let verdict = Engine::default().solve(grid, 2, deadline).verdict;
    let mut diagnosis = Diagnosis { verdict, suggestions: Vec::new(), clash: None, note: None, complete: false };
    diagnosis.complete = diagnosis.fill_in(grid, deadline).is_ok();
    diagnosis
}

impl Diagnosis {
    fn fill_in(&mut self, grid: &Grid, deadline: &Deadline) -> Result<(), Stopped> {
        let clashes = match self.verdict {
            Verdict::Timeout | Verdict::Solvable => return Err(Stopped),
            Verdict::Unique => {
                self.note = note::almost_symmetric(grid.filled());
                return Ok(());
            }
            Verdict::Multiple => Vec::new(),
            Verdict::Conflict => clash::duplicates(grid),
            Verdict::None => clash::search(grid, deadline)?,
        };
        self.clash = clashes.first().cloned();
        if grid.filled().len() >= FEWEST_CLUES {
            self.suggestions = suggestion::by_place(search::repairs(grid, &clashes, deadline)?);
        }
        Ok(())
    }
}
