//! The regions of a jigsaw. They start as blocks, and exchange cells along their borders.

use crate::grid::{Cell, CellSet, Grid, Size};
use crate::random::Random;
use crate::rules::Regions;

/// So many exchanges are tried for each cell of the grid.
const TRIES: usize = 40;

/// Regions that may well have a solution. The larger the grid, the less they can stray from blocks before it is filled.
pub(super) fn before_filling(size: Size, random: &mut Random) -> Regions {
    // Bands as high as a box are cut into regions, column by column. Where there are boxes, that gives those.
    let height = size.usual_boxes().map_or(size.side().isqrt(), |shape| shape.rows);
    let mut path = Vec::from_iter(size.cells());
    path.sort_by_key(|cell| ((cell.row() / height).min(size.side() / height - 1), cell.column()));
    let blocks = path.chunks(size.side()).map(|cells| cells.iter().copied().collect()).collect();
    let tries = if size <= Size::CLASSIC { 2 * size.area() } else { size.side() };
    Regions::Jigsaw(exchanged(size, blocks, tries, random, |_, _| true))
}

/// The same regions after exchanges of cells with equal digits, so that `solution` still fits. There are none if they
/// do not look like a jigsaw.
pub(super) fn fitting(solution: &Grid, regions: &Regions, random: &mut Random) -> Option<Regions> {
    let (size, are_equal) = (solution.size(), |a: Cell, b: Cell| solution.get(a) == solution.get(b));
    let regions = exchanged(size, regions.cells(size), TRIES * size.area(), random, are_equal);
    let is_rectangle = |region: &&CellSet| {
        let count = |line: fn(Size, usize) -> CellSet| {
            (0..size.side()).filter(|&index| !(line(size, index) & **region).is_empty()).count()
        };
        count(Size::row) * count(Size::column) == size.side()
    };
    let is_varied = regions.iter().filter(is_rectangle).count() <= size.side() / 4;
    (is_varied && regions.iter().all(|&region| is_shapely(size, region))).then_some(Regions::Jigsaw(regions))
}

fn exchanged(
    size: Size,
    mut regions: Vec<CellSet>,
    tries: usize,
    random: &mut Random,
    may_swap: impl Fn(Cell, Cell) -> bool,
) -> Vec<CellSet> {
    for _ in 0..tries {
        let one = random.below(regions.len());
        let Some(taken) = random.pick(size.around(regions[one]).by_index()) else { continue };
        let Some(other) = regions.iter().position(|region| region.contains(taken)) else { continue };
        let offered = (size.around(regions[other]) & regions[one]).by_index().filter(|&cell| may_swap(cell, taken));
        let Some(given) = random.pick(offered) else { continue };
        let changed = [one, other].map(|index| regions[index] ^ CellSet::from_iter([taken, given]));
        if changed.iter().all(|&region| is_shapely(size, region)) {
            [regions[one], regions[other]] = changed;
        }
    }
    regions
}

/// Whether the region is in one piece, and from 6×6 up no mere thread: the larger it is, the more of its cells touch.
fn is_shapely(size: Size, region: CellSet) -> bool {
    let touching = region.by_index().flat_map(|cell| size.neighbours(cell)).filter(|&cell| region.contains(cell));
    touching.count() / 2 >= size.side() - 1 + (size.side() - 2) / 4 && size.pieces(region) == 1
}
