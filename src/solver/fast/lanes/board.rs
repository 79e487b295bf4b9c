//! Search nodes side by side, one in each bit of a vector.
//!
//! A node is only the rows and columns that each digit has left in each box: 486 bits. A cell's candidates follow
//! from them, as the digits whose lines cross there, unless another digit is placed there.
//!
//! A node's bits lie in 486 different vectors, so saving one for later would cost more than the search does.
//! Instead each placed digit has an age: the number of open guesses that were made after it. To take back a guess
//! is to forget everything but the placed digits of age 1 or more. The next pass deduces the rest again.

use super::choice::{Choices, Placements};
use super::mask::{Lane, Mask};
use super::places::Places;
use crate::grid::{Cell, ClassicGrid};
use crate::solver::fast::rules::Lines;
use crate::solver::fast::vector::{BitsOf, Words};

/// Bits of an age. A guess fills a cell, so no age is above 81.
const AGE_BITS: usize = 7;
/// Bits of an age that proper puzzles need. The higher ones are skipped while they are zero in every lane.
const SHALLOW_AGE_BITS: usize = 4;

/// The nodes of all lanes.
#[derive(Default)]
#[repr(align(64))]
pub struct Board<const N: usize> {
    /// By box and digit.
    pub(super) places: [[Places<N>; 9]; 9],
    /// By box and digit, the lowest bit first.
    ages: [[[Words<N>; AGE_BITS]; 9]; 9],
}

/// What each lane is to do before the next pass.
#[derive(Default)]
pub struct Orders<const N: usize> {
    /// Forget everything.
    pub(super) clear: Mask<N>,
    /// Open a guess.
    pub(super) open: Mask<N>,
    /// Forget what followed from the latest open guess.
    pub(super) retry: Mask<N>,
    /// With `retry`: that guess is down to its last digit, so it is open no more.
    pub(super) close: Mask<N>,
    /// After `open` or `retry`: place the first digit of this choice.
    pub(super) place: Choices<N>,
    /// At least the most guesses that any lane has ever had open.
    pub(super) deepest: u8,
}

/// One of a box's three rows or columns. As an index it needs no bounds check.
#[derive(Clone, Copy)]
enum Line {
    First,
    Second,
    Third,
}

/// The lines that a digit loses when it is placed in some cell.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct OtherLines {
    /// Where the [`Places`] of the cell's box start.
    first_places: u8,
    rows: [Line; 2],
    columns: [Line; 2],
}

static OTHER_LINES: [OtherLines; 81] = {
    const OTHERS: [[Line; 2]; 3] =
        [[Line::Second, Line::Third], [Line::First, Line::Third], [Line::First, Line::Second]];
    let mut table = [OtherLines { first_places: 0, rows: OTHERS[0], columns: OTHERS[0] }; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let (rows, columns) = (OTHERS[cell.row() % 3], OTHERS[cell.column() % 3]);
        table[index] = OtherLines { first_places: 9 * cell.box_index() as u8, rows, columns };
        index += 1;
    }
    table
};

impl<const N: usize> Board<N> {
    /// Puts the digits of `grid` in one lane.
    #[inline]
    pub(super) fn place_clues(&mut self, lane: Lane<N>, grid: &ClassicGrid) {
        const LOWS: u64 = 0x0101_0101_0101_0101;
        // The clues are first gathered as bits, since a branch for each cell would be mispredicted too often.
        let values = grid.values();
        let mut clues = [0, u64::from(values[80] != 0) << 16];
        for (index, eight) in values.as_chunks::<8>().0.iter().enumerate() {
            let nonzero = (u64::from_le_bytes(*eight) + 0x0f * LOWS) >> 4 & LOWS;
            // The product has the lowest bit of each byte in its top byte.
            clues[index / 8] |= nonzero.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (index % 8 * 8);
        }
        for (first, mut clues) in [(0, clues[0]), (64, clues[1])] {
            while clues != 0 {
                let cell = first + clues.trailing_zeros() as usize;
                self.place_by_index(lane, cell, usize::from(values[cell]) - 1);
                clues &= clues - 1;
            }
        }
    }

    #[inline(always)]
    fn place_by_index(&mut self, lane: Lane<N>, cell: usize, digit: usize) {
        let OtherLines { first_places, rows, columns } = &OTHER_LINES[cell];
        let (word, bit) = (lane.word(), 1 << lane.bit());
        let Places { lines, placed } = &mut self.places.as_flattened_mut()[usize::from(*first_places) + digit];
        for other in 0..2 {
            lines.rows[rows[other] as usize].0[word] &= !bit;
            lines.columns[columns[other] as usize].0[word] &= !bit;
        }
        placed.0[word] |= bit;
    }

    /// Carries out `orders`.
    #[inline(always)]
    pub fn rewind<V: BitsOf<N>>(&mut self, orders: &Orders<N>) {
        if orders.deepest < 1 << SHALLOW_AGE_BITS {
            self.rewind_with::<V, SHALLOW_AGE_BITS>(orders);
        } else {
            self.rewind_with::<V, AGE_BITS>(orders);
        }
    }

    #[inline(always)]
    fn rewind_with<V: BitsOf<N>, const BITS: usize>(&mut self, orders: &Orders<N>) {
        let (clear, open) = (V::load(orders.clear.0), V::load(orders.open.0));
        let (retry, close) = (V::load(orders.retry.0), V::load(orders.close.0));
        let Placements { boxes, digits, other_lines } = orders.place.placements::<V>();
        for block in 0..9 {
            for digit in 0..9 {
                let (places, age) = (&mut self.places[block][digit], &mut self.ages[block][digit]);
                let mut older = V::splat(0);
                for bit in &age[..BITS] {
                    older = older | V::load(*bit);
                }
                let placed = V::load(places.placed);
                // One ripple adds 1 in the lanes that open a guess, and takes 1 in those that close one.
                let mut carry = open & placed | close & older;
                for bit in &mut age[..BITS] {
                    let before = V::load(*bit);
                    *bit = (before ^ carry).without(clear).words();
                    carry = carry & (before ^ close);
                }
                let (forget, place) = (clear | retry.without(older), boxes[block] & digits[digit]);
                let Lines { mut rows, mut columns } = Lines::<V>::load(&places.lines);
                for line in 0..3 {
                    rows[line] = (rows[line] | forget).without(place & other_lines.rows[line]);
                    columns[line] = (columns[line] | forget).without(place & other_lines.columns[line]);
                }
                places.lines = Lines { rows, columns }.words();
                places.placed = (placed.without(forget) | place).words();
            }
        }
    }
}
