//! Cutting the cells out of a picture.

use super::mesh::Mesh;
use super::raster::{Colour, Pyramid, difference, dot, grey};
use super::{Pixels, Point};
use crate::rules::Diagonal;

/// The side of a patch for every model but that of marks, in pixels.
pub(super) const DIGIT_SIDE: usize = 32;
/// The same for the marks model.
pub(super) const MARKS_SIDE: usize = 48;
/// The pixels at each edge of a patch that may hold a line. The rest set its contrast.
const MARGIN: usize = 6;
/// Keeps the grain of blank paper from being raised to the strength of ink.
const CONTRAST_FLOOR: f32 = 3.0;
/// The strongest ink that a model is shown, in multiples of the contrast.
const MOST_INK: f32 = 6.0;
/// Weaker ink than this is only the rounding of a flat colour.
const FLAT_INK: f32 = 0.5;
/// How much colour counts beside brightness. Cameras and JPEG keep less of its detail.
const COLOUR_WEIGHT: f32 = 0.3;
/// The side of the straightened picture, in pixels. Within these bounds it is that of the grid in the picture.
const SHOWN_SIDES: (f32, f32) = (360.0, 720.0);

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
    let pixels_a_step = mesh.pitch() * step.x.abs().min(step.y);
    let level = pyramid.level_for(pixels_a_step * 0.8);
    let first = middle - step * ((side - 1) as f32 / 2.0);
    // Unless the picture is coarser than the patch, two samples a pixel keep thin strokes from falling between them.
    let aside = (pixels_a_step > level.scale).then(|| (mesh.at(first + step) - mesh.at(first)) * 0.25);
    let mut colours = Vec::with_capacity(side * side);
    for row in 0..side {
        // Over so short a way the paper hardly bends.
        let start = first + Point::new(0.0, row as f32 * step.y);
        let (start, end) = (mesh.at(start), mesh.at(start + Point::new(size.x, 0.0)));
        let onwards = (end - start) * (side as f32).recip();
        for column in 0..side {
            let point = start + onwards * column as f32;
            colours.push(match aside {
                None => level.colour(point),
                Some(aside) => {
                    let aside = if (row + column).is_multiple_of(2) { aside } else { aside.turned() };
                    let (one, other) = (level.colour(point - aside), level.colour(point + aside));
                    [(one[0] + other[0]) / 2.0, (one[1] + other[1]) / 2.0, (one[2] + other[2]) / 2.0]
                }
            });
        }
    }
    colours
}

impl<const SIDE: usize> Patch<SIDE> {
    /// The patch that covers `size` cells round the place `middle` of the grid.
    pub fn cut(pyramid: &Pyramid, mesh: &Mesh, middle: Point, size: Point) -> Self {
        Self::of(sample(pyramid, mesh, middle, size, SIDE))
    }

    /// The patch with these pixels, row by row.
    pub fn of(mut colours: Vec<Colour>) -> Self {
        for colour in &mut colours {
            let (grey, [red, _, blue]) = (grey(*colour), *colour);
            *colour = [grey, (red - grey) * COLOUR_WEIGHT, (blue - grey) * COLOUR_WEIGHT];
        }
        let rows = colours.chunks(SIDE).take(SIDE - MARGIN).skip(MARGIN);
        let inner = Vec::from_iter(rows.map(|row| &row[MARGIN..SIDE - MARGIN])).concat();
        let axis = widest_axis(&inner);
        let mean = mean_of(&inner, |colour| dot(colour, axis));
        let contrast = mean_of(&inner, |colour| (dot(colour, axis) - mean).powi(2)).sqrt();
        // Ink is the rarer shade, so it makes the long tail.
        let gain = mean_of(&inner, |colour| (dot(colour, axis) - mean).powi(3)).signum() / (contrast + CONTRAST_FLOOR);
        let tone = Tone { contrast, weight: contrast / (mean.abs() + CONTRAST_FLOOR), hue: axis[1] - axis[2] };
        Self {
            ink: colours.iter().map(|&colour| ((dot(colour, axis) - mean) * gain).clamp(-MOST_INK, MOST_INK)).collect(),
            tone,
        }
    }

    /// Whether it is all of one shade, but for the lines at its edges.
    pub fn is_flat(&self) -> bool {
        let rows = self.ink.chunks(SIDE).take(SIDE - MARGIN / 2).skip(MARGIN / 2);
        rows.flat_map(|row| &row[MARGIN / 2..SIDE - MARGIN / 2]).all(|ink| ink.abs() < FLAT_INK)
    }

    /// Paints out a line from corner to corner that reaches so many pixels to each side. Strokes that cross it stay.
    pub fn paint_out(&mut self, diagonal: Diagonal, reach: usize) {
        let ink = self.ink.clone();
        let index = |x: i32, y: i32| {
            let [x, y] = [x, y].map(|at| at.clamp(0, SIDE as i32 - 1) as usize);
            y * SIDE + if diagonal == Diagonal::Falling { x } else { SIDE - 1 - x }
        };
        let reach = reach as i32;
        for (y, aside) in (0..SIDE as i32).flat_map(|y| (-reach..=reach).map(move |aside| (y, aside))) {
            // A stroke may cross along a row, along a column, or square to the line.
            let (x, before, after) = (y + aside, reach + 1 + aside, reach + 1 - aside);
            let ends = [
                (before, 0, after, 0),
                (0, before, 0, after),
                ((before + 1) / 2, before / 2, (after + 1) / 2, after / 2),
            ];
            let crossing =
                ends.map(|(left, down, right, up)| ink[index(x - left, y + down)].min(ink[index(x + right, y - up)]));
            self.ink[index(x, y)] = crossing.into_iter().fold(f32::MIN, f32::max).min(ink[index(x, y)]);
        }
    }

    /// The same with rows as columns.
    pub fn transposed(self) -> Self {
        Self { ink: (0..SIDE * SIDE).map(|index| self.ink[index % SIDE * SIDE + index / SIDE]).collect(), ..self }
    }
}

#[inline]
fn mean_of(colours: &[Colour], value: impl Fn(Colour) -> f32) -> f32 {
    colours.iter().map(|&colour| value(colour)).sum::<f32>() / colours.len() as f32
}

/// The direction in which the colours differ most, so that red on a grey of equal brightness still shows.
fn widest_axis(colours: &[Colour]) -> Colour {
    let (mean, mut covariance) = ([0, 1, 2].map(|i| mean_of(colours, |colour| colour[i])), [[0.0; 3]; 3]);
    for &colour in colours {
        let offset = difference(colour, mean);
        for i in 0..3 {
            for j in 0..3 {
                covariance[i][j] += offset[i] * offset[j];
            }
        }
    }
    (0..5).fold([1.0, 0.1, 0.03], |axis, _| {
        let next = covariance.map(|row| dot(row, axis) / colours.len() as f32);
        let length = dot(next, next).sqrt();
        if length > 1e-3 { next.map(|part| part / length) } else { axis }
    })
}

/// The grid alone, as a square.
pub(super) fn straightened(pyramid: &Pyramid, mesh: &Mesh) -> Pixels {
    let side = mesh.width().max(SHOWN_SIDES.0).min(SHOWN_SIDES.1);
    let level = pyramid.level_for(mesh.width() / side * 1.4);
    Pixels::painted([side as usize; 2], |share| level.colour(mesh.at(share * mesh.side())))
}
