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

mod aim;
mod dig;
mod impossible;
mod pattern;

use std::time::Duration;

pub use aim::{Aim, LEVELS};
pub use impossible::Impossible;

use crate::explain::{Level, rate_quickly};
use crate::grid::{CellSet, Grid, Symmetry};
use crate::random::Random;
use crate::solver::Deadline;

/// How long the programs look for puzzles that [may be rare](Generator::may_be_rare), unless they are told otherwise.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// An endless numbered series of puzzles, each with one solution.
///
/// A puzzle depends only on the aim, the symmetry or pattern, the seed and its number. So puzzles can be made in any
/// order, on any number of threads, and come out the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Generator {
    aim: Aim,
    symmetry: Symmetry,
    pattern: Option<CellSet>,
    seed: u64,
}

impl Generator {
    /// The series for this level and seed, with half-turn symmetry.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { aim: Aim::Level(level), symmetry: Symmetry::default(), pattern: None, seed }
    }

    /// The series for this aim and seed, with half-turn symmetry.
    ///
    /// # Errors
    /// If no puzzle meets the aim.
    pub fn aiming_at(aim: Aim, seed: u64) -> Result<Self, Impossible> {
        Impossible::of_aim(aim).map_or(Ok(Self { aim, ..Self::new(Level::Easy, seed) }), Err)
    }

    /// Gives the clues this symmetry.
    pub const fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Puts the clues in just these cells, whatever the symmetry.
    ///
    /// # Errors
    /// If it is plain that no digits there leave one solution.
    pub fn pattern(self, pattern: CellSet) -> Result<Self, Impossible> {
        Impossible::of_pattern(pattern).map_or(Ok(Self { pattern: Some(pattern), ..self }), Err)
    }

    /// Whether a puzzle may take long to find, or there may be none after all.
    pub const fn may_be_rare(&self) -> bool {
        self.pattern.is_some() || matches!(self.aim, Aim::Rating(_) | Aim::Technique(_))
    }

    /// The puzzle with this number, or `None` if the deadline passed first.
    pub fn puzzle(&self, number: u64, deadline: &Deadline) -> Option<Grid> {
        let aim = self.aim.for_puzzle(number);
        let suits = |puzzle: &Grid| aim.is_met_by(puzzle, deadline);
        // Each level and symmetry has streams of its own, or one seed would give them the same solved grids.
        let mut random = Random::new(&[self.seed, aim.look() as u64, self.symmetry as u64, number]);
        if let Some(pattern) = self.pattern {
            return pattern::fill(pattern, &mut random, deadline, suits);
        }
        if aim.is_lowest() {
            return dig::as_long_as(suits, self.symmetry, &mut random).filter(|_| !deadline.has_passed());
        }
        while !deadline.has_passed() {
            if let Some(puzzle) = dig::attempt(aim.look(), self.symmetry, &mut random).filter(suits) {
                return Some(puzzle);
            }
        }
        None
    }

    /// The level of one of its puzzles. It is rated only if the aim leaves that open.
    pub(crate) fn level_of(&self, puzzle: &Grid, deadline: &Deadline) -> Level {
        match self.aim {
            Aim::Level(level) => level,
            _ => rate_quickly(puzzle, deadline).map_or(Level::Extreme, |found| found.rating.level()),
        }
    }
}
