//! Filling in what follows at a glance, under any rules.

use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Union};
use crate::rules::Rules;

/// `digits` with every single filled in, and those that follow from them, until there is none.
///
/// A single is a cell with one digit left, or a digit with one place left in a house. Digits outside `candidates` count
/// as ruled out, and so do those that are in no combination of their cage.
pub(crate) fn fill_singles(rules: &Rules, mut digits: Grid, candidates: &Candidates) -> Grid {
    loop {
        let mut left = rules.candidates(&digits);
        digits.blanks().iter().for_each(|cell| left[cell] &= candidates[cell]);
        for cage in rules.draft().cages().filter(|cage| cage.sum.is_some()) {
            let fitting = rules.combinations(cage, &digits).into_iter().union();
            cage.cells.iter().for_each(|cell| left[cell] &= fitting);
        }
        let only_place = |cells: CellSet, digit: Digit| {
            let places: CellSet = cells.iter().filter(|&cell| left[cell].contains(digit)).collect();
            places.single().map(|cell| (cell, digit))
        };
        let missing = |cells: CellSet| -> DigitSet { digits.size().all_digits() - digits.digits_in(cells) };
        let hidden = rules
            .houses()
            .iter()
            .flat_map(|house| missing(house.cells()).iter().filter_map(|digit| only_place(house.cells(), digit)));
        let naked = digits.blanks().iter().filter_map(|cell| Some((cell, left[cell].single()?)));
        let singles: Vec<(Cell, Digit)> = naked.chain(hidden).collect();
        if singles.is_empty() {
            return digits;
        }
        singles.into_iter().for_each(|(cell, digit)| digits.set(cell, Some(digit)));
    }
}
