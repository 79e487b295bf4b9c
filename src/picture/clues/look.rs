//! The colours and the weight of what a cell shows.

use crate::picture::geometry::{medians, quantile};
use crate::picture::mesh::Mesh;
use crate::picture::patch;
use crate::picture::raster::{Colour, Pyramid, difference, dot, grey};

use crate::grid::Cell;

/// The side of the square that is measured, in samples.
const SIDE: usize = 36;
/// That square is so many times as high as the digit, which then covers under half of it.
const ROOM: f32 = 1.3;
/// The largest square that stays clear of the lines, in cells.
const LARGEST: f32 = 0.76;
/// The share of the samples that lie in the heart of even the thinnest 1.
const HEART: f32 = 0.02;

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub ground: Colour,
    /// How far the ground usually strays from that colour, in levels. On a screen it is flat.
    pub grain: f32,
    /// In the heart of the digit's strokes.
    pub ink: Colour,
    /// The width of the strokes, in cells.
    pub stroke: f32,
}

impl Look {
    /// `height` is that of the cell's digit, in cells.
    pub fn of(pyramid: &Pyramid, mesh: &Mesh, cell: Cell, height: Option<f32>) -> Self {
        let size = height.map_or(LARGEST, |height| (height * ROOM).clamp(0.3, LARGEST));
        let colours = patch::sample(pyramid, mesh, Mesh::middle_of(cell), mesh.digit_area() * size, SIDE);
        let ground = medians(colours.iter().copied());
        let offsets: Vec<Colour> = colours.iter().map(|&colour| difference(colour, ground)).collect();
        let depths: Vec<f32> = offsets.iter().map(|&offset| dot(offset, offset).sqrt()).collect();
        let depth_at = |share: f32| quantile(depths.iter().copied(), share).unwrap_or(0.0);

        // The hue comes from whole strokes, since a screen may fringe their edges with red and blue.
        let deepest = depth_at(1.0 - HEART);
        let inked = offsets.iter().zip(&depths).filter(|&(_, &depth)| depth >= 0.3 * deepest);
        let sum = inked.fold([0.0; 3], |sum, (offset, _)| [0, 1, 2].map(|i| sum[i] + offset[i]));
        let direction = sum.map(|part| part / (dot(sum, sum).sqrt() + 1e-3));
        let ink = [0, 1, 2].map(|i| ground[i] + direction[i] * deepest);

        let cover: Vec<f32> =
            offsets.iter().map(|&offset| (dot(offset, direction) / (deepest + 1e-3)).clamp(0.0, 1.0)).collect();
        Self { ground, grain: depth_at(0.3), ink, stroke: stroke_width(&cover) * size / SIDE as f32 }
    }

    /// The ink's colour whatever the light and the focus: how red and how blue it is, for its depth on this ground.
    pub fn hue_on_paper(&self) -> [f32; 2] {
        let passed = [0, 1, 2].map(|i| self.ink[i] / (self.ground[i] + 1.0));
        let depth = (1.0 - grey(passed)).abs() + 0.12;
        [passed[0], passed[2]].map(|part| (part - grey(passed)) / depth)
    }
}

/// Twice the area over the length of the outline, which is much the same for every digit of a font.
fn stroke_width(cover: &[f32]) -> f32 {
    let inner = (0..SIDE * (SIDE - 1)).filter(|at| at % SIDE < SIDE - 1);
    let outline: f32 = inner.map(|at| (cover[at + 1] - cover[at]).hypot(cover[at + SIDE] - cover[at])).sum();
    2.0 * cover.iter().sum::<f32>() / (outline + 1e-3)
}
