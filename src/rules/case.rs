//! One way in which marks divide a house.

use std::ops::Range;

use super::combinations::Combinations;
use crate::grid::{Digit, DigitSet, Size};

/// Marks, and an inside with a known sum. Places are counted along the cells of the house.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    /// The places of the two marks. A single mark is named twice.
    pub marks: [usize; 2],
    /// The digits at the marks, in either order.
    pub digits: [Digit; 2],
    pub inside: Range<usize>,
    /// The sets of digits that the inside may hold.
    pub sets: Vec<DigitSet>,
}

impl Case {
    /// The case whose inside adds up to `sum`, unless it cannot.
    pub fn new(size: Size, marks: [usize; 2], digits: [Digit; 2], inside: Range<usize>, sum: i32) -> Option<Self> {
        let making = Combinations::of(size).making(sum, inside.len()).iter().copied();
        let sets = Vec::from_iter(making.filter(|set| !digits.iter().any(|&digit| set.contains(digit))));
        (!sets.is_empty()).then_some(Self { marks, digits, inside, sets })
    }

    /// The places that are neither marks nor inside. The marks lie right before the inside, or one lies after it.
    pub fn outside(&self, side: usize) -> [Range<usize>; 2] {
        [0..self.marks[0], self.inside.end.max(self.marks[1] + 1)..side]
    }
}
