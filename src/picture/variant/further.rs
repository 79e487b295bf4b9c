//! Noticing that a grid shows a rule that was not read.

use std::ops::Range;

use super::houses::further_houses;
use crate::grid::{Cell, CellSet, Union};
use crate::picture::Point;
use crate::picture::borders::{Border, unlikeness};
use crate::picture::geometry::{medians, quantile};
use crate::picture::mesh::Mesh;
use crate::picture::patch;
use crate::picture::per_cell::PerCell;
use crate::picture::raster::Pyramid;
use crate::puzzle::Puzzle;

/// The model is sure of a marking at this chance.
const SURE: f32 = 0.9;
/// So many sides must show a marking if the puzzle has several solutions, and else this share of them.
const FEWEST_MARKED: usize = 2;
const LEAST_MARKED: f32 = 0.06;
/// So many sides must part two shades.
const FEWEST_SHADED: usize = 6;
/// A grid with cages has outlines along a share of its sides in this range. With more, its cells are tiles.
const OUTLINED: Range<f32> = 0.08..0.8;
/// A killer has them along more than this share.
const LIKE_A_KILLER: f32 = 0.3;
/// Neighbouring blanks are shaded differently if they differ by this, and so many times as much as most do.
const FAINTEST_SHADE: f32 = 0.07;
const SHADE_OVER_GRAIN: f32 = 4.0;

/// Whether there are lines, signs, cages or shading that the rules of `puzzle` do not account for. It takes less if the
/// puzzle `is_open`, which is to have several solutions.
pub(in crate::picture) fn shows_further_rule(
    pyramid: &Pyramid,
    mesh: &Mesh,
    borders: &[Border],
    puzzle: &Puzzle,
    has_sums: bool,
    is_open: bool,
) -> bool {
    let draft = puzzle.rules.draft();
    let in_houses = further_houses(draft.clone()).into_iter().union();
    let caged = draft.cages().map(|cage| cage.cells).union();
    let count = |chance: fn(&Border) -> f32, explained: CellSet| {
        borders.iter().filter(|border| chance(border) > SURE && (border.both_cells() & explained).is_empty()).count()
    };
    let share = |count: usize| count as f32 / borders.len() as f32;
    let marked =
        count(|border| border.markings.sign, CellSet::EMPTY).max(count(|border| border.markings.crossing, in_houses));
    // The lines on the back of a page may pass for outlines, so these are not enough by themselves.
    let outlined = share(count(|border| border.markings.outline, in_houses | caged));
    let has_outlines = OUTLINED.contains(&outlined);
    let has_sums = has_sums && caged.is_empty();
    let bare: CellSet = puzzle.digits().blanks().iter().filter(|&cell| puzzle.marks()[cell].is_empty()).collect();
    let is_shaded = || shading(pyramid, mesh, borders, puzzle, bare - in_houses - caged) >= FEWEST_SHADED;
    marked >= FEWEST_MARKED && (is_open || share(marked) >= LEAST_MARKED)
        || has_outlines && has_sums && outlined > LIKE_A_KILLER
        || is_open && (has_outlines || has_sums && puzzle.clues.filled().len() < 2 * mesh.size.side() || is_shaded())
}

/// How many sides within regions part two `plain` cells of different shades, beyond those of a highlighted cell's peers.
fn shading(pyramid: &Pyramid, mesh: &Mesh, borders: &[Border], puzzle: &Puzzle, plain: CellSet) -> usize {
    let shade =
        |cell| medians(patch::sample(pyramid, mesh, Mesh::middle_of(cell), Point::new(0.5, 0.5), 16).into_iter());
    let (shades, regions) = (PerCell::from_fn(mesh.size, shade), puzzle.rules.draft().regions.cells(mesh.size));
    let step = |border: &Border| unlikeness(shades[border.cells[0]], shades[border.cells[1]]);
    let inner = borders.iter().filter(|border| border.both_cells().is_subset(plain) && !border.parts(&regions));
    let least = FAINTEST_SHADE.max(SHADE_OVER_GRAIN * quantile(inner.clone().map(step), 0.15).unwrap_or(0.0));
    let edges: Vec<&Border> = inner.filter(|border| step(border) > least).collect();
    let unexplained = |cell: Cell| {
        let lit = [mesh.size.row(cell.row()), mesh.size.column(cell.column())];
        edges.iter().filter(|edge| !edge.parts(&lit)).count()
    };
    mesh.size.cells().map(unexplained).min().unwrap_or(0)
}
