//! Looking for one side of one cell: a dark or light line, a gap between tiles, or a change of tint.

use std::array;

use super::lattice::{Lattice, Side};
use crate::picture::geometry::{Tie, best_by, quantile};
use crate::picture::raster::Pyramid;

/// Samples across the side are this far apart, in cells.
const STEP: f32 = 1.0 / 32.0;
/// How many steps the search goes each way.
const REACH: usize = 10;
const OFFSETS: usize = 2 * REACH + 1;
/// The side is looked at in this many pieces, of so many samples each. A line runs through all; a digit does not.
const PIECES: usize = 4;
const SAMPLES: usize = 3;
/// The two edges of a line or gap are at most this many steps from its middle.
const HALF_WIDTH: usize = 4;
/// No line is fainter than this, in grey levels.
const FAINTEST: f32 = 0.6;

/// The most line-like thing near a side.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    /// Where its middle is.
    pub tie: Tie,
    /// Its contrast, in grey levels.
    pub contrast: f32,
    /// How far it is from where the lattice has the side, in cells.
    pub miss: f32,
}

impl Stroke {
    pub fn near(pyramid: &Pyramid, lattice: &Lattice, side: Side) -> Self {
        let Side { axis, line, step } = side;
        let place = |share: f32| axis.point(line as f32, step as f32 + share);
        let (start, end) = (lattice.at(place(0.0)), lattice.at(place(1.0)));
        let across = lattice.step(place(0.5), axis) * STEP;
        let tie = |point| Tie { point, axis, value: line as f32, weight: 1.0 };
        // The picture's edges go on for ever, and would carry on a line that ends there.
        if ![0.25, 0.75]
            .into_iter()
            .any(|share| pyramid.is_near(start.towards(end, share), across.length() * REACH as f32 / 2.0))
        {
            return Self { tie: tie(start.towards(end, 0.5)), contrast: 0.0, miss: 0.0 };
        }
        let level = pyramid.level_for(across.length() * 1.5);
        let mut greys = [[0.0; OFFSETS + 2]; PIECES];
        // Where a step is hardly half a pixel, every second one is the mean of its neighbours.
        let stride = if 2.0 * across.length() < 1.2 * level.scale { 2 } else { 1 };
        for sample in 0..SAMPLES * PIECES {
            let point = start.towards(end, 0.1 + 0.8 * (sample as f32 + 0.5) / (SAMPLES * PIECES) as f32);
            let (first, piece) = (point - across * (REACH + 1) as f32, &mut greys[sample / SAMPLES]);
            for offset in (0..OFFSETS + 2).step_by(stride) {
                piece[offset] += level.grey(first + across * offset as f32) * (1.0 / SAMPLES as f32);
            }
        }
        for piece in greys.iter_mut().filter(|_| stride == 2) {
            (1..OFFSETS + 2)
                .step_by(2)
                .for_each(|offset| piece[offset] = piece[offset - 1].midpoint(piece[offset + 1]));
        }
        let (offset, contrast) = locate(&edges(&greys));
        Self { tie: tie(start.towards(end, 0.5) + across * offset), contrast, miss: offset.abs() * STEP }
    }

    /// From 0 to 1: whether this is a line, among lines whose faint ones have the contrast `usual`.
    pub fn presence(&self, usual: f32) -> f32 {
        let ratio = (self.contrast / (0.25 * usual).max(FAINTEST)).powi(2);
        if ratio.is_finite() { ratio / (1.0 + ratio) } else { 0.0 }
    }
}

/// The contrast of the fainter lines among `strokes`.
pub(super) fn usual_contrast<'a>(strokes: impl IntoIterator<Item = &'a Stroke>) -> f32 {
    quantile(strokes.into_iter().map(|stroke| stroke.contrast), 0.3).unwrap_or(0.0)
}

/// At each offset, the change of grey that all the pieces share.
fn edges(greys: &[[f32; OFFSETS + 2]; PIECES]) -> [f32; OFFSETS] {
    let changes: [[f32; PIECES]; OFFSETS] = array::from_fn(|at| greys.map(|piece| piece[at + 2] - piece[at]));
    let means = changes.map(|change| change.iter().sum::<f32>() / PIECES as f32);
    let shading = quantile(means, 0.5).unwrap_or(0.0);
    array::from_fn(|at| {
        let scatter = changes[at].iter().map(|change| (change - means[at]).abs()).sum::<f32>() / PIECES as f32;
        (means[at].abs().min((means[at] - shading).abs() * 1.5) - 1.2 * scatter).max(0.0)
    })
}

/// The middle of the strongest group of edges, in steps from the expected place, and its contrast.
fn locate(edges: &[f32; OFFSETS]) -> (f32, f32) {
    let softened = edges.map(f32::sqrt);
    let around = |at: usize| at.saturating_sub(HALF_WIDTH)..(at + HALF_WIDTH + 1).min(OFFSETS);
    let support = |&at: &usize| {
        let nearness = |other: usize| 1.0 - (other.abs_diff(at) as f32 / (HALF_WIDTH + 2) as f32).powi(2);
        let expected = 1.0 - 0.6 * (at.abs_diff(REACH) as f32 / REACH as f32).powi(2);
        around(at).map(|other| softened[other] * nearness(other)).sum::<f32>() * expected
    };
    let group = around(best_by(2..OFFSETS - 2, support).unwrap_or(REACH));
    let total = edges[group.clone()].iter().sum::<f32>() + 1e-6;
    let offset = group.clone().map(|at| edges[at] * (at as f32 - REACH as f32)).sum::<f32>() / total;
    (offset, edges[group].iter().copied().fold(0.0, f32::max))
}
