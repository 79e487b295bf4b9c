//! Noticing that a grid shows a rule that was not read.

use std::ops::Range;

use super::houses::further_houses;
use crate::grid::{Cell, CellSet, Union};
use crate::picture::Point;
use crate::picture::borders::{Border, PATCH_WIDTH, unlikeness};
use crate::picture::geometry::{medians, quantile};
use crate::picture::mesh::Mesh;
use crate::picture::model::{self, Number};
use crate::picture::patch::{self, Patch};
use crate::picture::per_cell::PerCell;
use crate::picture::raster::Pyramid;
use crate::puzzle::Puzzle;

/// The model is sure of a marking at this chance.
const SURE: f32 = 0.9;
/// So many sides must show a marking if the puzzle has several solutions, and else this share of them.
const FEWEST_MARKED: usize = 2;
const LEAST_MARKED: f32 = 0.06;
/// So many numbers must stand round the grid.
const FEWEST_OUTSIDE: usize = 2;
/// The side of the patch in which such a number is looked for, and of that for a circle on a corner, in cells.
const OUTSIDE_PATCH: f32 = 0.85;
const CORNER_PATCH: f32 = 1.2;
/// So many sides must part two shades.
const FEWEST_SHADED: usize = 6;
/// A grid with cages has outlines along a share of its sides in this range. With more, its cells are tiles.
const OUTLINED: Range<f32> = 0.08..0.8;
/// A killer has them along more than this share.
const LIKE_A_KILLER: f32 = 0.3;
/// Neighbouring blanks are shaded differently if they differ by this, and so many times as much as most do.
const FAINTEST_SHADE: f32 = 0.07;
const SHADE_OVER_GRAIN: f32 = 4.0;

/// Whether there are lines, signs, cages, shading or numbers that the rules of `puzzle` do not account for. It takes
/// less if the puzzle `is_open`, which is to have several solutions.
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
    let marks = puzzle.marks();
    let bare: CellSet = puzzle.digits().blanks().iter().filter(|&cell| marks[cell].is_empty()).collect();
    let is_shaded = || shading(pyramid, mesh, borders, puzzle, bare - in_houses - caged) >= FEWEST_SHADED;
    let has_few_clues = puzzle.clues.filled().len() < 2 * mesh.size.side();
    let has_numbers = || has_sums || numbers_outside(pyramid, mesh) >= FEWEST_OUTSIDE || has_circles(pyramid, mesh);
    marked >= FEWEST_MARKED && (is_open || share(marked) >= LEAST_MARKED)
        || has_outlines && has_sums && outlined > LIKE_A_KILLER
        || is_open && (has_outlines || has_few_clues && has_numbers() || is_shaded())
}

/// How many numbers stand at the ends of rows and columns, other than the numbers of those lines.
fn numbers_outside(pyramid: &Pyramid, mesh: &Mesh) -> usize {
    let (side, ends) = (mesh.size.side(), [-0.5, mesh.side() + 0.5]);
    let count_at = |line: usize| {
        let places = ends.map(|end| [Point::new(end, line as f32 + 0.5), Point::new(line as f32 + 0.5, end)]);
        let cut = |&place: &Point| Patch::cut(pyramid, mesh, place, Point::new(1.0, 1.0) * OUTSIDE_PATCH);
        let values = || (0..100).filter(|&value| value != line + 1 && value != side - line);
        let is_clue = |number: &&Number| values().any(|value| number.of(value) > SURE);
        model::read_numbers(&Vec::from_iter(places.as_flattened().iter().map(cut))).iter().filter(is_clue).count()
    };
    (0..side).map(count_at).sum()
}

/// Whether some corners of cells have a circle on them. If most seem to, the cells are tiles with round corners.
fn has_circles(pyramid: &Pyramid, mesh: &Mesh) -> bool {
    let inner = mesh.size.cells().filter(|cell| cell.row() > 0 && cell.column() > 0);
    let cut = |cell: Cell| {
        let corner = Point::new(cell.column() as f32, cell.row() as f32);
        Patch::cut(pyramid, mesh, corner, Point::new(PATCH_WIDTH, 1.0) * CORNER_PATCH)
    };
    let corners = model::find_markings(&Vec::from_iter(inner.map(cut)));
    (FEWEST_MARKED..corners.len() / 2).contains(&corners.iter().filter(|corner| corner.sign > SURE).count())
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
