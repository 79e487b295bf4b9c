//! What a plan is for.

use crate::explain::board::Board;
use crate::explain::candidate::Candidate;
use crate::grid::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Solve,
    /// One more digit than a board with so many blanks has.
    NextDigit(usize),
    Fill(Cell),
    /// The candidate is in no solution.
    Remove(Candidate),
}

impl Aim {
    pub fn is_met(self, board: &Board) -> bool {
        match self {
            Self::Solve => board.blanks().is_empty(),
            Self::NextDigit(blanks) => board.blanks().len() < blanks,
            Self::Fill(cell) => !board.blanks().contains(cell),
            Self::Remove(candidate) => !board.candidates().contains(candidate),
        }
    }
}
