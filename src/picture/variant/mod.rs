//! Reading the rules that a grid shows.
//!
//! `regions` finds the boxes or a jigsaw's regions, and `houses` the diagonals and windows. `sums` reads the small
//! numbers of a killer, and `cages` divides the grid among them. `further` notices rules that are not read.

mod cages;
mod further;
mod houses;
mod regions;
mod rule_reading;
mod sums;

pub(super) use further::shows_further_rule;
pub(super) use houses::{DiagonalLine, diagonal_lines};
pub(super) use regions::has_boxes;
pub(super) use rule_reading::RuleReading;
pub(super) use sums::{Sum, count_along_edges};

use super::borders::{self, Border};
use super::mesh::Mesh;
use super::per_cell::PerCell;
use super::raster::Pyramid;
use crate::grid::Grid;

/// So many sides with an outline are worth a look for sums.
const FEWEST_OUTLINES: usize = 4;

/// The ways to read the rules, likeliest first, and each cell's sum if there are cages. There is at least one way.
pub(super) fn read(
    pyramid: &Pyramid,
    mesh: &Mesh,
    killer_sums: Option<PerCell<Sum>>,
    borders: &[Border],
    lines: &[DiagonalLine],
    digits: &Grid,
) -> (Vec<RuleReading>, Option<PerCell<Sum>>) {
    let mut uncaged = regions::read(borders, digits);
    uncaged.draft.extra = houses::read(borders, lines, digits);
    let outlines = borders.iter().filter(|border| border.markings.outline > 0.5).count();
    let sums = killer_sums.or_else(|| (outlines >= FEWEST_OUTLINES).then(|| sums::read(pyramid, mesh)));
    match sums.as_ref().map(|sums| cages::read(&uncaged, borders, sums)) {
        Some(caged) if !caged.is_empty() => (caged, sums),
        _ => (vec![uncaged], None),
    }
}

/// The sums of the mesh's cells, if they and its walls make a killer.
pub(super) fn killer_sums(pyramid: &Pyramid, mesh: &Mesh) -> Option<PerCell<Sum>> {
    let (borders, sums) = (borders::borders(pyramid, mesh), sums::read(pyramid, mesh));
    cages::walls(&regions::read(&borders, &Grid::empty(mesh.size)).draft, &borders, &sums).map(|_| sums)
}
