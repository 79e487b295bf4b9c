//! How far a puzzle has been solved.

use super::board::Board;
use super::{Candidate, Step, Stop, TechniqueSet};
use crate::grid::{Candidates, Cell, CellSet, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// A puzzle part of the way through: its rules and clues, the digits placed since, and the candidates that are left.
///
/// It also knows the techniques that its player does not want, so that every kind of help keeps to that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    clues: Grid,
    pub(super) board: Board,
    avoided: TechniqueSet,
}

impl Position {
    /// The position with these clues and the player's own `entries`. A clue wins over an entry in the same cell.
    /// Each blank has every candidate that its row, column and box allow. For a variant, use [`Position::under`].
    pub fn new(clues: &Grid, entries: &Grid) -> Self {
        Self::under(&Rules::plain(clues.size()), clues, entries)
    }

    /// The same under any rules. Each blank has its [`Rules::candidates`].
    pub fn under(rules: &Rules, clues: &Grid, entries: &Grid) -> Self {
        let clues = clues.resized(rules.size());
        Self { clues, board: Board::new(rules, &clues.filled_from(entries)), avoided: TechniqueSet::EMPTY }
    }

    /// The same position, in which hints, routes and answers use none of `techniques` that is
    /// [optional](super::Technique::is_optional). The lines inside a proof are not affected.
    #[must_use]
    pub fn avoiding(self, techniques: TechniqueSet) -> Self {
        Self { avoided: techniques.iter().filter(|technique| technique.is_optional()).collect(), ..self }
    }

    /// The techniques that hints do without.
    pub fn avoided(&self) -> TechniqueSet {
        self.avoided
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.board.layout.rules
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
        if self.board.blanks().contains(candidate.cell) && self.board.options(candidate.cell).contains(candidate.digit)
        {
            self.board.eliminate(candidate);
        }
    }

    /// Carries out a step that was found in this position. A cell that already has a digit keeps it.
    pub fn apply(&mut self, step: &Step) {
        for &candidate in &step.eliminations {
            self.eliminate(candidate);
        }
        for &candidate in &step.placements {
            if self.board.blanks().contains(candidate.cell) {
                self.board.place(candidate);
            }
        }
    }

    /// The same puzzle with these digits in it, and nothing struck out.
    pub(super) fn with_digits(&self, digits: &Grid) -> Self {
        Self { board: self.board.with_digits(&self.clues.filled_from(digits)), ..*self }
    }

    /// The position before the player put a digit in `cell`, as far as that can be told.
    pub(super) fn without_entry(&self, cell: Cell) -> Self {
        let mut position = self.with_digits(&self.digits().with(cell, None));
        position.board.eliminate_all(self.board.with_digits(self.digits()).candidates() - self.board.candidates());
        position
    }

    /// The player's wrong digits, or else the cells whose right digit they have struck out.
    pub(super) fn mistakes(&self, solution: &Grid) -> Option<Stop> {
        let blanks = self.board.blanks();
        let wrong = self.digits().differences(solution) - blanks;
        if !wrong.is_empty() {
            return Some(Stop::WrongDigits(wrong));
        }
        let lacking =
            |&(cell, digit): &(Cell, Digit)| blanks.contains(cell) && !self.board.options(cell).contains(digit);
        let struck: CellSet = solution.digits().filter(lacking).map(|(cell, _)| cell).collect();
        (!struck.is_empty()).then_some(Stop::WrongCandidates(struck))
    }
}

impl From<&Puzzle> for Position {
    /// The player's position: their digits, less the candidates that their pencil marks rule out.
    /// Notes on only some of the cells remove no candidate.
    fn from(puzzle: &Puzzle) -> Self {
        let mut position = Self::under(&puzzle.rules, &puzzle.clues, &puzzle.entries);
        let trusted = puzzle.trusted_candidates();
        for cell in position.board.blanks() {
            for digit in position.board.options(cell) - trusted[cell] {
                position.eliminate(Candidate::new(cell, digit));
            }
        }
        position
    }
}
