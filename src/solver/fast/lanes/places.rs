//! One digit in one box, in all lanes.

use crate::solver::fast::rules::Lines;
use crate::solver::fast::vector::Words;

/// What every lane knows of one digit in one box.
#[derive(Clone, Copy, Default)]
pub(super) struct Places<const N: usize> {
    pub lines: Lines<Words<N>>,
    /// One row and one column are left.
    pub placed: Words<N>,
}
