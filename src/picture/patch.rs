//! Cutting the cells out of a picture.

use std::array;

use super::mesh::Mesh;
use super::raster::Pyramid;
use super::{Pixels, Point};
use crate::grid::Cell;

/// The side of a patch, in pixels.
pub(super) const SIDE: usize = 32;
/// The pixels at each edge of a patch that may hold a line. The rest set its contrast.
const MARGIN: usize = 6;
/// Keeps the grain of blank paper from being raised to the strength of ink.
const CONTRAST_FLOOR: f32 = 3.0;
/// How much colour counts beside brightness. Cameras and JPEG keep less of its detail.
const COLOUR_WEIGHT: f32 = 0.3;
/// The side of a cell in the straightened picture, in pixels.
const SHOWN_CELL: usize = 72;

/// How to cut a cell.
#[derive(Clone, Copy)]
pub(super) struct Framing {
    /// At 1 the cell fills the patch.
    pub zoom: f32,
    /// The patch's middle, in cells from the cell's.
    pub shift: Point,
}

impl Framing {
    pub const WHOLE: Self = Self { zoom: 1.0, shift: Point::new(0.0, 0.0) };
}

/// One cell as the model takes it, the same for any colours of ink and ground. `normalised` in
/// trainer/network.py does the same to the cells that it learns from.
pub(super) struct Patch {
    pub ink: [f32; SIDE * SIDE],
    pub tone: Tone,
}

/// What the ink looked like before it was made the same as any other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    /// The spread of the grey levels.
    pub contrast: f32,
    /// The contrast as a share of the brightness, which a shadow leaves as it is.
    pub weight: f32,
    /// How much bluer than grey the ink is beside its ground, or redder if negative.
    pub hue: f32,
}

impl Patch {
    pub fn cut(pyramid: &Pyramid, mesh: &Mesh, cell: Cell, framing: Framing) -> Self {
        let step = mesh.digit_area() * (SIDE as f32 * framing.zoom).recip();
        let level = pyramid.level_for(mesh.pitch() * step.x.min(step.y) * 0.8);
        let first = Mesh::middle_of(cell) + framing.shift - step * ((SIDE - 1) as f32 / 2.0);
        // Two samples a pixel, so that thin strokes cannot fall between them.
        let aside = (mesh.at(first + step) - mesh.at(first)) * 0.25;
        let colours: [[f32; 3]; SIDE * SIDE] = array::from_fn(|index| {
            let point = mesh.at(first + Point::new((index % SIDE) as f32 * step.x, (index / SIDE) as f32 * step.y));
            let aside = if (index + index / SIDE).is_multiple_of(2) { aside } else { aside.turned() };
            let (one, other) = (level.colour(point - aside), level.colour(point + aside));
            let [red, green, blue] = [0, 1, 2].map(|channel| (one[channel] + other[channel]) / 2.0);
            let grey = 0.3 * red + 0.59 * green + 0.11 * blue;
            [grey, (red - grey) * COLOUR_WEIGHT, (blue - grey) * COLOUR_WEIGHT]
        });
        let axis = widest_axis(&colours);
        let greys = colours.map(|colour| dot(colour, axis));
        let mean = inner_mean(|index| greys[index]);
        let contrast = inner_mean(|index| (greys[index] - mean).powi(2)).sqrt();
        // Ink is the rarer shade, so it makes the long tail.
        let gain = inner_mean(|index| (greys[index] - mean).powi(3)).signum() / (contrast + CONTRAST_FLOOR);
        let tone = Tone { contrast, weight: contrast / (mean.abs() + CONTRAST_FLOOR), hue: axis[1] - axis[2] };
        Self { ink: greys.map(|grey| ((grey - mean) * gain).clamp(-4.0, 4.0)), tone }
    }
}

fn inner_mean(value: impl Fn(usize) -> f32) -> f32 {
    let inner = MARGIN..SIDE - MARGIN;
    let rows = inner.clone().map(|row| inner.clone().map(|column| value(row * SIDE + column)).sum::<f32>());
    rows.sum::<f32>() / inner.len().pow(2) as f32
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The direction in which the colours differ most, so that red on a grey of equal brightness still shows.
fn widest_axis(colours: &[[f32; 3]; SIDE * SIDE]) -> [f32; 3] {
    let mean = [0, 1, 2].map(|i| inner_mean(|index| colours[index][i]));
    let covariance = [0, 1, 2]
        .map(|i| [0, 1, 2].map(|j| inner_mean(|index| (colours[index][i] - mean[i]) * (colours[index][j] - mean[j]))));
    (0..5).fold([1.0, 0.1, 0.03], |axis, _| {
        let next = covariance.map(|row| dot(row, axis));
        let length = dot(next, next).sqrt();
        if length > 1e-3 { next.map(|part| part / length) } else { axis }
    })
}

/// The grid alone, as a square.
pub(super) fn straightened(pyramid: &Pyramid, mesh: &Mesh) -> Pixels {
    let level = pyramid.level_for(mesh.pitch() / SHOWN_CELL as f32 * 1.4);
    Pixels::painted([9 * SHOWN_CELL; 2], |share| level.colour(mesh.at(share * 9.0)))
}
