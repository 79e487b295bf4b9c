//! The number of ways to fill a band, for each way to split its boxes into columns.
//!
//! A filling is a layout of the band's rows whose three splits cross the three given ones, so there are at most 1,728.

use super::chute::{Chute, Place, Splits};
use super::split::Split;
use super::tile::{Row, Sums, WIDTH};
use crate::solver::fast::vector::Vector;

pub struct Band {
    outer_rows: Splits,
    /// For each of `outer_rows`, the splits into rows of the middle and the inner box that make a layout with it.
    layouts: Vec<Vec<[Place; 2]>>,
    /// For each block of the middle box's splits into columns, and each of its splits into rows: 1 where they cross.
    middle_crossings: Vec<Vec<Row>>,
    /// For each of the inner box's splits into columns, those into rows that cross it.
    inner_crossings: Vec<Vec<Place>>,
    inner_rows: usize,
}

/// The ways to fill a band with one split of its outer box.
pub struct Table {
    split: Option<Split>,
    /// For each block of middle splits, a row for each inner split, and then a row of zeros.
    pub blocks: Vec<Vec<Row>>,
    by_inner_rows: Vec<Row>,
}

impl Band {
    /// `rows` is the band itself, whose outer, middle and inner box are those at `order`. `middle` and `inner` are the
    /// splits into columns of these two.
    pub fn new(rows: &Chute, order: [usize; 3], middle: &Splits, inner: &Splits) -> Self {
        let [outer_rows, middle_rows, inner_rows] = order.map(|index| &rows.boxes[index]);
        let mut layouts = vec![Vec::new(); outer_rows.list.len()];
        for layout in &rows.layouts {
            layouts[usize::from(layout[order[0]])].push([layout[order[1]], layout[order[2]]]);
        }
        let crossings_of_block = |block: &[Split]| {
            let mut crossings = vec![Row::default(); middle_rows.list.len()];
            for (index, &split) in block.iter().enumerate() {
                middle_rows.crossing(split).for_each(|place| crossings[usize::from(place)].mark(index));
            }
            crossings
        };
        Self {
            outer_rows: outer_rows.clone(),
            layouts,
            middle_crossings: middle.list.chunks(WIDTH).map(crossings_of_block).collect(),
            inner_crossings: inner.list.iter().map(|&split| inner_rows.crossing(split).collect()).collect(),
            inner_rows: inner_rows.list.len(),
        }
    }

    /// The place of the row of zeros in each block of a table.
    pub fn zero_row(&self) -> Place {
        self.inner_crossings.len() as Place
    }

    pub fn table_bytes(&self) -> usize {
        self.middle_crossings.len() * self.inner_crossings.len() * size_of::<Row>()
    }

    /// A table that is still to be filled.
    pub fn table(&self) -> Table {
        let block = vec![Row::default(); self.inner_crossings.len() + 1];
        let by_inner_rows = vec![Row::default(); self.inner_rows];
        Table { split: None, blocks: vec![block; self.middle_crossings.len()], by_inner_rows }
    }

    /// The work that makes `table` the one for this split of the outer box, unless it is already.
    pub fn tabulation<'a>(&'a self, split: Split, table: &'a mut Table) -> Option<Tabulation<'a>> {
        if table.split.replace(split) == Some(split) {
            return None;
        }
        let mut layouts = Vec::new();
        self.outer_rows.crossing(split).for_each(|place| layouts.extend_from_slice(&self.layouts[usize::from(place)]));
        Some(Tabulation { band: self, layouts, table })
    }
}

/// The filling of one [`Table`].
pub struct Tabulation<'a> {
    band: &'a Band,
    /// The layouts of rows that cross the outer split.
    layouts: Vec<[Place; 2]>,
    table: &'a mut Table,
}

impl Tabulation<'_> {
    #[inline(always)]
    pub fn tabulate<V: Vector>(&mut self) {
        let Table { blocks, by_inner_rows, .. } = self.table;
        let by_inner_rows = &mut by_inner_rows[..];
        for (block, crossings) in blocks.iter_mut().zip(&self.band.middle_crossings) {
            by_inner_rows.fill(Row::default());
            for &[middle, inner] in &self.layouts {
                let ways = &mut by_inner_rows[usize::from(inner)];
                *ways = Sums::<V>::of(ways).plus(&crossings[usize::from(middle)]).row();
            }
            for (ways, crossing) in block.iter_mut().zip(&self.band.inner_crossings) {
                let mut sums = Sums::<V>::of(&Row::default());
                for &inner in crossing {
                    sums = sums.plus(&by_inner_rows[usize::from(inner)]);
                }
                *ways = sums.row();
            }
        }
    }
}
