//! The sides between a grid's cells: how heavily each is drawn, and what else stands there.

use super::geometry::{Axis, medians, quantile};
use super::mesh::Mesh;
use super::model::{self, Markings};
use super::patch::Patch;
use super::raster::{Colour, Pyramid, distance, grey};
use crate::grid::{Cell, CellSet, Size};

/// How many colours are taken across a side, and how far to each side of it, in cells.
const ACROSS: usize = 17;
const REACH: f32 = 0.16;
/// Where along a side they are taken. Digits come nearest to its middle, and other lines cross its ends.
const ALONG: [f32; 5] = [-0.3, -0.2, 0.0, 0.2, 0.3];
/// The hue of the ground is taken this far from it.
const GROUND_REACH: f32 = 0.2;
/// The width of the model's patch across a side, in cells.
pub(super) const PATCH_WIDTH: f32 = 0.8;
/// Walls stand out if they are this much heavier than the other sides, and heavier by this.
const HEAVIER: f32 = 1.3;
const LEAST_GAP: f32 = 0.02;

/// The side between two neighbouring cells.
#[derive(Clone, Copy)]
pub(super) struct Border {
    pub cells: [Cell; 2],
    /// The ink of its line, summed across it, for the brightness round it.
    pub line: f32,
    /// How much the grounds on its two sides differ, for their brightness.
    pub tint: f32,
    /// The same in colour alone, which the edge of a shadow does not change.
    pub hue: f32,
    pub markings: Markings,
}

/// One measure of how much a side looks like a wall.
pub(super) type Weight = fn(&Border) -> f32;

impl Border {
    /// Whether it has `cells` on just one side.
    pub fn bounds(&self, cells: CellSet) -> bool {
        cells.contains(self.cells[0]) != cells.contains(self.cells[1])
    }

    /// Whether it is a wall of one of these groups.
    pub fn parts(&self, groups: &[CellSet]) -> bool {
        groups.iter().any(|&group| self.bounds(group))
    }

    pub fn both_cells(&self) -> CellSet {
        self.cells.into_iter().collect()
    }
}

/// Every inner side of the mesh.
pub(super) fn borders(pyramid: &Pyramid, mesh: &Mesh) -> Vec<Border> {
    let level = pyramid.level_for(mesh.pitch() * 2.0 * REACH / ACROSS as f32);
    let smooth = pyramid.level_for(mesh.pitch() * GROUND_REACH / 2.0);
    let sides_of = |cell| {
        [(Axis::X, 0, 1), (Axis::Y, 1, 0)]
            .map(|(axis, down, right)| Some((axis, [cell, mesh.size.offset(cell, down, right)?])))
    };
    let sides: Vec<(Axis, [Cell; 2])> = mesh.size.cells().flat_map(sides_of).flatten().collect();
    let cut = |&(axis, [cell, _]): &(Axis, [Cell; 2])| {
        let patch =
            Patch::cut(pyramid, mesh, Mesh::middle_of(cell) + axis.point(0.5, 0.0), axis.point(PATCH_WIDTH, 1.0));
        if axis == Axis::X { patch } else { patch.transposed() }
    };
    let markings = model::find_markings(&sides.iter().map(cut).collect::<Vec<_>>());
    let border = |((axis, cells), markings): ((Axis, [Cell; 2]), Markings)| {
        let profile: [Colour; ACROSS] = std::array::from_fn(|step| {
            let across = 0.5 + REACH * (2.0 * step as f32 / (ACROSS - 1) as f32 - 1.0);
            medians(
                ALONG
                    .map(|along| level.colour(mesh.at(Mesh::middle_of(cells[0]) + axis.point(across, along))))
                    .into_iter(),
            )
        });
        let (before, after) = (profile[0], profile[ACROSS - 1]);
        let line: f32 = profile.iter().map(|&colour| distance(colour, before).min(distance(colour, after))).sum();
        let [one, other] = [-1.0, 1.0].map(|way: f32| {
            let place = |along: f32| Mesh::middle_of(cells[0]) + axis.point(0.5 + way * GROUND_REACH, along);
            let colour = medians(ALONG.map(|along| smooth.colour(mesh.at(place(along)))).into_iter());
            colour.map(|channel| channel / grey(colour).max(60.0))
        });
        Border {
            cells,
            line: line / brightness(before, after),
            tint: unlikeness(before, after),
            hue: distance(one, other),
            markings,
        }
    };
    sides.into_iter().zip(markings).map(border).collect()
}

/// A shadow dims a line with its paper. The floor is for dark screens.
fn brightness(one: Colour, other: Colour) -> f32 {
    grey(one).max(grey(other)).max(60.0)
}

/// How much two colours differ, for their brightness.
pub(super) fn unlikeness(one: Colour, other: Colour) -> f32 {
    distance(one, other) / brightness(one, other)
}

/// Whether all but the share `faint` of the walls of `groups` are heavier than all but the share `strong` of the
/// other sides.
pub(super) fn stand_out(borders: &[Border], weight: Weight, groups: &[CellSet], faint: f32, strong: f32) -> bool {
    let at = |are_walls: bool, share: f32| {
        quantile(borders.iter().filter(|border| border.parts(groups) == are_walls).map(weight), share).unwrap_or(0.0)
    };
    at(true, faint) > HEAVIER * at(false, 1.0 - strong) + LEAST_GAP
}

/// The groups that the cells make when they are joined across `borders` in turn, wherever they `may_join`.
pub(super) fn groups<'a>(
    size: Size,
    borders: impl IntoIterator<Item = &'a Border>,
    may_join: impl Fn(CellSet) -> bool,
) -> Vec<CellSet> {
    let mut groups: Vec<CellSet> = size.cells().map(CellSet::only).collect();
    for border in borders {
        let [one, other] = border.cells.map(|cell| groups[size.position(cell)]);
        if one != other && may_join(one | other) {
            (one | other).iter().for_each(|cell| groups[size.position(cell)] = one | other);
        }
    }
    size.cells().zip(groups).filter(|(cell, group)| group.first() == Some(*cell)).map(|(_, group)| group).collect()
}

pub(super) fn lightest_first(borders: &[Border], weight: Weight) -> Vec<Border> {
    let mut sorted = borders.to_vec();
    sorted.sort_by(|a, b| weight(a).total_cmp(&weight(b)));
    sorted
}
