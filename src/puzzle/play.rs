//! Changing a puzzle as a player does, with the marks on show following.

use super::colours::Colour;
use super::game::Puzzle;
use super::pencil::Pencil;
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid};
use crate::rules::Rules;
use crate::text::{Message, message};

impl Puzzle {
    /// Whether a plain grid of digits says all there is to say.
    pub(crate) fn is_clues_only(&self) -> bool {
        self.solution.is_none() && !self.is_started()
    }

    /// Whether the grid holds nothing at all.
    pub(crate) fn is_blank(&self) -> bool {
        !self.is_set() && self.is_clues_only()
    }

    /// Whether the two differ in nothing that a hint, a check or a search is about.
    pub(crate) fn has_position_of(&self, other: &Self) -> bool {
        (self.identity(), self.entries, self.solution) == (other.identity(), other.entries, other.solution)
            && self.marks == other.marks
    }

    /// Changes the digits. A clue takes the place of an entry, and the solution goes.
    pub(crate) fn set_digits(&mut self, clues: Grid, entries: Grid) {
        let pencil = self.pencil();
        (self.clues, self.entries, self.solution) = (clues, entries.restricted_to(clues.blanks()), None);
        self.set_pencil(pencil);
    }

    /// Changes the rules, which keep their size. The marks on show follow, and the solution goes.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        let pencil = self.pencil();
        (self.rules, self.solution) = (rules, None);
        self.set_pencil(pencil);
    }

    /// Uses the pencil. The solution goes, since it would cover the marks.
    pub(crate) fn change_pencil(&mut self, change: impl FnOnce(&mut Pencil)) {
        let mut pencil = self.pencil();
        change(&mut pencil);
        self.solution = None;
        self.set_pencil(pencil);
    }

    /// Notes the player's digits, marks and colours as the position to return to.
    pub(crate) fn mark_position(&mut self) {
        let bare = Self::new(self.rules.clone(), self.clues);
        self.marked = Some(Box::new(bare.with_work_of(self)));
    }

    /// The same puzzle with the digits, marks and colours of `other`, which is of its size.
    pub(crate) fn with_work_of(mut self, other: &Self) -> Self {
        (self.colours, self.corners) = (other.colours.clone(), other.corners.clone());
        self.set_digits(self.clues, other.entries);
        self.set_pencil(other.pencil());
        self
    }

    /// The cells in which the player has ruled out the digit of `solution`.
    pub(crate) fn strikes_against(&self, solution: &Grid) -> CellSet {
        let (digits, trusted) = (self.digits(), self.candidates_trusted_by(|| Some(*solution)));
        let allowed = self.rules.candidates(&digits);
        let is_struck = |&(cell, digit): &(Cell, Digit)| (allowed[cell] - trusted[cell]).contains(digit);
        solution.digits().filter(is_struck).map(|(cell, _)| cell).collect()
    }

    /// The cells whose notes leave out their digit of `solution`. That is no mistake, since notes need not be complete.
    pub(crate) fn notes_without(&self, solution: &Grid) -> CellSet {
        let marks = self.marks();
        let is_lacking = |&(cell, digit): &(Cell, Digit)| !marks[cell].is_empty() && !marks[cell].contains(digit);
        let lacking: CellSet = solution.digits().filter(is_lacking).map(|(cell, _)| cell).collect();
        if self.pencil().is_automatic() { CellSet::EMPTY } else { lacking - self.digits().filled() }
    }
}

impl Colour {
    pub(crate) const ALL: [Self; 6] = [Self::Orange, Self::Blue, Self::Green, Self::Yellow, Self::Pink, Self::Violet];

    pub(crate) fn name(self) -> Message {
        match self {
            Self::Orange => message!("colour-orange"),
            Self::Blue => message!("colour-blue"),
            Self::Green => message!("colour-green"),
            Self::Yellow => message!("colour-yellow"),
            Self::Pink => message!("colour-pink"),
            Self::Violet => message!("colour-violet"),
        }
    }
}

impl Pencil {
    /// The notes are kept while automatic marks are on, and the strikes while they are off.
    pub(crate) fn set_automatic(&mut self, automatic: bool) {
        self.automatic = automatic;
    }

    /// Makes a mark show. `is_legal` if no digit rules it out now.
    pub(crate) fn add(&mut self, cell: Cell, digit: Digit, is_legal: bool) {
        self.struck[cell].remove(digit);
        if !self.automatic {
            self.notes[cell].insert(digit);
        }
        if !is_legal {
            self.illegal[cell].insert(digit);
        }
    }

    /// Takes a mark away.
    pub(crate) fn remove(&mut self, cell: Cell, digit: Digit) {
        if self.automatic {
            self.strike(cell, digit);
        } else {
            self.notes[cell].remove(digit);
            self.illegal[cell].remove(digit);
        }
    }

    /// Rules a candidate out, whether it is on show or not.
    pub(crate) fn strike(&mut self, cell: Cell, digit: Digit) {
        self.struck[cell].insert(digit);
    }

    /// Forgets every strike.
    pub(crate) fn clear_strikes(&mut self) {
        self.struck = Candidates::EMPTY;
    }

    /// Starts a cell afresh: with every candidate if marks are automatic, and otherwise with no note.
    pub(crate) fn erase(&mut self, cell: Cell) {
        if self.automatic {
            self.struck[cell] = DigitSet::EMPTY;
        } else {
            (self.notes[cell], self.illegal[cell]) = (DigitSet::EMPTY, DigitSet::EMPTY);
        }
    }
}
