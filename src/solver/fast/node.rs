//! One node of the search: where each digit can still go.

use super::band::{self, CELLS, FIRSTS, GUARDS, ROW, SEGMENTS};
use crate::grid::{Cell, Digit, Grid};

/// For each band and digit, the cells where the digit can go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node(pub [[u32; 9]; 3]);

/// The cells of each band that are still open after all deductions.
#[derive(Clone, Copy)]
pub struct Open {
    /// Those with two or more digits.
    pub cells: [u32; 3],
    /// Those with exactly two.
    pub pairs: [u32; 3],
}

impl Node {
    pub fn new(grid: &Grid) -> Self {
        let mut node = Self([[CELLS; 9]; 3]);
        grid.digits().for_each(|(cell, digit)| node.place(cell, digit));
        node
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = band::locate(cell);
        let kept = self.0[band][digit.index()];
        self.0[band].iter_mut().for_each(|word| *word &= !bit);
        self.0[band][digit.index()] = kept;
    }

    pub fn forbid(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = band::locate(cell);
        self.0[band][digit.index()] &= !bit;
    }

    /// The grid of a solved node.
    pub fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (band, words) in self.0.iter().enumerate() {
            for (digit, &word) in Digit::all().zip(words) {
                band::each_bit(word).for_each(|bit| grid.set(band::first_cell(band, bit), Some(digit)));
            }
        }
        grid
    }

    /// Makes deductions until there are no more. `None` on a contradiction.
    pub fn settle(&mut self) -> Option<Open> {
        let down = |x: u32| (x >> 10 | x << 20) & CELLS;
        let permute = |a: u32, b: u32| down(a & down(b)) | down(b & down(a));
        loop {
            let before = *self;
            let mut open = Open { cells: [0; 3], pairs: [0; 3] };
            let mut columns = [0; 9];
            for (band, words) in self.0.iter_mut().enumerate() {
                let (mut one, mut two, mut three) = (0, 0, 0);
                for &x in words.iter() {
                    three |= two & x;
                    two |= one & x;
                    one |= x;
                }
                if one != CELLS {
                    return None;
                }
                (open.cells[band], open.pairs[band]) = (two, two & !three);
                for (x, columns) in words.iter_mut().zip(&mut columns) {
                    let single = *x & !two | GUARDS;
                    let lowest = single & !(single - FIRSTS);
                    let free = lowest & GUARDS;
                    *x &= lowest | (free - (free >> 9));
                    let s = (*x | *x >> 1 | *x >> 2) & SEGMENTS;
                    let next = |s: u32| (s >> 3 | s << 6) & SEGMENTS;
                    *x &= permute(next(s), next(next(s))) * 7;
                    *columns |= ((*x | *x >> 10 | *x >> 20) & ROW) << (10 * band);
                }
            }
            let next = |c: u32| (c >> 1) & (SEGMENTS * 3) | (c & SEGMENTS) << 2;
            let columns = columns.map(|c| permute(next(c), next(next(c))));
            for (band, words) in self.0.iter_mut().enumerate() {
                let (mut placed, mut alone) = (0, [0; 9]);
                for digit in 0..9 {
                    let x = words[digit] & (columns[digit] >> (10 * band) & ROW) * FIRSTS;
                    let several = ((x & ((x | GUARDS) - FIRSTS)) + CELLS) & GUARDS;
                    alone[digit] = x & !(several - (several >> 9));
                    if x == 0 || placed & alone[digit] != 0 {
                        return None;
                    }
                    placed |= alone[digit];
                    words[digit] = x;
                }
                words.iter_mut().zip(alone).for_each(|(x, alone)| *x &= !placed | alone);
            }
            if *self == before {
                return Some(open);
            }
        }
    }
}
