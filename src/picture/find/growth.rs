//! Following the lines outwards from a seed, cell by cell.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::lattice::{Lattice, Side};
use super::stroke::{Stroke, usual_contrast};
use crate::picture::Point;
use crate::picture::geometry::{Axis, Perspective, quantile};
use crate::picture::raster::Pyramid;

/// How many cells from the seed the lines are followed: past the far side of any 9×9 grid that holds it.
const REACH: i32 = 10;
/// They are followed further until they span so many cells, which is past both sides of the largest grid.
const WIDEST: i32 = 18;
/// A line further than this many cells from where its neighbours point is another line.
const WIDEST_MISS: f32 = 0.2;
/// If most lines miss by more than this, they are the chance strokes of a texture.
const USUAL_MISS: f32 = 0.065;
/// Fewer cells than this are no sign of a sudoku. A 4×4 one without its outer lines has 12.
const FEWEST_CELLS: usize = 12;

/// The joined cells that have lines on at least three sides.
pub(super) struct Growth {
    pub lattice: Lattice,
    /// The contrast of its fainter lines.
    pub contrast: f32,
    /// By column and row, counted from the seed.
    cells: BTreeSet<(i32, i32)>,
}

impl Growth {
    pub fn from_seed(pyramid: &Pyramid, seed: Perspective) -> Option<Self> {
        let mut growth = Self { lattice: Lattice::flat(seed), contrast: 0.0, cells: BTreeSet::new() };
        let mut lines: BTreeMap<Side, Stroke> = BTreeMap::new();
        let mut frontier = BTreeSet::from([(-1, -1), (-1, 0), (0, -1), (0, 0)]);
        while !frontier.is_empty() {
            let sides: BTreeSet<Side> = frontier.iter().copied().flat_map(Side::all_of).collect();
            let look = |side| lines.get(&side).copied().unwrap_or_else(|| Stroke::near(pyramid, &growth.lattice, side));
            let mut seen: BTreeMap<Side, Stroke> = sides.into_iter().map(|side| (side, look(side))).collect();
            growth.contrast = usual_contrast(if lines.is_empty() { seen.values() } else { lines.values() });
            seen.retain(|_, stroke| stroke.presence(growth.contrast) > 0.5 && stroke.miss < WIDEST_MISS);

            let lines_of = |cell| Side::all_of(cell).into_iter().filter_map(|side| Some((side, *seen.get(&side)?)));
            frontier.retain(|&cell| lines_of(cell).count() >= 3);
            lines.extend(frontier.iter().flat_map(|&cell| lines_of(cell)));
            growth.cells.extend(&frontier);
            if lines.len() >= 30 && quantile(lines.values().map(|stroke| stroke.miss), 0.5)? > USUAL_MISS {
                return None;
            }
            let ties: Vec<_> = lines.values().map(|stroke| stroke.tie).collect();
            growth.lattice = growth.lattice.refitted(&ties, Point::default(), 1.5)?;

            let neighbours = frontier.iter().flat_map(|&(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            let [across, down] = Axis::BOTH
                .map(|axis| growth.span(axis))
                .map(|span| (span.end() - WIDEST).min(-REACH)..=(span.start() + WIDEST).max(REACH));
            let is_open =
                |cell: &(i32, i32)| across.contains(&cell.0) && down.contains(&cell.1) && !growth.cells.contains(cell);
            frontier = neighbours.filter(is_open).collect();
        }
        (growth.cells.len() >= FEWEST_CELLS).then_some(growth)
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// The columns or the rows that have cells.
    pub fn span(&self, axis: Axis) -> RangeInclusive<i32> {
        let values = || self.cells.iter().map(|&(column, row)| if axis == Axis::X { column } else { row });
        values().min().unwrap_or(0)..=values().max().unwrap_or(0)
    }

    /// Whether growing `seed` would only find these cells again.
    pub fn covers(&self, seed: &Perspective) -> bool {
        let [origin, right, down] = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)]
            .map(|(x, y)| self.lattice.flat.in_grid(seed.in_picture(Point::new(x, y))));
        let is_alike = |side: Point| (0.85..1.15).contains(&(side - origin).length());
        let is_aligned = |value: f32| (value - value.round()).abs() < 0.25;
        let cell = (origin.x.floor() as i32, origin.y.floor() as i32);
        self.cells.contains(&cell) && is_alike(right) && is_alike(down) && is_aligned(origin.x) && is_aligned(origin.y)
    }
}
