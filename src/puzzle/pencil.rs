//! What the player did with the pencil. The marks on show are derived from this and the digits.
//!
//! Placing or erasing a digit never changes it, so a mark that a digit hides comes back when that digit goes.

use crate::grid::{Candidates, Cell, DigitSet, Grid, Size};
use crate::rules::Rules;

/// A puzzle's centre marks, in one of two forms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Marks {
    /// The marks on show, which tell all that is known. Most files hold no more.
    AsShown(Candidates),
    /// A pencil that they would not tell.
    Behind(Box<Pencil>),
}

impl Marks {
    pub(super) fn hidden_pencil(&self) -> Option<&Pencil> {
        if let Self::Behind(pencil) = self { Some(pencil) } else { None }
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self::AsShown(Candidates::EMPTY)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pencil {
    /// Show every candidate that is not struck, in place of the notes.
    pub(super) automatic: bool,
    /// Written by hand.
    pub(super) notes: Candidates,
    /// Those of the notes that a digit already ruled out when they were written. No digit hides them.
    pub(super) illegal: Candidates,
    /// Ruled out: by hand among automatic marks, or by a hint.
    pub(super) struck: Candidates,
}

fn each_cell(size: Size, digits: impl Fn(Cell) -> DigitSet) -> Candidates {
    let mut candidates = Candidates::EMPTY;
    size.cells().for_each(|cell| candidates[cell] = digits(cell));
    candidates
}

/// Whether there are marks, and some in every cell that can take a digit.
fn is_complete(marks: &Candidates, allowed: &Candidates, size: Size) -> bool {
    *allowed != Candidates::EMPTY && size.cells().all(|cell| allowed[cell].is_empty() || !marks[cell].is_empty())
}

impl Pencil {
    /// The pencil behind `marks`, for a file that holds nothing else. Legal marks in every open cell are automatic.
    pub(super) fn showing(marks: &Candidates, rules: &Rules, digits: &Grid) -> Self {
        if *marks == Candidates::EMPTY {
            return Self::default();
        }
        let (allowed, by_hand) = (rules.candidates(digits), Self::of_notes(marks, rules, digits));
        if is_complete(marks, &allowed, digits.size()) && by_hand.illegal == Candidates::EMPTY {
            let in_filled =
                each_cell(digits.size(), |cell| if digits.get(cell).is_some() { marks[cell] } else { DigitSet::EMPTY });
            let struck = each_cell(digits.size(), |cell| allowed[cell] - marks[cell]);
            return Self { automatic: true, notes: in_filled, struck, ..by_hand };
        }
        by_hand
    }

    /// The pencil that wrote `notes` beside `digits`, and ruled nothing out.
    pub(crate) fn of_notes(notes: &Candidates, rules: &Rules, digits: &Grid) -> Self {
        let allowed = rules.candidates(digits);
        let illegal = each_cell(digits.size(), |cell| {
            if digits.get(cell).is_some() { DigitSet::EMPTY } else { notes[cell] - allowed[cell] }
        });
        Self { automatic: false, notes: *notes, illegal, struck: Candidates::EMPTY }
    }

    pub(crate) fn is_automatic(&self) -> bool {
        self.automatic
    }

    /// Whether automatic marks are on show in place of notes that the player wrote in open cells.
    pub(super) fn hides_notes(&self, digits: &Grid) -> bool {
        self.automatic && digits.blanks().iter().any(|cell| !self.notes[cell].is_empty())
    }

    /// The marks that the player sees beside `digits`.
    pub(crate) fn shown(&self, rules: &Rules, digits: &Grid) -> Candidates {
        let unstruck = self.unstruck(rules, digits);
        each_cell(digits.size(), |cell| match digits.get(cell) {
            Some(_) => DigitSet::EMPTY,
            None if self.automatic => unstruck[cell],
            None => self.notes[cell] & (unstruck[cell] | self.illegal[cell]),
        })
    }

    /// What the rules allow beside `digits`, less what is struck.
    pub(super) fn unstruck(&self, rules: &Rules, digits: &Grid) -> Candidates {
        let allowed = rules.candidates(digits);
        each_cell(digits.size(), |cell| allowed[cell] - self.struck[cell])
    }

    /// The legal notes, if every open cell has some.
    pub(super) fn complete_notes(&self, rules: &Rules, digits: &Grid) -> Option<Candidates> {
        let unstruck = self.unstruck(rules, digits);
        Some(each_cell(digits.size(), |cell| self.notes[cell] & unstruck[cell]))
            .filter(|notes| is_complete(notes, &unstruck, digits.size()))
    }
}
