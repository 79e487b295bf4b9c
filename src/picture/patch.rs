//! Cutting the cells out of a picture.

use super::mesh::Mesh;
use super::raster::{Colour, Pyramid, dot, grey};
use super::{Pixels, Point};

/// The side of a patch for the digit model, in pixels.
pub(super) const DIGIT_SIDE: usize = 32;
/// The same for the marks model.
pub(super) const MARKS_SIDE: usize = 48;
/// The pixels at each edge of a patch that may hold a line. The rest set its contrast.
const MARGIN: usize = 6;
/// Keeps the grain of blank paper from being raised to the strength of ink.
const CONTRAST_FLOOR: f32 = 3.0;
/// The strongest ink that a model is shown, in multiples of the contrast.
const MOST_INK: f32 = 6.0;
/// How much colour counts beside brightness. Cameras and JPEG keep less of its detail.
const COLOUR_WEIGHT: f32 = 0.3;
/// The side of a cell in the straightened picture, in pixels.
const SHOWN_CELL: usize = 72;

/// One cell as a model takes it, the same for any colours of ink and ground. `normalised` in
/// trainer/network.py does the same to the cells that it learns from.
pub(super) struct Patch<const SIDE: usize> {
    /// Row by row.
    pub ink: Vec<f32>,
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

/// The colours of `side` by `side` pixels, row by row, that cover `size` cells round the place `middle` of the grid.
pub(super) fn sample(pyramid: &Pyramid, mesh: &Mesh, middle: Point, size: Point, side: usize) -> Vec<Colour> {
    let step = size * (side as f32).recip();
    let level = pyramid.level_for(mesh.pitch() * step.x.min(step.y) * 0.8);
    let first = middle - step * ((side - 1) as f32 / 2.0);
    // Two samples a pixel, so that thin strokes cannot fall between them.
    let aside = (mesh.at(first + step) - mesh.at(first)) * 0.25;
    let pixel = |index: usize| {
        let point = mesh.at(first + Point::new((index % side) as f32 * step.x, (index / side) as f32 * step.y));
        let aside = if (index + index / side).is_multiple_of(2) { aside } else { aside.turned() };
        let (one, other) = (level.colour(point - aside), level.colour(point + aside));
        [0, 1, 2].map(|channel| (one[channel] + other[channel]) / 2.0)
    };
    (0..side * side).map(pixel).collect()
}

impl<const SIDE: usize> Patch<SIDE> {
    /// The patch that covers `size` cells round the place `middle` of the grid.
    pub fn cut(pyramid: &Pyramid, mesh: &Mesh, middle: Point, size: Point) -> Self {
        let mut colours = sample(pyramid, mesh, middle, size, SIDE);
        for colour in &mut colours {
            let (grey, [red, _, blue]) = (grey(*colour), *colour);
            *colour = [grey, (red - grey) * COLOUR_WEIGHT, (blue - grey) * COLOUR_WEIGHT];
        }
        let axis = Self::widest_axis(&colours);
        let greys: Vec<f32> = colours.into_iter().map(|colour| dot(colour, axis)).collect();
        let mean = Self::inner_mean(|index| greys[index]);
        let contrast = Self::inner_mean(|index| (greys[index] - mean).powi(2)).sqrt();
        // Ink is the rarer shade, so it makes the long tail.
        let gain = Self::inner_mean(|index| (greys[index] - mean).powi(3)).signum() / (contrast + CONTRAST_FLOOR);
        let tone = Tone { contrast, weight: contrast / (mean.abs() + CONTRAST_FLOOR), hue: axis[1] - axis[2] };
        Self { ink: greys.iter().map(|grey| ((grey - mean) * gain).clamp(-MOST_INK, MOST_INK)).collect(), tone }
    }

    fn inner_mean(value: impl Fn(usize) -> f32) -> f32 {
        let inner = MARGIN..SIDE - MARGIN;
        let rows = inner.clone().map(|row| inner.clone().map(|column| value(row * SIDE + column)).sum::<f32>());
        rows.sum::<f32>() / inner.len().pow(2) as f32
    }

    /// The direction in which the colours differ most, so that red on a grey of equal brightness still shows.
    fn widest_axis(colours: &[Colour]) -> Colour {
        let mean = [0, 1, 2].map(|i| Self::inner_mean(|index| colours[index][i]));
        let spread = |i: usize, j: usize| {
            Self::inner_mean(|index| (colours[index][i] - mean[i]) * (colours[index][j] - mean[j]))
        };
        let covariance = [0, 1, 2].map(|i| [0, 1, 2].map(|j| spread(i, j)));
        (0..5).fold([1.0, 0.1, 0.03], |axis, _| {
            let next = covariance.map(|row| dot(row, axis));
            let length = dot(next, next).sqrt();
            if length > 1e-3 { next.map(|part| part / length) } else { axis }
        })
    }
}

/// The grid alone, as a square.
pub(super) fn straightened(pyramid: &Pyramid, mesh: &Mesh) -> Pixels {
    let level = pyramid.level_for(mesh.pitch() / SHOWN_CELL as f32 * 1.4);
    Pixels::painted([9 * SHOWN_CELL; 2], |share| level.colour(mesh.at(share * 9.0)))
}
