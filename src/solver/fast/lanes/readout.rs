//! Reading the solved grids out of the lanes.

use super::board::Board;
use super::mask::Lane;
use super::places::Places;
use super::transpose::Transposed;
use crate::grid::ClassicGrid;
use crate::solver::fast::vector::BitsOf;

/// A grid with eight cells to a number: four in the low halves of its bytes, the next four in the high halves.
pub type Packed = [u32; 11];

/// A [`Packed`] grid for each lane, which means something in those that were solved.
#[derive(Default)]
pub struct Readout<const N: usize>([Transposed<N>; 11]);

impl<const N: usize> Board<N> {
    /// Reads the digits of all lanes.
    #[inline(always)]
    pub fn read<V: BitsOf<N>>(&self, readout: &mut Readout<N>) {
        for (block, places) in self.places.iter().enumerate() {
            for row in 0..3 {
                for column in 0..3 {
                    let mut value = [V::splat(0); 4];
                    for (digit, Places { lines, .. }) in places.iter().enumerate() {
                        let here = V::load(lines.rows[row]) & V::load(lines.columns[column]);
                        for bit in 0..4 {
                            if (digit + 1) >> bit & 1 == 1 {
                                value[bit] = value[bit] | here;
                            }
                        }
                    }
                    let cell = 27 * (block / 3) + 3 * (block % 3) + 9 * row + column;
                    let first_bit = cell % 4 * 8 + cell / 4 % 2 * 4;
                    for bit in 0..4 {
                        readout.0[cell / 8].0[first_bit + bit] = value[bit].words();
                    }
                }
            }
        }
        for eight_cells in &mut readout.0 {
            eight_cells.transpose::<V>();
        }
    }
}

impl<const N: usize> Readout<N> {
    #[inline]
    pub(super) fn of(&self, lane: Lane<N>) -> Packed {
        std::array::from_fn(|index| self.0[index].of(lane))
    }
}

#[inline]
pub fn unpack(packed: &Packed) -> Option<ClassicGrid> {
    let mut values = [0; 88];
    for (values, &eight_cells) in values.as_chunks_mut::<8>().0.iter_mut().zip(packed) {
        let halves = u64::from(eight_cells);
        *values = ((halves | halves << 28) & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes();
    }
    ClassicGrid::from_values(*values.first_chunk()?)
}
