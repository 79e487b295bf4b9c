//! What new puzzles are to be like, and the classics that are so.

use super::aim::{Aim, LEVELS};
use super::impossible::Impossible;
use super::{classic, pattern};
use crate::explain::Level;
use crate::grid::{CellSet, Grid, Symmetry};
use crate::random::Random;
use crate::rules::Rules;
use crate::select::Facts;
use crate::solver::Deadline;

/// An endless numbered series of 9×9 classics, each with one solution. A [`Series`](super::Series) makes other kinds.
///
/// A puzzle depends only on the aim, the symmetry or pattern, the seed and its number. So puzzles can be made in any
/// order, on any number of threads, and come out the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Generator {
    pub(super) aim: Aim,
    /// `None` until one is asked for.
    pub(super) symmetry: Option<Symmetry>,
    pub(super) pattern: Option<CellSet>,
    pub(super) seed: u64,
}

impl Generator {
    /// The series for this level and seed, with half-turn symmetry.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { aim: Aim::Level(level), symmetry: None, pattern: None, seed }
    }

    /// The series for this aim and seed, with half-turn symmetry.
    ///
    /// # Errors
    /// If no puzzle meets the aim.
    pub fn aiming_at(aim: Aim, seed: u64) -> Result<Self, Impossible> {
        Impossible::of_aim(aim).map_or(Ok(Self { aim, ..Self::new(Level::Easy, seed) }), Err)
    }

    /// Gives the clues this symmetry, and a killer's cages too.
    pub const fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// Puts the clues in just these cells, whatever the symmetry.
    ///
    /// # Errors
    /// If it is plain that no digits there leave one solution.
    pub fn pattern(self, pattern: CellSet) -> Result<Self, Impossible> {
        Impossible::of_pattern(pattern).map_or(Ok(Self { pattern: Some(pattern), ..self }), Err)
    }

    pub(super) fn asks_for_symmetry(&self) -> bool {
        self.symmetry.is_some_and(|symmetry| symmetry != Symmetry::None)
    }

    /// Whether a puzzle may take long to find, or there may be none after all.
    pub const fn may_be_rare(&self) -> bool {
        self.pattern.is_some() || matches!(self.aim, Aim::Rating(_) | Aim::Technique(_))
    }

    /// The puzzle with this number, or `None` if the deadline passed first.
    pub fn puzzle(&self, number: u64, deadline: &Deadline) -> Option<Grid> {
        let (aim, symmetry) = (self.aim.for_puzzle(number, &LEVELS), self.symmetry.unwrap_or_default());
        let suits = |puzzle: &Grid| {
            matches!(aim.filter().judge(&Rules::CLASSIC, puzzle, Facts::of(puzzle), deadline), Ok(Some(_)))
        };
        // Each level and symmetry has streams of its own, or one seed would give them the same solved grids.
        let mut random = Random::new(&[self.seed, aim.level_of_clues() as u64, symmetry as u64, number]);
        if let Some(pattern) = self.pattern {
            return pattern::fill(pattern, &mut random, deadline, suits);
        }
        if aim.allows_only_full_houses() {
            return classic::as_long_as(suits, symmetry, &mut random).filter(|_| !deadline.has_passed());
        }
        while !deadline.has_passed() {
            if let Some(puzzle) = classic::attempt(aim.level_of_clues(), symmetry, &mut random).filter(suits) {
                return Some(puzzle);
            }
        }
        None
    }
}
