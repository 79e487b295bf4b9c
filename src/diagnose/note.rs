//! The doubt about a grid that has one solution.

use super::slip::Kind;
use super::{edits, prior, trial};
use crate::grid::{CellSet, Grid, Symmetry};
use crate::rules::Rules;
use crate::solver::Deadline;
use crate::text::{Message, Value, message};

/// With more digits than this a grid is mostly solved, and close to symmetric by chance.
pub(super) const MOST_CLUES: usize = 60;

/// The clue pattern would be symmetric but for one clue, which seems to have been dropped, added or moved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The clues without a partner, and the blanks where their partners would be.
    pub cells: CellSet,
    /// The note in plain words.
    pub message: Message,
}

/// The note on `puzzle`, which has one solution. Setters break symmetries too, so the pattern alone is not enough.
pub(super) fn almost_symmetric(puzzle: &Grid, deadline: &Deadline) -> Option<Note> {
    let pattern = puzzle.filled();
    if pattern.len() > MOST_CLUES {
        return None;
    }
    let symmetries = Symmetry::ALL.iter().filter(|&&symmetry| symmetry != Symmetry::None);
    let near = symmetries.filter_map(|&symmetry| Some((symmetry.distance(pattern, 2)?, symmetry)));
    let (distance, symmetry) = near.min_by_key(|&(distance, _)| distance)?;
    let seems_a_slip = match distance {
        0 => false,
        // A setter who wants no spare clue gives up the symmetry for that.
        1 => prior::for_being_minimal(&[*puzzle], deadline).ok()? == [1.0],
        _ => points_to_one_moved_clue(puzzle, deadline)?,
    };
    if !seems_a_slip {
        return None;
    }
    let is_broken = |orbit: &&CellSet| !orbit.is_subset(pattern) && !orbit.is_subset(!pattern);
    let cells: CellSet = symmetry.orbits().iter().filter(is_broken).flat_map(|orbit| orbit.iter()).collect();
    let (clues, blanks) = (cells & pattern, cells - pattern);
    let message =
        message!("diagnose-almost-symmetric", count = clues.len(), clues = clues, blanks = Value::any_of(blanks));
    Some(Note { cells, message })
}

/// Whether there is exactly one way to move a clue by a cell that gives a symmetric puzzle with one solution.
fn points_to_one_moved_clue(puzzle: &Grid, deadline: &Deadline) -> Option<bool> {
    let moved = edits::common(&Rules::CLASSIC, puzzle, 0).into_iter().filter(|edit| edit.slip.kind() == Kind::Moved);
    let symmetric =
        moved.map(|edit| edit.grid).filter(|grid| prior::symmetry_within(grid.filled(), 0) != Symmetry::None);
    let are_unique = trial::are_unique(&Vec::from_iter(symmetric), deadline).ok()?;
    Some(are_unique.into_iter().filter(|&is_unique| is_unique).count() == 1)
}
