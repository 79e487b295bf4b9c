//! Choosing a cell to guess at, in all lanes at once.
//!
//! A cell with two digits is best. Among those, and among the others, a cell is *free* if no digit is locked to its
//! row or column in its box. Placing a digit there constrains both the band and the stack, and preferring such cells
//! nearly halves the search on hard puzzles. Ties go to the first box and the first cell.

use super::board::Places;
use super::transpose::Transposed;
use crate::grid::{Cell, DigitSet};
use crate::solver::fast::rules::{BoxCells, Lines, any, any_cell};
use crate::solver::fast::vector::Vector;

/// Where the bits of a cell's position start, after those of its nine digits.
const POSITION: usize = 9;
/// A position is the row and the column in the box, two bits each, and the box, in four.
const POSITION_BITS: usize = 8;

/// Each lane's chosen cell and its digits.
#[derive(Default)]
pub struct Choices(Transposed);

impl Choices {
    #[inline]
    pub fn of(&self, lane: u8) -> (Cell, DigitSet) {
        static CELLS: [Cell; 1 << POSITION_BITS] = {
            let mut cells = [Cell::FIRST; 1 << POSITION_BITS];
            let mut index = 0;
            while index < 81 {
                let cell = Cell::at(index);
                cells[cell.row() % 3 + 4 * (cell.column() % 3) + 16 * cell.box_index()] = cell;
                index += 1;
            }
            cells
        };
        let choice = self.0.of(lane);
        (CELLS[usize::from((choice >> POSITION) as u8)], DigitSet::from_bits(choice as u16))
    }
}

/// Keeps the best cell of the boxes that it was offered.
pub struct Chooser<'a, V> {
    choices: &'a mut Choices,
    /// Whether the choice is at least: an open cell, a free one, a pair, a free pair.
    ranks: [V; 4],
}

impl<'a, V: Vector> Chooser<'a, V> {
    #[inline(always)]
    pub fn new(choices: &'a mut Choices) -> Self {
        Self { choices, ranks: [V::splat(0); 4] }
    }

    /// Considers a box, of whose cells `open` are not filled and `many` have three digits or more.
    #[inline(always)]
    pub fn offer(
        &mut self,
        block: usize,
        places: &[Places; 9],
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
