//! A house that some marks divide into an inside, which has a known sum, and an outside.

use super::case::Case;
use super::constraints::{Condition, Shape};
use crate::grid::{Cell, DigitSet, Size, Union};

/// The cells of a house fit one of the cases.
#[derive(Debug)]
pub(super) struct Division {
    pub size: Size,
    pub cells: Vec<Cell>,
    pub cases: Vec<Case>,
}

impl Condition for Division {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, cells: &mut [DigitSet]) -> DigitSet {
        let mut kept = [DigitSet::EMPTY; Size::LARGEST.side()];
        for case in &self.cases {
            let ([start, end], [one, other]) = (case.marks, case.digits);
            let ways = [[one, other], [other, one]];
            let is_open = ways.map(|[first, last]| cells[start].contains(first) && cells[end].contains(last));
            if is_open == [false; 2] {
                continue;
            }
            let (inside, [before, after]) = (&cells[case.inside.clone()], case.outside(cells.len()));
            let outside = || cells[before.clone()].iter().chain(&cells[after.clone()]);
            let (can_be_in, can_be_out) = (inside.iter().copied().union(), outside().copied().union());
            let (pool, mut fitting) = (self.size.all_digits() - DigitSet::from_iter(case.digits), None);
            for &set in &case.sets {
                let rest = pool - set;
                if set.is_subset(can_be_in)
                    && rest.is_subset(can_be_out)
                    && inside.iter().all(|&digits| !(digits & set).is_empty())
                    && outside().all(|&digits| !(digits & rest).is_empty())
                {
                    let [inner, outer] = fitting.unwrap_or([DigitSet::EMPTY; 2]);
                    fitting = Some([inner | set, outer | rest]);
                }
            }
            let Some([inner, outer]) = fitting else { continue };
            case.inside.clone().for_each(|at| kept[at] |= inner);
            before.chain(after).for_each(|at| kept[at] |= outer);
            for ([first, last], _) in ways.into_iter().zip(is_open).filter(|&(_, is_open)| is_open) {
                kept[start].insert(first);
                kept[end].insert(last);
            }
        }
        cells.iter_mut().zip(kept).for_each(|(digits, kept)| *digits &= kept);
        DigitSet::EMPTY
    }

    fn shape(&self, _: Size) -> Shape<'_> {
        Shape::Cases(&self.cases)
    }
}
