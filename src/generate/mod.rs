//! New puzzles: fill a grid at random, remove clues while it keeps one solution, and rate what is left.
//!
//! ```
//! use sudoku_calc::explain::Level;
//! use sudoku_calc::generate::Generator;
//! use sudoku_calc::grid::Symmetry;
//! use sudoku_calc::solver::{Deadline, Verdict, solve};
//!
//! let generator = Generator::new(Level::Medium, 2024).symmetry(Symmetry::Diagonal);
//! let puzzle = generator.puzzle(0, &Deadline::default()).ok_or("out of time")?;
//! assert_eq!(solve(&puzzle).verdict, Verdict::Unique);
//! # Ok::<(), &str>(())
//! ```

mod dig;

use crate::explain::{Level, rate_quickly_up_to};
use crate::grid::{Grid, Symmetry};
use crate::random::Random;
use crate::solver::{Deadline, Verdict};

/// The levels at which a puzzle takes well under a second to make.
///
/// [`Level::Extreme`] can be asked for too, but such puzzles are so rare that one may take many seconds.
pub const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// An endless numbered series of puzzles of one level, each with one solution.
///
/// A puzzle depends only on the level, the symmetry, the seed and its number. So puzzles can be made in any order,
/// on any number of threads, and come out the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Generator {
    level: Level,
    symmetry: Symmetry,
    seed: u64,
}

impl Generator {
    /// The series for this level and seed, with half-turn symmetry.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, symmetry: Symmetry::default(), seed }
    }

    /// Gives the clues this symmetry.
    pub const fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The puzzle with this number, or `None` if the deadline passed first.
    pub fn puzzle(&self, number: u64, deadline: &Deadline) -> Option<Grid> {
        // Each level and symmetry has streams of its own, or one seed would give them the same solved grids.
        let mut random = Random::new(&[self.seed, self.level as u64, self.symmetry as u64, number]);
        while !deadline.has_passed() {
            let Some(puzzle) = dig::attempt(self.level, self.symmetry, &mut random) else { continue };
            match rate_quickly_up_to(&puzzle, self.level.ceiling(), deadline) {
                Ok(Some(difficulty)) if difficulty.rating.level() == self.level => return Some(puzzle),
                Err(Verdict::Timeout) => return None,
                _ => {}
            }
        }
        None
    }
}
