//! How far a puzzle has been solved.

use super::board::Board;
use super::{Candidate, Step};
use crate::grid::{Candidates, Grid};

/// A puzzle part of the way through: its clues, the digits placed since, and the candidates that are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    clues: Grid,
    pub(super) board: Board,
}

impl Position {
    /// The position with these clues and the player's own `entries`. A clue wins over an entry in the same cell.
    /// Each blank has every candidate that its row, column and box allow.
    pub fn new(clues: &Grid, entries: &Grid) -> Self {
        Self { clues: *clues, board: Board::new(&clues.filled_from(entries)) }
    }

    /// The clues alone.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The clues and every digit placed since.
    pub fn digits(&self) -> &Grid {
        self.board.digits()
    }

    /// The digits that each blank may still take.
    pub fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::EMPTY;
        for cell in self.board.blanks() {
            candidates[cell] = self.board.options(cell);
        }
        candidates
    }

    /// Strikes out a candidate, as a player does with a pencil mark.
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.board.eliminate(candidate);
    }

    /// Carries out a step that was found in this position. A cell that already has a digit keeps it.
    pub fn apply(&mut self, step: &Step) {
        for &candidate in &step.eliminations {
            self.board.eliminate(candidate);
        }
        for &candidate in &step.placements {
            if self.board.blanks().contains(candidate.cell) {
                self.board.place(candidate);
            }
        }
    }
}
