//! Which stack or band takes which part in the count, and how much work that makes.

use std::array;

use super::chute::{Chute, Layout};
use super::split::{CROSSING, SPLITS};
use super::tile::WIDTH;
use crate::grid::{Cell, CellSet, ClassicGrid, DigitSet, Grid, Union};
use crate::solver::fast::kernels::Kernels;
use crate::solver::fast::single::Node;

/// What each step costs, in nanoseconds of a 2.8 GHz Xeon with AVX2. With these, the work of grids of 0 to 16 clues is
/// within a factor of two of their measured time.
mod cost {
    /// Adding one row to another, in filling a table.
    pub const ADDITION: f64 = 1.0;
    /// Transposing a tile.
    pub const TILE: f64 = 120.0;
    /// One middle layout with a row of inner ones.
    pub const PRODUCT: f64 = 1.4;
    /// Multiplying the sum of a group of those by the first band's ways.
    pub const GROUP: f64 = 4.0;
}

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A way to count the solutions of one grid. Its bands and stacks are the grid's stacks and bands, if that is cheaper.
pub struct Plan {
    pub(super) bands: [Chute; 3],
    pub(super) stacks: [Chute; 3],
    pub(super) roles: Roles,
    /// One outer layout of each class, with the size of the class.
    pub(super) outer: Vec<(Layout, u32)>,
}

#[derive(Clone, Copy)]
pub(super) struct Roles {
    /// The outer, the middle and the inner stack.
    pub stacks: [usize; 3],
    /// The bands. The first is the one whose factor is taken out of the innermost sum.
    pub bands: [usize; 3],
    /// The band whose tables cost most. The outer layouts are sorted so that each of them is filled once.
    pub dearest_band: usize,
    work: f64,
}

impl Plan {
    pub fn new(kernels: &Kernels, grid: &ClassicGrid) -> Self {
        // The deductions treat all digits alike, so the unused ones can still be renamed after them.
        let mut node = Node::new(grid);
        (kernels.settle)(&mut node);
        let unused = DigitSet::ALL - Grid::from(*grid).digits_in(CellSet::ALL);
        let chutes = |cell_at: fn(usize, usize) -> Cell| -> [Chute; 3] {
            let segment =
                |line: usize, block: usize| (0..3).map(|along| node.digits(cell_at(line, 3 * block + along))).union();
            array::from_fn(|chute| {
                Chute::new(array::from_fn(|block| array::from_fn(|line| segment(3 * chute + line, block))))
            })
        };
        let mut bands = chutes(|row, column| Cell::at(9 * row + column));
        let mut stacks = chutes(|column, row| Cell::at(9 * row + column));
        let (upright, turned) = (cheapest(&bands, &stacks, unused), cheapest(&stacks, &bands, unused));
        let (roles, mut outer) = if turned.0.work < upright.0.work {
            (bands, stacks) = (stacks, bands);
            turned
        } else {
            upright
        };
        outer.sort_by_key(|(layout, _)| layout[roles.dearest_band]);
        Self { bands, stacks, roles, outer }
    }

    /// About the nanoseconds that the count takes on one thread of a machine with AVX2.
    pub fn work(&self) -> f64 {
        self.roles.work
    }
}

fn cheapest(bands: &[Chute; 3], stacks: &[Chute; 3], unused: DigitSet) -> (Roles, Vec<(Layout, u32)>) {
    let mut classes = stacks.each_ref().map(|stack| stack.classes(unused));
    let all = ORDERS.map(|order| Roles::new(bands, stacks, order, classes[order[0]].len()));
    let best = all.into_iter().fold(all[0], |best, roles| if roles.work < best.work { roles } else { best });
    (best, std::mem::take(&mut classes[best.stacks[0]]))
}

impl Roles {
    fn new(bands: &[Chute; 3], stacks: &[Chute; 3], order: [usize; 3], classes: usize) -> Self {
        let [outer, middle, inner] = order.map(|index| &stacks[index]);
        let splits = |chute: &Chute, index: usize| chute.boxes[index].list.len();
        let blocks = [0, 1, 2].map(|band| splits(middle, band).div_ceil(WIDTH) as f64);

        let crossing_share = CROSSING as f64 / SPLITS as f64;
        let tables = [0, 1, 2].map(|band| {
            let (layouts, inner_rows) = (bands[band].layouts.len(), splits(&bands[band], order[2]));
            let additions = crossing_share * (layouts + splits(inner, band) * inner_rows) as f64 + inner_rows as f64;
            cost::ADDITION * blocks[band] * additions
        });
        let dearest_band = (0..3).fold(0, |dearest, band| if tables[band] > tables[dearest] { band } else { dearest });
        let reused = classes.saturating_sub(splits(outer, dearest_band));
        let tabulating = classes as f64 * tables.iter().sum::<f64>() - reused as f64 * tables[dearest_band];

        let summing = |first: usize| {
            let rows = (inner.layouts.len() + splits(inner, first) / 2).div_ceil(WIDTH);
            let for_a_row = cost::TILE * blocks.iter().sum::<f64>()
                + cost::PRODUCT * middle.layouts.len() as f64
                + cost::GROUP * splits(middle, first) as f64;
            (classes * rows) as f64 * for_a_row
        };
        let first = (0..3).fold(0, |best, band| if summing(band) < summing(best) { band } else { best });
        let bands = [first, (first + 1) % 3, (first + 2) % 3];
        Self { stacks: order, bands, dearest_band, work: tabulating + summing(first) }
    }
}
