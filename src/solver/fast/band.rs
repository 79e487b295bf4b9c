//! The bit board of one digit in one band (three rows).
//!
//! ```text
//! bit   29 28 ...... 20   19 18 ...... 10    9 8 ....... 0
//!        g  third row      g  second row     g  first row      column 0 is the lowest bit of a row
//! ```
//!
//! The guard bits `g` are zero. They catch the carry when one addition or subtraction tests all three rows.

use crate::grid::Cell;

/// The first cell of each row. Multiplying by it copies one row to all three.
pub const FIRSTS: u32 = 1 | 1 << 10 | 1 << 20;
/// The cells of the first row.
pub const ROW: u32 = 0x1ff;
/// Every cell.
pub const CELLS: u32 = ROW * FIRSTS;
/// The bit above each row.
pub const GUARDS: u32 = FIRSTS << 9;
/// The cells of the first box.
pub const BOX: u32 = 7 * FIRSTS;
/// The first cell of each segment, which is where a row crosses a box.
pub const SEGMENTS: u32 = 0o111 * FIRSTS;

/// The band of a cell, and its bit there.
#[inline]
pub const fn locate(cell: Cell) -> (usize, u32) {
    (cell.row() / 3, 1 << (cell.row() % 3 * 10 + cell.column()))
}

/// The cell of the lowest bit in `bits`.
#[inline]
pub const fn first_cell(band: usize, bits: u32) -> Cell {
    let bit = bits.trailing_zeros() as usize;
    Cell::at(27 * band + bit - bit / 10)
}

/// The set bits of `bits`, lowest first.
#[inline]
pub fn each_bit(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = bits & bits.wrapping_neg();
        bits ^= bit;
        (bit != 0).then_some(bit)
    })
}
