//! Digits that stand twice in a house.

use super::{CellSet, Digit, Grid, House, Union};

/// A digit that stands more than once in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// Where it is repeated.
    pub house: House,
    /// The repeated digit.
    pub digit: Digit,
    /// The two or more cells of the house that hold it.
    pub cells: CellSet,
}

impl Grid {
    /// Whether some digit stands twice in a row, column or box.
    pub fn has_conflict(&self) -> bool {
        let mut seen = [0_u16; 27];
        let mut repeated = 0;
        for (cell, digit) in self.digits() {
            for house in cell.houses() {
                repeated |= seen[house.index()] & 1 << digit.index();
                seen[house.index()] |= 1 << digit.index();
            }
        }
        repeated != 0
    }

    /// Every repeated digit: those of rows first, then of columns, then of boxes.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let places: Vec<(Digit, CellSet)> = Digit::all().map(|digit| (digit, self.cells_with(digit))).collect();
        House::all()
            .flat_map(|house| {
                places.iter().map(move |&(digit, cells)| Conflict { house, digit, cells: cells & house.cells() })
            })
            .filter(|conflict| conflict.cells.len() > 1)
            .collect()
    }

    /// The cells of every repeated digit.
    pub fn clashing(&self) -> CellSet {
        self.conflicts().iter().map(|conflict| conflict.cells).union()
    }
}
