//! Diagonals, and the windows of a windoku.

use crate::grid::{Cell, CellSet, Grid, HouseKind, Union};
use crate::picture::Point;
use crate::picture::borders::{self, Border, Weight, unlikeness};
use crate::picture::geometry::quantile;
use crate::picture::mesh::Mesh;
use crate::picture::raster::{Colour, Pyramid};
use crate::rules::{Diagonal, Draft, Rule, Rules, Windoku};

/// The share of a shape's edge that may be faint, as under a highlight or a digit.
const FAINT_EDGE: f32 = 0.2;
/// A shape whose houses have more clashing digits than one wrong move makes is no house.
const MOST_CLASHING: usize = 2;
/// A diagonal line is looked for so far from a cell's middle, in cells: between its digit and its corner.
const ALONG: [f32; 5] = [0.22, 0.245, 0.27, 0.295, 0.32];
/// It is compared with the ground this far to each side, and may stray by these distances.
const FLANK: f32 = 0.085;
const STRAYS: [f32; 3] = [-0.015, 0.0, 0.015];
/// It is this much stronger than what other cells have in its place, and stronger by this.
const STRONGER: f32 = 2.0;
const FAINTEST_LINE: f32 = 0.025;

/// A line along a diagonal.
#[derive(Clone, Copy)]
pub(in crate::picture) struct DiagonalLine {
    pub diagonal: Diagonal,
    pub cells: CellSet,
}

/// The diagonals along which a line runs from corner to corner.
pub(in crate::picture) fn diagonal_lines(pyramid: &Pyramid, mesh: &Mesh) -> Vec<DiagonalLine> {
    let cells =
        |diagonal: Diagonal| further_houses(Draft { extra: vec![diagonal.into()], ..Draft::plain(mesh.size) })[0];
    let lines = [Diagonal::Falling, Diagonal::Rising].map(|diagonal| DiagonalLine { diagonal, cells: cells(diagonal) });
    lines.into_iter().filter(|&line| is_drawn(pyramid, mesh, line)).collect()
}

/// The further houses that are drawn or shaded, and that `digits` keep to.
pub(super) fn read(borders: &[Border], lines: &[DiagonalLine], digits: &Grid) -> Vec<Rule> {
    let (falling, rising) = (Rule::from(Diagonal::Falling), Rule::from(Diagonal::Rising));
    let shapes = [vec![Windoku.into()], vec![falling.clone(), rising.clone()], vec![falling], vec![rising]];
    let mut found: Vec<Rule> = Vec::new();
    for shape in shapes {
        let houses = further_houses(Draft { extra: shape.clone(), ..Draft::plain(digits.size()) });
        let cells = houses.iter().copied().union();
        let is_edged = |weight: Weight| borders::stand_out(borders, weight, &[cells], FAINT_EDGE, 0.5);
        let is_shown = is_edged(|border| border.tint)
            || match shape[..] {
                [Rule::Diagonal(diagonal)] => lines.iter().any(|line| line.diagonal == diagonal),
                [Rule::Windoku(_)] => is_edged(|border| border.line),
                _ => false,
            };
        if is_shown && houses.iter().map(|&house| digits.repeated_in(house)).union().len() <= MOST_CLASHING {
            found.extend(shape);
        }
    }
    found
}

/// The houses that the rules of `draft` add to its rows, columns and regions.
pub(super) fn further_houses(draft: Draft) -> Vec<CellSet> {
    let rules = Rules::as_drawn(draft);
    rules.houses().iter().filter(|house| house.kind() == HouseKind::Extra).map(|house| house.cells()).collect()
}

fn is_drawn(pyramid: &Pyramid, mesh: &Mesh, DiagonalLine { diagonal, cells }: DiagonalLine) -> bool {
    let level = pyramid.level_for(mesh.pitch() * STRAYS[2] * 1.5);
    let along = Point::new(1.0, if diagonal == Diagonal::Falling { 1.0 } else { -1.0 });
    let ridge = |cell: Cell, way: f32| {
        let colour = |aside: f32| -> Colour {
            let start = Mesh::middle_of(cell) + along.turned() * aside;
            let colours = ALONG.map(|reach| level.colour(mesh.at(start + along * (way * reach))));
            [0, 1, 2].map(|channel| colours.iter().map(|colour| colour[channel]).sum::<f32>() / ALONG.len() as f32)
        };
        let (before, after) = (colour(-FLANK), colour(FLANK));
        STRAYS.map(colour).map(|on| unlikeness(on, before).min(unlikeness(on, after))).into_iter().fold(0.0, f32::max)
    };
    let at = |cells: CellSet, share: f32| {
        quantile(cells.iter().flat_map(|cell| [ridge(cell, -1.0), ridge(cell, 1.0)]), share).unwrap_or(0.0)
    };
    let on_diagonal = at(cells, FAINT_EDGE);
    on_diagonal > FAINTEST_LINE && on_diagonal > STRONGER * at(mesh.size.all_cells() - cells, 0.4) + FAINTEST_LINE
}
