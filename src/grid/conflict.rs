//! Digits that stand twice in a row, a column or a usual box. A puzzle with other rules asks its `Rules` instead.

use super::{CellSet, Digit, Grid, House, Size, Union};

/// A digit that stands more than once in one house of a classic.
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
    /// Whether this grid is full, has every digit of `puzzle` in its place, and repeats none in a row, a column or a
    /// [usual box](Size::usual_boxes). For any other rules, use [`Rules::is_solution`](crate::rules::Rules::is_solution).
    pub fn solves(&self, puzzle: &Self) -> bool {
        self.completes(puzzle) && !self.has_conflict()
    }

    /// Whether some digit stands twice in a row, a column or a usual box.
    pub fn has_conflict(&self) -> bool {
        self.classic().map_or_else(|| !self.clashing().is_empty(), |classic| classic.has_conflict())
    }

    /// Every repeated digit of a classic: those of rows first, then of columns, then of boxes. Other sizes have none.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let digits = Digit::all().filter(|_| self.size() == Size::CLASSIC);
        let places: Vec<(Digit, CellSet)> = digits.map(|digit| (digit, self.cells_with(digit))).collect();
        House::all()
            .flat_map(|house| {
                places.iter().map(move |&(digit, cells)| Conflict { house, digit, cells: cells & house.cells() })
            })
            .filter(|conflict| conflict.cells.len() > 1)
            .collect()
    }

    /// The cells of every digit that is repeated in a row, a column or a usual box.
    pub fn clashing(&self) -> CellSet {
        match self.size() {
            Size::CLASSIC => self.conflicts().iter().map(|conflict| conflict.cells).union(),
            size => size.usual_houses().map(|house| self.repeated_in(house)).union(),
        }
    }

    /// Those of `cells` whose digit stands in another of them too.
    pub(crate) fn repeated_in(&self, cells: CellSet) -> CellSet {
        let (mut seen, mut repeated) = (0_u32, 0);
        let bit = |cell| self.get(cell).map_or(0, |digit| 1 << digit.index());
        for cell in cells {
            repeated |= seen & bit(cell);
            seen |= bit(cell);
        }
        if repeated == 0 { CellSet::EMPTY } else { cells.iter().filter(|&cell| bit(cell) & repeated != 0).collect() }
    }
}
