//! The doubt about a grid that has one solution.

use crate::grid::{CellSet, Symmetry};
use crate::text::{Message, Value, message};

/// With more digits than this a grid is mostly solved, and close to symmetric by chance.
pub(super) const MOST_CLUES: usize = 60;

/// The clue pattern is one or two cells from symmetric, so a clue may have been dropped, added or moved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The clues without a partner, and the blanks where their partners would be.
    pub cells: CellSet,
    /// The note in plain words.
    pub message: Message,
}

pub(super) fn almost_symmetric(pattern: CellSet) -> Option<Note> {
    if pattern.len() > MOST_CLUES {
        return None;
    }
    let symmetries = Symmetry::ALL.iter().filter(|&&symmetry| symmetry != Symmetry::None);
    let near = symmetries.filter_map(|&symmetry| Some((symmetry.distance(pattern, 2)?, symmetry)));
    let (_, symmetry) = near.min_by_key(|&(distance, _)| distance).filter(|&(distance, _)| distance > 0)?;
    let is_broken = |orbit: &&CellSet| !orbit.is_subset(pattern) && !orbit.is_subset(!pattern);
    let cells: CellSet = symmetry.orbits().iter().filter(is_broken).flat_map(|orbit| orbit.iter()).collect();
    let (clues, blanks) = (cells & pattern, cells - pattern);
    let message =
        message!("diagnose-almost-symmetric", count = clues.len(), clues = clues, blanks = Value::any_of(blanks));
    Some(Note { cells, message })
}
