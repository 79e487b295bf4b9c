//! Choosing a cell to guess at, in all lanes at once.
//!
//! A cell with two digits is best. Among those, and among the others, a cell is *free* if no digit is locked to its
//! row or column in its box. Placing a digit there constrains both the band and the stack, and preferring such cells
//! nearly halves the search on hard puzzles. Ties go to the first box and the first cell.

use super::mask::Lane;
use super::places::Places;
use super::transpose::Transposed;
use crate::grid::{Cell, ClassicGrid, DigitSet};
use crate::solver::fast::rules::{BoxCells, Lines, any, any_cell};
use crate::solver::fast::vector::BitsOf;

/// Where the bits of a cell's position start, after those of its nine digits.
const POSITION: usize = 9;
/// A position is the row and the column in the box, two bits each, and the box, in four.
const POSITION_BITS: usize = 8;
const DIGITS: u32 = (1 << POSITION) - 1;

/// A cell and some of its digits, in the bits that the vectors use.
#[derive(Clone, Copy, Default)]
pub struct Choice(u32);

impl Choice {
    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) & DIGITS != 0
    }

    /// There must be a digit.
    #[inline]
    pub fn without_first(self) -> Self {
        Self(self.0 & (self.0 - 1))
    }

    /// Takes out the second of several digits.
    pub fn take_second(&mut self) -> Self {
        let rest = self.without_first();
        let second = rest.0 ^ rest.without_first().0;
        self.0 ^= second;
        Self(self.0 & !DIGITS | second)
    }

    /// `grid` with the first digit in the cell.
    pub fn placed_in(self, grid: ClassicGrid) -> ClassicGrid {
        let position = (self.0 >> POSITION) as usize;
        let (row, column, block) = (position % 4, position / 4 % 4, position / 16);
        let cell = Cell::at(27 * (block / 3) + 3 * (block % 3) + 9 * row + column);
        grid.with(cell, DigitSet::from_bits(self.0 as u16).first())
    }
}

/// A choice for each lane.
#[derive(Default)]
pub struct Choices<const N: usize>(Transposed<N>);

impl<const N: usize> Choices<N> {
    #[inline]
    pub fn of(&self, lane: Lane<N>) -> Choice {
        Choice(self.0.of(lane) % (1 << (POSITION + POSITION_BITS)))
    }

    /// The lane must have none so far.
    #[inline]
    pub fn set(&mut self, lane: Lane<N>, choice: Choice) {
        self.0.insert(lane, choice.0);
    }

    /// The first digit of each choice, as vectors.
    #[inline(always)]
    pub fn placements<V: BitsOf<N>>(&self) -> Placements<V> {
        let mut bits = self.0;
        bits.transpose::<V>();
        let (mut digits, mut earlier) = ([V::splat(0); 9], V::splat(0));
        for digit in 0..9 {
            digits[digit] = V::load(bits.0[digit]).without(earlier);
            earlier = earlier | digits[digit];
        }
        let mut position = [V::splat(0); POSITION_BITS];
        for bit in 0..POSITION_BITS {
            position[bit] = V::load(bits.0[POSITION + bit]);
        }
        let [row_1, row_2, column_1, column_2, block_bits @ ..] = position;
        let mut boxes = [V::splat(!0); 9];
        for block in 0..9 {
            for bit in 0..4 {
                boxes[block] =
                    boxes[block] & if block >> bit & 1 == 1 { block_bits[bit] } else { block_bits[bit].not() };
            }
        }
        let rows = [row_1 | row_2, row_1.not(), row_2.not()];
        let columns = [column_1 | column_2, column_1.not(), column_2.not()];
        Placements { boxes, digits, other_lines: Lines { rows, columns } }
    }
}

/// A digit to place in some of the lanes.
pub struct Placements<V> {
    pub boxes: [V; 9],
    pub digits: [V; 9],
    /// The lines of the box that do not pass through the cell.
    pub other_lines: Lines<V>,
}

/// Keeps the best cell of the boxes that it was offered.
pub struct Chooser<'a, const N: usize, V> {
    choices: &'a mut Choices<N>,
    /// Whether the choice is at least: an open cell, a free one, a pair, a free pair.
    ranks: [V; 4],
}

impl<'a, const N: usize, V: BitsOf<N>> Chooser<'a, N, V> {
    #[inline(always)]
    pub fn new(choices: &'a mut Choices<N>) -> Self {
        Self { choices, ranks: [V::splat(0); 4] }
    }

    /// Considers a box, of whose cells `open` are not filled and `many` have three digits or more.
    #[inline(always)]
    pub fn offer(
        &mut self,
        block: usize,
        places: &[Places<N>; 9],
        open: &BoxCells<V>,
        many: &BoxCells<V>,
        locked: Lines<V>,
    ) {
        let [mut pairs, mut free, mut free_pairs] = [*open; 3];
        for row in 0..3 {
            for column in 0..3 {
                pairs[row][column] = open[row][column].without(many[row][column]);
                free[row][column] = open[row][column].without(locked.rows[row] | locked.columns[column]);
                free_pairs[row][column] = free[row][column].without(many[row][column]);
            }
        }
        let (has_pair, has_free, has_free_pair) = (any_cell(&pairs), any_cell(&free), any_cell(&free_pairs));
        let mut better = V::splat(0);
        for (best, rank) in self.ranks.iter_mut().zip([any_cell(open), has_free | has_pair, has_pair, has_free_pair]) {
            better = better | rank.without(*best);
            *best = *best | rank;
        }

        let must_be_free = has_free_pair | has_free.without(has_pair);
        let (mut chosen, mut undecided) = (*open, better);
        for row in 0..3 {
            for column in 0..3 {
                let unfit = has_pair & many[row][column] | must_be_free.without(free[row][column]);
                chosen[row][column] = undecided & open[row][column].without(unfit);
                undecided = undecided ^ chosen[row][column];
            }
        }

        let Lines { rows, columns } = Lines::through(&chosen);
        for (digit, places) in places.iter().enumerate() {
            let lines = Lines::<V>::load(&places.lines);
            let in_row = any([lines.rows[0] & rows[0], lines.rows[1] & rows[1], lines.rows[2] & rows[2]]);
            let in_column =
                any([lines.columns[0] & columns[0], lines.columns[1] & columns[1], lines.columns[2] & columns[2]]);
            self.replace(digit, better, in_row & in_column);
        }
        for (bit, value) in [rows[1], rows[2], columns[1], columns[2]].into_iter().enumerate() {
            self.replace(POSITION + bit, better, value);
        }
        for bit in 0..4 {
            self.replace(POSITION + 4 + bit, better, better & V::splat((block as u64 >> bit & 1).wrapping_neg()));
        }
    }

    /// Sets one bit of the choices of `lanes` to `value`, which is zero in the other lanes.
    #[inline(always)]
    fn replace(&mut self, bit: usize, lanes: V, value: V) {
        let words = &mut self.choices.0.0[bit];
        *words = (V::load(*words).without(lanes) | value).words();
    }

    #[inline(always)]
    pub fn finish(self) {
        self.choices.0.transpose::<V>();
    }
}
